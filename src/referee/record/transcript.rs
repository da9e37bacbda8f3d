//! Writes a game as a recording, and names the tags by which `replay` reads it back.

use super::Game;
use super::answer::Answer;
use super::crash::Crash;
use super::ending::{Ending, Failure};
use crate::text::printable;
use itertools::Itertools;
use regex_lite::Regex;
use std::time::Duration;

pub const INPUT: &str = "[in]";
pub const ANSWER: &str = "[out]";
/// A line of the player's stderr, which may itself look like any other.
pub const STDERR: &str = "[err]";
/// A rock that appears inside the grid, which would otherwise look like a disagreement.
pub const NEW_ROCK: &str = "[new-rock]";
/// Why the player gave no answer.
pub const FAILURE: &str = "[no-answer]";
/// Precedes a malformed answer, since reading a recording otherwise forgives letter case and quotes.
pub const MALFORMED: &str = "(malformed)";

/// If the line may be the summary with which every release has ended its recordings, its first words.
/// That summary has no tag, but is not the player's stderr.
pub fn summary_opening(line: &str) -> Option<&'static str> {
    let line = line.split_whitespace().join(" ").to_lowercase();
    let is_turn = |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit());
    let openings = ["won in ", "lost on turn ", "no answer on turn ", "unfinished after turn "];
    openings.into_iter().find(|opening| line.strip_prefix(opening).is_some_and(is_turn))
}

impl Game {
    /// The game as `[in]` and `[out]` lines, with the player's stderr between them.
    pub fn recording(&self) -> String {
        let mut log = String::new();
        let mut write = |tag: &str, text: &str| log += &format!("{tag} {}\n", printable(text));
        for (number, turn) in self.turns.iter().enumerate() {
            self.episode.input(&turn.state, number).lines().for_each(|line| write(INPUT, line));
            for rock in self.level.rocks_new_on(number) {
                if number > 0 && !turn.state.grid.is_from_outside(rock) {
                    write(NEW_ROCK, &rock.to_string());
                }
            }
            turn.stderr.iter().chain(&turn.status()).for_each(|line| write(STDERR, line));
            match &turn.answer {
                Some(Answer::Malformed(line)) => write(ANSWER, &format!("{MALFORMED} {line}")),
                Some(answer) => write(ANSWER, &answer.to_string()),
                None => {}
            }
        }
        if let Ending::Failed(failure) = &self.ending {
            write(FAILURE, &failure.written());
        }
        // The closing line also shows a reader that the last answer was not cut short.
        log + &self.summary() + "\n"
    }

    /// All that the player read.
    pub(crate) fn raw_input(&self) -> String {
        let turns = self.turns.iter().enumerate();
        turns.map(|(number, turn)| self.episode.input(&turn.state, number)).collect()
    }
}

impl Failure {
    fn written(&self) -> String {
        match self {
            Failure::TimedOut(Some(limit)) => format!("timeout {}", limit.as_millis()),
            Failure::TimedOut(None) => "timeout".to_owned(),
            Failure::Crashed(how) => format!("crash {how}"),
            Failure::Flooded => "flood".to_owned(),
        }
    }

    pub(crate) fn read(text: &str) -> Option<Failure> {
        let (kind, detail) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        match (kind.to_lowercase().as_str(), detail.trim()) {
            ("timeout", limit) => {
                Some(Failure::TimedOut(limit.parse().ok().map(Duration::from_millis)))
            }
            ("crash", how) => Some(Failure::Crashed(read_crash(how))),
            ("flood", _) => Some(Failure::Flooded),
            _ => None,
        }
    }
}

/// Reads a crash as it is displayed.
fn read_crash(text: &str) -> Crash {
    let form = r"^((?:exit|signal)[a-z ]*: \w+)(?: \(([^()]+)\))?(?: \(core dumped\))?(?:, after (\d+) ms)?$";
    let Some(parts) = Regex::new(form).ok().and_then(|form| form.captures(text)) else {
        return text.into();
    };
    let millis = parts.get(3).and_then(|millis| millis.as_str().parse().ok());
    let signal = parts.get(2).map(|signal| signal.as_str().to_owned());
    Crash { how: parts[1].to_owned(), signal, late_after: millis.map(Duration::from_millis) }
}
