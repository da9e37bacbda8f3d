//! A bot that stopped answering: its crash or its timeout, and its last words.

use super::note::Note;
use crate::explain::CrashError;
use crate::referee::{Ending, Failure, Game, Turn};
use crate::text::{parse_pos, printable};

/// With more last words than this, the error is picked out of them.
const FEW_LINES: usize = 4;
/// What a timeout can have been on any turn.
const SILENCES: &str = "was too slow, looped, read a line too many, left out a newline";

pub fn last_words(game: &Game) -> Vec<Note> {
    let said = game.last_words();
    let error = CrashError::of(game).filter(|_| said.len() > FEW_LINES);
    let mut notes = Vec::from_iter(
        error.map(|error| Note::new(format!("The error is: {}", error.with_place()))),
    );
    notes.extend((!said.is_empty()).then(|| Note::quoting("The last words were:", said)));
    let site = game.site_words();
    notes.extend((!site.is_empty()).then(|| Note::quoting("CodinGame said:", site)));
    notes
}

/// As much of the last words as fits beside a verdict: a crash's error, or else the last lines.
pub fn parting_words(game: &Game) -> Vec<String> {
    let said = if game.ending.is_loss() { game.last_words() } else { &[] };
    let lines = match CrashError::reported_in(said) {
        Some(error) => &[error.with_place()],
        None => &said[said.len().saturating_sub(2)..],
    };
    lines.iter().map(|line| printable(line)).collect()
}

/// The outcome and its cause, with what usually mends a bot's error of that kind.
pub fn summary(game: &Game) -> String {
    let hint = match (&game.ending, game.turns.get(game.last_turn)) {
        (Ending::Malformed(line), _) if parse_pos(line).is_some() => {
            "; for that, add --episode 1".to_owned()
        }
        (Ending::Failed(Failure::TimedOut(limit)), turn) => {
            format!("; {}", timeout(game, turn, limit.is_some()))
        }
        _ => String::new(),
    };
    printable(&game.summary()) + &hint
}

/// What a timeout can have been. The limit `is_ours` if our referee kept it, and not the site's.
fn timeout(game: &Game, turn: Option<&Turn>, is_ours: bool) -> String {
    let late = turn.filter(|turn| turn.is_late).and_then(|turn| turn.took);
    let cause = match (late, game.last_turn) {
        (Some(took), _) => {
            format!("the answer came after {} ms, so the bot was too slow", took.as_millis())
        }
        (None, 0) => format!("it {SILENCES}, or did not flush its stdout"),
        (None, turn) => {
            let answered =
                if turn == 1 { "turn 0".to_owned() } else { format!("turns 0 to {}", turn - 1) };
            format!("it had answered {answered}, so it {SILENCES}, or printed nothing")
        }
    };
    match (is_ours, game.last_turn) {
        (false, _) => cause,
        (true, 0) => cause + " (start-up counts here, and --first-turn-ms gives more time)",
        (true, _) => cause + " (--turn-ms gives more time)",
    }
}
