//! The cases in `tests/cases`, which need no code. Each is a paragraph of such lines:
//!
//! | Line | Meaning |
//! |---|---|
//! | `# ...` | What it is about |
//! | `$ COMMAND` | Runs in `sh`, in a copy of `tests/data/faults` and `replays`, with `crusade` on the PATH |
//! | `exit N` | The exit code of the last command |
//! | `says TEXT`, `never TEXT` | What its output has, and has not |

use crate::command::CRUSADE;
use crate::support::{Scratch, files_in};
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};
use std::fs;
use std::path::Path;
use std::process::Command;

/// `B a b` is a bot that gives these answers, and then waits.
const PRELUDE: &str = r#"exec 2>&1; B() { printf "echo '%s';" "$@"; echo yes WAIT; }; "#;

/// What is wrong, if the case does not hold.
fn failure(case: &str) -> Option<String> {
    let scratch = Scratch::new();
    for file in
        ["tests/data/faults", "replays"].iter().flat_map(|folder| fs::read_dir(folder).unwrap())
    {
        let file = file.unwrap();
        fs::copy(file.path(), scratch.path(file.file_name().to_str().unwrap())).unwrap();
    }
    let path = format!("{}:{}", Path::new(CRUSADE).parent().unwrap().display(), env!("PATH"));
    let (mut code, mut output, mut checks) = (None, String::new(), 0);
    for line in case.lines().filter(|line| !line.starts_with('#')) {
        let holds = match line.split_once(' ') {
            Some(("$", command)) => {
                let mut shell = Command::new("sh");
                shell.args(["-c", &format!("{PRELUDE}{command}")]).env("PATH", &path);
                let done = shell.current_dir(scratch.path("")).output().unwrap();
                (code, output) = (done.status.code(), String::from_utf8(done.stdout).unwrap());
                continue;
            }
            Some(("exit", wanted)) => code == Some(wanted.parse().unwrap()),
            Some(("says", text)) => output.contains(text),
            Some(("never", text)) => !output.contains(text),
            _ => panic!("no such kind of line: {line}"),
        };
        if !holds {
            return Some(format!("`{line}` fails in\n{case}\n\nExit {code:?}, with:\n{output}"));
        }
        checks += 1;
    }
    assert!(checks > 0, "nothing is checked in\n{case}");
    None
}

#[test]
fn each_case_holds() {
    let texts = Vec::from_iter(
        files_in("tests/cases", "case").iter().map(|it| fs::read_to_string(it).unwrap()),
    );
    let cases = Vec::from_iter(texts.iter().flat_map(|text| text.split("\n\n")));
    let failures: Vec<_> = cases.par_iter().filter_map(|case| failure(case)).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
