//! The review of a recording, in plain words.

use super::note::{Note, plain};
use super::words::{Account, facts, summary};
use crate::explain::Advice;
use crate::game::State;
use crate::referee::{Answer, Cause, Ending, Game};
use crate::replay::{Difference, Disagreement, Review};
use crate::text::count;
use itertools::Itertools;

/// Of the recorded game, or of another on its level.
pub fn account<'a>(review: &'a Review, game: &'a Game, advice: Option<&'a Advice>) -> Account<'a> {
    let mut account = Account::new(game, &review.recording.game.level, advice);
    account.rocks_known_to = Some(review.recording.last_input());
    account
}

/// Everything about a recording but its heading and its outcome.
pub fn notes(review: &Review) -> Vec<Note> {
    let recording = &review.recording;
    let mut notes = Vec::from_iter(
        recording.warnings.iter().map(|warning| Note::new(format!("Warning: {warning}."))),
    );
    let mut say = |is_so: bool, text: &str| notes.extend(is_so.then(|| Note::new(text)));
    let turns = recording.game.turns.len();
    say(
        recording.is_cut,
        &format!("The paste is cut off in turn {turns}, so only its whole turns are replayed."),
    );
    say(recording.is_bare, "This is bare input: it has no commands to check or compare.");
    // The account goes on from the outcome, unless a disagreement puts it in doubt.
    notes.extend(recording.disagreement.as_ref().map(disagreement));
    notes.extend(account(review, &recording.game, review.advice.as_ref()).notes());
    let agrees = recording.is_checked && recording.disagreement.is_none();
    notes.extend(agrees.then(|| Note::new("The recording agrees with our rules.")));
    notes.extend(review.differences.as_deref().map(|all| comparison(review, all)));
    notes.extend(departure(review));
    notes.push(match &review.fresh {
        Ok(game) => Note::with(
            format!("Played afresh by {}: {}.", review.fresh_player(), summary(game)),
            fresh(review, game),
        ),
        Err(error) => Note::new(format!("The level cannot be played afresh: {error:#}.")),
    });
    notes
}

/// Everything about the fresh game but its outcome.
pub fn fresh(review: &Review, game: &Game) -> Vec<Note> {
    let account = account(review, game, review.fresh_advice.as_ref());
    let mut notes = account.notes();
    notes.extend(account.unknown_rocks(game).filter(|_| game.is_won()).map(Note::new));
    notes
}

fn disagreement(Disagreement { turn, expected, seen, fits }: &Disagreement) -> Note {
    let expected = expected
        .as_ref()
        .map_or_else(|ending: &Ending| format!("no more input, since {ending}"), input);
    let lines = [format!("expected: {expected}"), format!("seen:     {}", input(seen))];
    let fits = fits.map(|reading| format!("It would agree if {reading}."));
    let text =
        format!("The recording disagrees with our rules, first in the input of turn {turn}:");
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
    let bot = if review.is_by_program { "Today's bot (ours, not yours)" } else { "Today's bot" };
    let differs = format!("{bot} would answer differently on {}", count(differences.len(), "turn"));
    let entry =
        |difference: &Difference| format!("turn {}: {}", difference.turn, instead(difference));
    match differences.first() {
        None => Note::new(format!("{bot} gives the same answers.")),
        Some(_) if review.is_of_our_bot() => {
            Note::with(differs + ":", differences.iter().map(entry))
        }
        Some(first) => Note::new(format!("{differs}, first on {}.", entry(first))),
    }
}

fn departure(review: &Review) -> Option<Note> {
    review.comparable()?;
    Some(Note::new(match review.departure() {
        Some(first) => format!(
            "Your bot first departs from the recording on turn {}: {}.",
            first.turn,
            instead(&first)
        ),
        None => "Your bot gives the recorded answers.".to_owned(),
    }))
}

/// All that a terminal is told of the recording `name`.
pub fn whole(name: &str, review: &Review) -> String {
    let game = &review.recording.game;
    let mut text =
        format!("{name}: {}, {}\n\n", facts(game, &game.level), count(game.turns.len(), "input"));
    if !review.recording.is_bare || game.ending.cause() != Cause::Unfinished {
        text += &format!("Outcome: {}.\n", summary(game));
    }
    text + &plain(&notes(review), "")
}
