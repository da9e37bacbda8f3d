//! Names a crash by the report of the program's runtime, or else by how the program ended.
//!
//! A report counts only if it ends the stderr. If anything follows it, the program caught the
//! error and went on.

use crate::game::Side;
use crate::referee::{Crash, Ending, Failure, Game};
use itertools::Itertools;
use regex_lite::Regex;
use std::sync::LazyLock;

const LONGEST_TEXT: usize = 160;

/// Each pattern matches a whole report, in lines without indentation, and captures its `error` and
/// its `place`. These runtimes may abort after their report, so that the program dies of a signal.
const ABORTING: [&str; 6] = [
    // Rust since 1.73, and before.
    concat!(
        r"panicked at (?<place>\S+):\n(?<error>.*)",
        r"(?:(?:\n.*)*?\n(?:note: .*RUST_BACKTRACE.*|stack backtrace:(?:\n(?:\d+: |at .*:\d|note: ).*)*))?",
    ),
    r"panicked at '(?<error>.*)', (?<place>\S+)(?:(?:\n.*)*?\nnote: .*RUST_BACKTRACE.*)?",
    // Java, C# and JavaScript. The place is the first frame that is not in the standard library.
    concat!(
        r"^(?:Exception in thread \S+ |Unhandled [Ee]xception[.:] |\[ERROR\] FATAL UNHANDLED EXCEPTION: |Caused by: )?",
        r"(?<error>[\w.$]*(?:Error|Exception)\b.*)\n(?:Parameter name: .*\n)?",
        r"(?:at (?:java\.|jdk\.|kotlin\.|scala\.|System\.|\(wrapper|.*node:|.*<anonymous>\)).*\n)*at (?<place>.*[(:].*)",
        r"(?:\n(?:at .*[(:].*|\.\.\. \d+ .*|--- End of .*))*",
        r"(?:(?:\n\[?[a-z]\w*\]?: (?s:.*?)\n\})?\nNode\.js v.*)?",
    ),
    // C and C++
    r"(?<place>\S+:\d+): .*(?<error>Assertion .* failed)\.?",
    r"^(?<error>terminate called .*(?:\nwhat\(\):.*)?)",
    // A stack overflow in Rust or .NET.
    r"^(?<error>fatal runtime error: .*|Stack overflow\.$)(?:\n(?:at .*|Repeat.*|-+))*",
];

/// What a shell, or CodinGame with a stack trace, may add to the report of a runtime that aborted.
const ABORTED: &str = r"(?:\nAborted.*(?:\nat .*)*)?";

/// Reports that do not explain a signal.
const EXITING: [&str; 5] = [
    // Python. The innermost frame comes last, and its source line may follow it.
    r#"^File (?<place>".*", line \d+).*\n(?:(?:[^F\n]|F[^i]).*\n)*?(?<error>(?:\w+\.)*[A-Z]\w*[a-z]\w*(?:: .*)?)$"#,
    // Go. Each frame is a function and then its place.
    concat!(
        r"^(?<error>(?:panic|fatal error): .*)\n(?s:.*?)^main\..*\n(?<place>\S.*:\d+).*",
        r"(?:\n(?:.*\n.*\.(?:go|s):\d+.*|goroutine .*|exit status \d+))*",
    ),
    // JavaScript, when what is thrown is no `Error`.
    r"^(?<place>\S.*:\d+)\n.*\n\^+\n(?<error>.+)(?:\n\(Use `node.*)?(?:\nNode\.js v.*)?",
    // PHP
    concat!(
        r"^(?:PHP )?(?:Fatal|Parse) error: +(?<error>.*) in (?<place>.*(?::| on line )\d+)",
        r"(?:\nStack trace:(?:\n#\d.*)*\nthrown in .*)?",
    ),
    // What CodinGame says of a signal, which a paste shows in no other way.
    r"^(?<error>Segmentation fault|Aborted|Floating point exception|Bus error|Illegal instruction)(?:\.| \(core dumped\))?$(?:\nat (?<place>.*)(?:\nat .*)*)?",
];

/// An exception's name with no trace. It counts only if the program is known to have exited.
const BARE_ERROR: &str = r"^(?<error>[A-Z][\w.]*(?:Error|Exception)(?:: .*)?)$";

/// The three kinds of pattern above, in that order.
static PATTERNS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    let compiled = |pattern| Regex::new(&format!("(?m){pattern}")).expect("a valid pattern");
    let aborting = ABORTING.into_iter().map(|pattern| format!("{pattern}{ABORTED}"));
    aborting
        .chain(EXITING.into_iter().chain([BARE_ERROR]).map(String::from))
        .map(compiled)
        .collect()
});

/// How an abort shows in a program's exit status, on Unix and on Windows.
const ABORTS: [&str; 4] = ["SIGABRT", "abort", "exception", "stack overflow"];

/// Two are equal if they have the same words and were raised in the same place.
#[derive(Clone, Debug, Eq)]
pub struct CrashError {
    pub text: String,
    /// The words of `text`, without the values that may change from game to game.
    pub gist: String,
    /// Whether it comes from the program's own report. If not, it is only how the program ended.
    pub is_reported: bool,
    place: String,
}

impl PartialEq for CrashError {
    fn eq(&self, other: &CrashError) -> bool {
        (&self.gist, &self.place) == (&other.gist, &other.place)
    }
}

impl CrashError {
    pub fn of(game: &Game) -> Option<CrashError> {
        let Ending::Failed(Failure::Crashed(crash)) = &game.ending else { return None };
        let signal = crash.signal.as_deref();
        let status = &Crash { late_after: None, ..crash.clone() }.to_string();
        let patterns = match signal {
            None => &PATTERNS[..],
            Some(signal) if ABORTS.contains(&signal) => &PATTERNS[..ABORTING.len()],
            Some(_) => &[],
        };
        let by_status = || CrashError {
            gist: gist(signal.unwrap_or(status)),
            is_reported: false,
            ..CrashError::new(status, status)
        };
        // If the program crashed just after an answer, its report can begin in that answer's turn.
        let last_turns = &game.turns[game.turns.len().saturating_sub(2)..];
        let said = last_turns.iter().flat_map(|turn| turn.stderr.clone()).collect_vec();
        Some(CrashError::matching(patterns, &said).unwrap_or_else(by_status))
    }

    /// The crash whose report ends this stderr, for when it is not known how the program ended.
    pub fn reported_in(said: &[String]) -> Option<CrashError> {
        CrashError::matching(&PATTERNS[..ABORTING.len() + EXITING.len()], said)
    }

    fn matching(patterns: &[Regex], said: &[String]) -> Option<CrashError> {
        let said = said.iter().map(|line| line.trim()).join("\n");
        let found = patterns.iter().find_map(|pattern| {
            let last = pattern.captures_iter(&said).last()?;
            (last.get(0)?.end() == said.len()).then_some(last)
        })?;
        Some(CrashError::new(
            &found["error"],
            found.name("place").map_or("", |place| place.as_str()),
        ))
    }

    fn new(error: &str, place: &str) -> CrashError {
        let text = String::from_iter(error.split_whitespace().join(" ").chars().take(LONGEST_TEXT));
        CrashError { gist: gist(&text), text, is_reported: true, place: place.to_owned() }
    }

    /// The error, and where it was raised if that is known.
    pub fn with_place(&self) -> String {
        let has_place = !self.place.is_empty() && self.place != self.text;
        if has_place { format!("{}, at {}", self.text, self.place) } else { self.text.clone() }
    }
}

/// The line's words, without numbers, sides, and whatever stands in brackets.
fn gist(line: &str) -> String {
    let mut depth = 0_usize;
    let outside = line.chars().map(|c| {
        depth += usize::from("([{".contains(c));
        let kept = if depth == 0 && c.is_alphanumeric() { c } else { ' ' };
        depth = depth.saturating_sub(usize::from(")]}".contains(c)));
        kept
    });
    let outside = String::from_iter(outside);
    let is_value = |word: &str| word.contains(char::is_numeric) || Side::parse(word).is_some();
    outside.split_whitespace().filter(|word| !is_value(word)).join(" ")
}
