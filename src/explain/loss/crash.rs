//! Tells one crash from another by the program's last words, in whatever language it is written.

use crate::game::Side;
use crate::referee::{Ending, Failure, Game};
use itertools::Itertools;

/// A line with one of these names an error, unless it is a frame of the stack.
const ALARMS: [&str; 7] =
    ["error", "exception", "panic", "assert", "fatal", "terminate called", "what()"];
const LONGEST_TEXT: usize = 160;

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
        // What the bot also says on turns that it survives is not the error.
        let earlier = game.turns.iter().rev().skip(1).take(3).flat_map(|turn| &turn.stderr);
        let routine = Vec::from_iter(earlier.map(|line| gist(line)));
        let said = game.last_words().iter().map(|line| line.trim());
        let said = Vec::from_iter(said.filter(|line| !routine.contains(&gist(line))));
        // Only how long it took follows a comma.
        let status = how.split(',').next().unwrap_or(how);
        let (text, place) = error_and_place(&said).unwrap_or((status, status));
        let text = String::from_iter(text.chars().take(LONGEST_TEXT));
        Some(CrashError { gist: gist(&text), text, place: place.to_owned() })
    }
}

fn error_and_place<'a>(said: &[&'a str]) -> Option<(&'a str, &'a str)> {
    // Rust gives the place first, and the message on the next line.
    if let Some(at) = said.iter().position(|line| line.contains(" panicked at ")) {
        let (_, place) = said[at].split_once(" panicked at ")?;
        return Some((said.get(at + 1).unwrap_or(&place), place));
    }
    let is_alarm = |line: &&str| {
        let lower = line.to_lowercase();
        !line.starts_with("at ") && ALARMS.iter().any(|alarm| lower.contains(alarm))
    };
    let has_words = |line: &&str| !gist(line).is_empty();
    let at = said.iter().rposition(is_alarm).or_else(|| said.iter().rposition(has_words))?;
    // Python lists the stack above the error, and most others below it.
    let above = said[..at].iter().rfind(|line| line.starts_with("File \""));
    let below = said[at + 1..].iter().find(|line| line.starts_with("at "));
    Some((said[at], above.or(below).unwrap_or(&"")))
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
