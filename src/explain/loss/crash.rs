//! Names a crash by what the program's runtime printed, or else by how the program ended.

use crate::game::Side;
use crate::referee::{Ending, Failure, Game};
use itertools::Itertools;
use regex_lite::Regex;
use std::sync::LazyLock;

const LONGEST_TEXT: usize = 160;

/// How runtimes report an `error` and its `place`, in lines without indentation. Each pattern has
/// something that no debug line has.
const REPORTS: [&str; 11] = [
    // Rust, since 1.73 and before.
    r"panicked at (?<place>\S+):\n(?<error>.*)",
    r"panicked at '(?<error>.*)', (?<place>\S+)",
    // Python. The innermost frame comes last, and its source may follow it.
    r#"^File (?<place>".*", line \d+).*\n(?:(?:[^F\n]|F[^i]).*\n)*?(?<error>(?:\w+\.)*[A-Z]\w*[a-z]\w*(?:: .*)?)$"#,
    // Go
    r"^(?<error>(?:panic|fatal error): .*)\n(?s:.*?)^main\..*\n(?<place>\S.*:\d+)",
    // Java, C# and JavaScript. A frame in a library says little of the place.
    concat!(
        r"^(?:Exception in thread \S+ |Unhandled [Ee]xception[.:] |\[ERROR\] FATAL UNHANDLED EXCEPTION: |Caused by: )?",
        r"(?<error>[\w.$]*(?:Error|Exception)\b.*)\n(?:Parameter name: .*\n)?",
        r"(?:at (?:java\.|jdk\.|kotlin\.|scala\.|System\.|\(wrapper|.*node:|.*<anonymous>\)).*\n)*at (?<place>.*[(:].*)",
    ),
    // JavaScript, where no `Error` is thrown.
    r"^(?<place>\S.*:\d+)\n.*\n\^+\n(?<error>.+)",
    // PHP
    r"^(?:PHP )?(?:Fatal|Parse) error: +(?<error>.*) in (?<place>.*(?::| on line )\d+)",
    // C and C++
    r"(?<place>\S+:\d+): .*(?<error>Assertion .* failed)",
    r"^(?<error>terminate called .*(?:\nwhat\(\):.*)?)",
    // A stack overflow in Rust or .NET.
    r"^(?<error>fatal runtime error: .*|Stack overflow\.$)",
    // What a shell or CodinGame says of a signal.
    r"^(?<error>Segmentation fault|Aborted|Floating point exception|Bus error|Illegal instruction)(?:\.| \(core dumped\))?$(?:\nat (?<place>.*))?",
];

/// An exception's name with no trace. It counts only if the program then exits of itself.
const BARE_ERROR: &str = r"^(?<error>[A-Z][\w.]*(?:Error|Exception)(?:: .*)?)$";

static PATTERNS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    let compiled = |pattern| Regex::new(&format!("(?m){pattern}")).expect("a valid pattern");
    REPORTS.into_iter().chain([BARE_ERROR]).map(compiled).collect()
});

/// Two are equal if they have the same words and were raised in the same place.
#[derive(Clone, Debug, Eq)]
pub struct CrashError {
    pub text: String,
    /// The words of `text`, without the values that change from game to game.
    pub gist: String,
    place: String,
}

impl PartialEq for CrashError {
    fn eq(&self, other: &CrashError) -> bool {
        (&self.gist, &self.place) == (&other.gist, &other.place)
    }
}

impl CrashError {
    pub fn of(game: &Game) -> Option<CrashError> {
        let Ending::Failed(Failure::Crashed(how)) = &game.ending else { return None };
        // Only how long it took follows the status, and a signal's name stands in brackets.
        let status = how.split(", after ").next().unwrap_or(how);
        let signal = status
            .strip_suffix(')')
            .and_then(|status| status.rsplit_once(" ("))
            .map(|(_, name)| name);
        let patterns = if signal.is_some() { &PATTERNS[..REPORTS.len()] } else { &PATTERNS };
        let by_status = || CrashError {
            gist: gist(signal.unwrap_or(status)),
            ..CrashError::new(status, status)
        };
        Some(CrashError::matching(patterns, game.last_words()).unwrap_or_else(by_status))
    }

    /// The crash that a runtime reports in these lines, if it does.
    pub fn reported_in(said: &[String]) -> Option<CrashError> {
        CrashError::matching(&PATTERNS[..REPORTS.len()], said)
    }

    fn matching(patterns: &[Regex], said: &[String]) -> Option<CrashError> {
        let said = said.iter().map(|line| line.trim()).join("\n");
        // Of errors that are chained, the last is what ended the program.
        let found = patterns.iter().find_map(|pattern| pattern.captures_iter(&said).last())?;
        Some(CrashError::new(
            &found["error"],
            found.name("place").map_or("", |place| place.as_str()),
        ))
    }

    fn new(error: &str, place: &str) -> CrashError {
        let text = String::from_iter(error.split_whitespace().join(" ").chars().take(LONGEST_TEXT));
        CrashError { gist: gist(&text), text, place: place.to_owned() }
    }

    /// The error, and where it was raised if that is known.
    pub fn with_place(&self) -> String {
        let has_place = !self.place.is_empty() && self.place != self.text;
        if has_place { format!("{}, at {}", self.text, self.place) } else { self.text.clone() }
    }
}

/// The line's words, but for numbers, sides, and whatever stands in brackets.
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
