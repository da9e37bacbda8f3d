//! A bot that stopped answering: its crash or its timeout, and its last words.

use super::Note;
use crate::explain::CrashError;
use crate::referee::{Ending, Failure, Game};
use crate::text::printable;

/// How many lines are quoted from each end of a bot's last words. If there are none, or more
/// than these, a crash's error is also picked out.
const FEW_LINES: usize = 4;

fn reported_error(game: &Game) -> Option<String> {
    CrashError::of(game).filter(|error| error.is_reported).map(|error| error.with_place())
}

pub fn last_words(game: &Game) -> Vec<Note> {
    let mut said = game.last_words().to_vec();
    let error = reported_error(game).filter(|_| !(1..=FEW_LINES).contains(&said.len()));
    let mut notes = Vec::from_iter(error.map(|error| Note::new(format!("The error is: {error}"))));
    if said.len() > 2 * FEW_LINES + 1 {
        said.splice(FEW_LINES..said.len() - FEW_LINES, ["...".to_owned()]);
    }
    let label = match game.last_heard() {
        Some(turn) if turn < game.last_turn => format!("The last words, on turn {turn}, were:"),
        _ => "The last words were:".to_owned(),
    };
    notes.extend((!said.is_empty()).then(|| Note::quoting(label, &said)));
    notes
}

/// What fits beside a lost game's outcome: a crash's error, or else the last line of stderr.
pub fn parting_words(game: &Game) -> Option<String> {
    let last_line = || game.last_words().last().filter(|_| game.ending.is_loss()).cloned();
    reported_error(game).or_else(last_line).map(|line| printable(line.trim()))
}

/// A clause to follow the outcome, with what else is known of a timeout.
pub fn timeout_detail(game: &Game) -> String {
    let Ending::Failed(Failure::TimedOut(limit)) = game.ending else { return String::new() };
    let more_time = match game.last_turn {
        0 => "start-up counts here, and --first-turn-ms gives more time",
        _ => "--turn-ms gives more time",
    };
    match game.turns.get(game.last_turn).filter(|turn| turn.is_late).and_then(|turn| turn.took) {
        _ if limit.is_none() => {
            "; it says the same for a crash and for a slow bot, so this may be either".to_owned()
        }
        Some(took) => format!("; the answer came after {} ms ({more_time})", took.as_millis()),
        None => format!("; no whole line came on stdout ({more_time})"),
    }
}
