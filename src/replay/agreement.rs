//! Compares each recorded turn with our rules.
//!
//! Each input is predicted from the one before it, not from the start. So after a disagreement the
//! recording is still believed, and the game keeps its recorded ending.

use crate::game::{Outcome, Rules, State};
use crate::referee::{Ending, Game, UNSETTLED, judge, rules_with, shown_outcome};

/// The first input that our rules do not predict.
pub struct Disagreement {
    pub turn: usize,
    /// The state that we expect, or the ending after which we expect none.
    pub expected: Result<State, Ending>,
    pub seen: State,
    /// The other reading of an unsettled rule that does predict it.
    pub fits: Option<&'static str>,
}

pub fn first_disagreement(game: &Game) -> Option<Disagreement> {
    (1..game.turns.len()).find_map(|turn| {
        let seen = &game.turns[turn].state;
        let is_seen = |expected: &Result<State, Ending>| {
            expected.as_ref().is_ok_and(|expected| expected.is_like(seen))
        };
        let expected =
            expected_input(game, turn, Rules::default()).filter(|expected| !is_seen(expected))?;
        let predicts = |rules| expected_input(game, turn, rules).as_ref().is_some_and(is_seen);
        let fits = UNSETTLED.iter().find(|rule| predicts(rules_with(&[rule])));
        let fits = fits.map(|rule| rule.other_reading);
        Some(Disagreement { turn, expected, seen: seen.clone(), fits })
    })
}

/// What the answer before `turn` leads to, if that answer is known.
pub fn predict(game: &Game, turn: usize, rules: Rules) -> Option<(State, Option<Ending>)> {
    let before = &game.turns[turn - 1];
    let (mut state, answer) = (before.state.clone(), before.answer.as_ref()?);
    let ending = match state.outcome() {
        Some(outcome) => Some(Ending::Played(outcome)),
        None => judge(&mut state, answer, &game.level.rocks_new_on(turn), game.episode, rules),
    };
    Some((state, ending))
}

fn expected_input(game: &Game, turn: usize, rules: Rules) -> Option<Result<State, Ending>> {
    let shows_loss = |state| matches!(shown_outcome(state, turn), Some(Outcome::Lost(_)));
    let (state, ending) = predict(game, turn, rules)?;
    // CodinGame may send one more input after a loss, which then shows it.
    let is_listed_once_more = !shows_loss(&game.turns[turn - 1].state) && shows_loss(&state);
    Some(ending.filter(|_| !is_listed_once_more).map_or(Ok(state), Err))
}
