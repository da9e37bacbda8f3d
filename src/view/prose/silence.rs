//! A bot that stopped answering: its crash or its timeout, and its last words.

use super::note::Note;
use crate::explain::CrashError;
use crate::referee::{Ending, Failure, Game, Turn};
use crate::text::{parse_pos, printable};

/// If the last turn's stderr has more lines than this, a crash's error is picked out of them.
const FEW_LINES: usize = 4;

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

/// What fits beside a game's outcome: a crash's error, or else the last two lines of stderr.
pub fn parting_words(game: &Game) -> Vec<String> {
    let said = if game.ending.is_loss() { game.last_words() } else { &[] };
    let reported = CrashError::reported_in(said);
    let lines = match reported.filter(|error| CrashError::of(game).as_ref() == Some(error)) {
        Some(error) => &[error.with_place()],
        None => &said[said.len().saturating_sub(2)..],
    };
    lines.iter().map(|line| printable(line)).collect()
}

/// A clause to follow the outcome, with what usually mends a bot's error of that kind.
pub fn hint(game: &Game) -> String {
    match (&game.ending, game.turns.get(game.last_turn)) {
        (Ending::Malformed(line), _) if parse_pos(line).is_some() => {
            "; for that, add --episode 1".to_owned()
        }
        (Ending::Failed(Failure::TimedOut(None)), _) => {
            "; it says the same for a crash and for a slow bot, so this may be either".to_owned()
        }
        (Ending::Failed(Failure::TimedOut(_)), turn) => format!("; {}", timeout(game, turn)),
        _ => String::new(),
    }
}

/// The possible causes of a timeout under our referee, and the option that gives more time.
fn timeout(game: &Game, turn: Option<&Turn>) -> String {
    const ON_ANY_TURN: &str = "was too slow, looped, read a line too many, left out a newline";
    let late = turn.filter(|turn| turn.is_late).and_then(|turn| turn.took);
    let cause = match (late, game.last_turn) {
        (Some(took), _) => {
            format!("the answer came after {} ms, so the bot was too slow", took.as_millis())
        }
        (None, 0) => format!("it {ON_ANY_TURN}, or did not flush its stdout"),
        (None, 1) => format!("it had answered turn 0, so it {ON_ANY_TURN}, or printed nothing"),
        (None, turn) => format!(
            "it had answered turns 0 to {}, so it {ON_ANY_TURN}, or printed nothing",
            turn - 1
        ),
    };
    match game.last_turn {
        0 => cause + " (start-up counts here, and --first-turn-ms gives more time)",
        _ => cause + " (--turn-ms gives more time)",
    }
}
