//! The review of a recording, in plain words.

use super::Note;
use super::account::headline;
use crate::game::State;
use crate::referee::{Answer, Ending};
use crate::replay::{Difference, Disagreement, Review};
use crate::text::{Phrase, count, phrase};
use itertools::Itertools;

/// What a reader must know of a recording before its outcome.
pub fn before(review: &Review) -> Vec<Note> {
    let recording = &review.recording;
    let mut notes = Vec::from_iter(
        recording.warnings.iter().map(|warning| Note::new(format!("Warning: {warning}."))),
    );
    let mut say = |is_so: bool, text: &str| notes.extend(is_so.then(|| Note::new(text)));
    let turns = recording.game.turns.len();
    say(
        recording.is_cut,
        &format!(
            "The console text is cut off in turn {turns}, so only its whole turns are replayed."
        ),
    );
    say(recording.is_bare, "This is bare input: it has no commands to check or compare.");
    notes.extend(recording.disagreement.as_ref().map(disagreement));
    notes
}

/// How the recording compares with our rules and with other players. The fresh game comes last.
pub fn after(review: &Review) -> Vec<Note> {
    let agrees = review.recording.is_checked && review.recording.disagreement.is_none();
    let mut notes =
        Vec::from_iter(agrees.then(|| Note::new("The recording agrees with our rules.")));
    notes.extend(review.differences.as_deref().map(|all| comparison(review, all)));
    notes.extend(departure(review));
    notes.push(Note::new(match &review.fresh {
        // That is another game, so its turns and rooms are only text here.
        Ok(fresh) => {
            format!("Played afresh by {}: {}.", review.fresh_player(), headline(&fresh.game))
        }
        Err(error) => format!("The level cannot be played afresh: {error:#}."),
    }));
    notes
}

fn disagreement(Disagreement { turn, expected, seen, fits }: &Disagreement) -> Note {
    let expected = expected
        .as_ref()
        .map_or_else(|ending: &Ending| format!("no more input, since {ending}"), input);
    let lines = [format!("expected: {expected}"), format!("seen:     {}", input(seen))];
    let fits = fits.map(|reading| format!("It would agree if {reading}."));
    let text = phrase!(
        "The recording disagrees with our rules, first in the input of {}:",
        Phrase::turn(*turn)
    );
    Note::quoting(text, &Vec::from_iter(lines.into_iter().chain(fits)))
}

fn input(state: &State) -> String {
    let rocks = state.rocks.iter().sorted().join(", ");
    let rocks = if rocks.is_empty() { "none" } else { &rocks };
    format!("Indy {}; rocks {rocks}", state.indy)
}

pub fn instead(Difference { recorded, other, .. }: &Difference) -> String {
    format!(
        "{} instead of {recorded}",
        other.as_ref().map_or("no answer".to_owned(), Answer::to_string)
    )
}

/// Another player differs from our bot all the time, so only our own games get the whole list.
fn comparison(review: &Review, differences: &[Difference]) -> Note {
    let differs = format!(
        "Crusade's own bot would answer differently on {}",
        count(differences.len(), "turn")
    );
    let entry = |difference: &Difference| {
        phrase!("{}: {}", Phrase::turn(difference.turn), instead(difference))
    };
    match differences.first() {
        None => Note::new("Crusade's own bot gives the same answers."),
        Some(_) if review.is_of_our_bot() => {
            Note::with(differs + ":", differences.iter().map(entry))
        }
        Some(first) => Note::new(phrase!("{}, first on {}.", differs, entry(first))),
    }
}

fn departure(review: &Review) -> Option<Note> {
    review.comparable()?;
    Some(Note::new(match review.departure() {
        Some(first) => phrase!(
            "Your bot first departs from the recording on {}: {}.",
            Phrase::turn(first.turn),
            instead(&first)
        ),
        None => "Your bot gives the recorded answers.".into(),
    }))
}
