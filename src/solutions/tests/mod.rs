//! The short solutions. Each is a whole program with nothing public, so its file is included here
//! to reach its tables, and is compiled with bare `rustc` to play.

mod episode_1;
mod shared;
mod short;

use crate::referee::{Game, Level, Program, Referee};
use std::fs;
use std::process::Command;
use tempfile::TempDir;

fn source(name: &str) -> String {
    fs::read_to_string(format!("src/solutions/{name}.rs")).unwrap()
}

/// Protocol text from lines that are separated by commas.
fn lines(text: &str) -> String {
    text.split(',').map(|line| line.trim().to_owned() + "\n").collect()
}

#[derive(Debug, PartialEq)]
struct Run {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

/// One file of `src/solutions`, compiled.
pub struct Solution {
    folder: TempDir,
}

impl Solution {
    pub fn compile(name: &str, flags: &[&str]) -> Solution {
        Solution::of_text(&source(name), flags)
    }

    fn of_text(text: &str, flags: &[&str]) -> Solution {
        let solution = Solution { folder: TempDir::new().unwrap() };
        let source = solution.folder.path().join("solution.rs");
        fs::write(&source, text).unwrap();
        let rustc = Command::new("rustc")
            .args(flags)
            .args(["-D", "warnings", "-o", &solution.binary()])
            .arg(source)
            .output()
            .unwrap();
        assert!(rustc.status.success(), "{}", String::from_utf8_lossy(&rustc.stderr));
        solution
    }

    fn binary(&self) -> String {
        self.folder.path().join("solution.exe").display().to_string()
    }

    pub fn play(&self, referee: Referee, level: &Level) -> Game {
        // Every game is played on a stack of 1 MB, which is the default on Windows.
        let small_stack = if cfg!(unix) { "ulimit -s 1024; exec " } else { "" };
        let mut program = Program::start(&format!("{small_stack}\"{}\"", self.binary())).unwrap();
        referee.play(level, &mut program).unwrap()
    }

    #[track_caller]
    pub fn assert_wins(&self, referee: Referee, level: &Level) {
        let game = self.play(referee, level);
        assert!(game.is_won(), "{} under {:?} on\n{level}", game.summary(), referee.rules);
    }

    fn run(&self, stdin: impl Into<Vec<u8>>) -> Run {
        let output = assert_cmd::Command::new(self.binary()).write_stdin(stdin).output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Run { code: output.status.code(), stdout, stderr }
    }

    /// Gives the run on `input`, which must be the same however that is spaced and spelled.
    fn run_tidy_and_untidy(&self, input: &str) -> Run {
        let untidy = input.to_lowercase().replace(' ', " \t").replace('\n', " \r\n\r\n");
        let run = self.run(input);
        assert_eq!(self.run(format!("\u{feff}{untidy}")), run);
        assert_eq!(run.code, Some(0), "{run:?}");
        run
    }

    /// Each input has its lines separated by commas. Bytes that are no text are refused too.
    fn assert_refuses_in_one_line(&self, inputs: &[&str]) {
        let inputs = inputs.iter().map(|input| lines(input).into_bytes());
        for input in inputs.chain([b"\xff\xfe\n".to_vec()]) {
            let run = self.run(input);
            assert!(run.code == Some(2) && run.stderr.contains("error: "), "{run:?}");
            let said = run.stderr.lines().filter(|line| !line.starts_with("[in] "));
            assert_eq!((said.count(), run.stdout.as_str()), (1, ""), "{run:?}");
        }
    }
}

const BAD_OPENINGS: [&str; 9] = [
    "",
    "two 2",
    "0 2",
    "1 99",
    "1 2, 3",
    "1 2, 3 3, 3, 0",
    "1 2, 3, 14, 0",
    "1 2, 3, -2147483648, 0",
    "1 2, 3, 3, 1",
];

#[test]
fn the_files_are_short_and_plain_ascii() {
    for (name, limit) in [("short", 20_000), ("episode_1", 5_000)] {
        let text = source(name);
        assert!(text.is_ascii() && text.len() <= limit, "{name} has {} bytes", text.len());
    }
}
