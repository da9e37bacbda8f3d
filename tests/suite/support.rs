//! Running programs, and the files that tests use.

use crusade::referee::{Level, LevelBuilder};
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

#[derive(Debug, PartialEq)]
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut assert_cmd::Command, stdin: impl Into<Vec<u8>>) -> Run {
        let output = command.write_stdin(stdin).output().unwrap();
        Run {
            code: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("no JSON in {self:#?}"))
    }

    #[track_caller]
    pub fn assert_says(&self, code: i32, words: &str) {
        let is_said = self.stdout.contains(words);
        assert!(self.code == code && is_said, "wanted {words:?} in {self:#?}");
    }

    #[track_caller]
    pub fn assert_refuses(&self, words: &str) {
        let is_said = self.stderr.contains(words);
        assert!(self.code == 2 && is_said, "wanted {words:?} in {self:#?}");
    }
}

/// The text of a file in `replays/`.
pub fn sample(name: &str) -> String {
    fs::read_to_string(Path::new("replays").join(name)).unwrap()
}

pub fn sample_level(name: &str) -> Level {
    sample(name).parse().unwrap()
}

/// Begins a level in which Indy starts at the top left, and the exit is below him.
pub fn rooms(rows: &[impl AsRef<[i8]>]) -> LevelBuilder {
    Level::builder(rows).unwrap()
}

/// A report's facts, without the lines that it quotes.
pub fn without_quotes(mut report: Value) -> Value {
    report["file"].take();
    report["last_words"].take();
    for turn in report["turns"].as_array_mut().unwrap() {
        turn["stderr"].take();
    }
    report
}

/// A recording from parts that are separated by commas. An answer begins with `>`.
pub fn recording(parts: &str) -> String {
    let line = |part: &str| match part.trim().strip_prefix('>') {
        Some(answer) => format!("[out] {answer}\n"),
        None => format!("[in] {}\n", part.trim()),
    };
    parts.split(',').map(line).collect()
}

/// The files in `folder` with this extension. There must be some.
pub fn files_in(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut paths = Vec::from_iter(paths.filter(|p| p.extension().is_some_and(|e| e == extension)));
    assert!(!paths.is_empty(), "no *.{extension} in {folder}");
    paths.sort();
    paths
}

/// The lines of a recording that have this tag, without it.
pub fn tagged(recording: &str, tag: &str) -> String {
    let lines = recording.lines().filter_map(|line| line.strip_prefix(tag));
    lines.map(|line| format!("{}\n", line.trim())).collect()
}

/// The recording's turns, each up to and with its answer.
pub fn turns(recording: &str) -> Vec<String> {
    let lines =
        Vec::from_iter(recording.split_inclusive('\n').filter(|line| line.starts_with('[')));
    let turns = lines.split_inclusive(|line| line.starts_with("[out]"));
    turns.map(<[&str]>::concat).collect()
}

/// Protocol text from lines that are separated by commas.
pub fn lines(text: &str) -> String {
    text.split(',').map(|line| format!("{}\n", line.trim())).collect()
}

/// A folder that is removed when the test ends.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Scratch {
        Scratch(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    /// Returns the file's path.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        let path = self.path(name);
        fs::create_dir_all(Path::new(&path).parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }
}

/// What a page gives its script.
pub fn page_data(page: &str) -> Value {
    let (_, data) = page.split_once("application/json\">").unwrap();
    serde_json::from_str(data.split_once("</script>").unwrap().0).unwrap()
}
