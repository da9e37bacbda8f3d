//! Compares each recorded turn with our rules, and works out how the game ended.
//!
//! Each input is predicted from the one before it, not from the start. So the recording is
//! believed past a disagreement, and the ending is that of the recorded game.

use crate::game::{Arrival, Episode, Loss, Mover, Outcome, Passage, Rocks, Rules, State};
use crate::referee::{Ending, Game, Level, Turn, judge};

type RuleChange = fn(&mut Rules);

/// The other reading of each unsettled rule that a referee can be given.
const OTHER_READINGS: [(&str, RuleChange); 3] = [
    ("a rock that enters by a stuck side is gone at once", |rules| rules.stuck_rocks_vanish = true),
    ("rocks that trade rooms pass each other", |rules| rules.trading_rocks_pass = true),
    ("rocks that meet in a room are gone at once", |rules| rules.crashed_rocks_vanish = true),
];

/// The first input that our rules do not predict.
pub struct Disagreement {
    pub turn: usize,
    /// The state that we expect, or the ending after which we expect none.
    pub expected: Result<State, Ending>,
    pub seen: State,
    /// The other reading of an unsettled rule that does predict it.
    pub fits: Option<&'static str>,
}

/// The game of these turns, of which there is at least one.
pub fn check(turns: Vec<Turn>, episode: Episode, is_bare: bool) -> (Game, Option<Disagreement>) {
    let mut pairs = turns.windows(2).zip(1..);
    let disagreement = pairs.find_map(|(pair, turn)| {
        let (before, answer, seen) = (&pair[0].state, pair[0].answer.as_ref()?, &pair[1].state);
        let expect = |rules| expected_input(before, answer, seen, episode, rules);
        let fits = |rules| expect(rules).is_ok_and(|expected| is_same_input(&expected, seen));
        if fits(Rules::default()) {
            return None;
        }
        let fitting = OTHER_READINGS.iter().find(|(_, change)| {
            let mut rules = Rules::default();
            change(&mut rules);
            fits(rules)
        });
        Some(Disagreement {
            turn,
            expected: expect(Rules::default()),
            seen: seen.clone(),
            fits: fitting.map(|&(reading, _)| reading),
        })
    });
    let (last_turn, aftermath, ending) = conclusion(&turns, episode, is_bare);
    let game = Game { episode, level: level(&turns), turns, last_turn, aftermath, ending };
    (game, disagreement)
}

/// A rock that has moved cannot be at an outer side, so these are the new ones.
fn new_rocks(state: &State) -> Rocks {
    let rocks = state.rocks.iter().copied();
    rocks.filter(|&rock| state.grid.is_from_outside(rock)).collect()
}

/// What the answer leads to, given the rocks that are new in the input `seen` after it.
pub fn predict(
    before: &State,
    answer: &str,
    seen: &State,
    episode: Episode,
    rules: Rules,
) -> (State, Option<Ending>) {
    let mut state = before.clone();
    let ending = match before.outcome() {
        Some(outcome) => Some(Ending::Played(outcome)),
        None => judge(&mut state, answer, &new_rocks(seen), episode, rules),
    };
    (state, ending)
}

fn expected_input(
    before: &State,
    answer: &str,
    seen: &State,
    episode: Episode,
    rules: Rules,
) -> Result<State, Ending> {
    match predict(before, answer, seen, episode, rules) {
        (state, None) => Ok(state),
        // CodinGame lists a crushed Indy once more, and may do so for a stuck one.
        (state, Some(_)) if fate(before).is_none() && fate(&state).is_some() => Ok(state),
        (_, Some(ending)) => Err(ending),
    }
}

fn is_same_input(expected: &State, seen: &State) -> bool {
    let sorted = |rocks: &[Mover]| {
        let mut rocks = rocks.to_vec();
        rocks.sort();
        rocks
    };
    expected.indy == seen.indy && sorted(&expected.rocks) == sorted(&seen.rocks)
}

/// The loss that an input shows by itself.
fn fate(state: &State) -> Option<Loss> {
    let pos = state.indy.pos;
    if state.grid.passage(state.indy) == Passage::Stuck {
        Some(Loss::Stuck(pos))
    } else {
        (state.rocks_in(pos) > 0).then_some(Loss::Crushed(pos))
    }
}

/// The turn to which the ending belongs, the state after it, and the ending.
fn conclusion(turns: &[Turn], episode: Episode, is_bare: bool) -> (usize, Option<State>, Ending) {
    let last_turn = turns.len() - 1;
    let Turn { state, answer } = &turns[last_turn];
    if let Some(loss) = fate(state).filter(|_| last_turn > 0) {
        return (last_turn - 1, Some(state.clone()), Ending::Played(Outcome::Lost(loss)));
    }
    match (state.outcome(), answer) {
        (Some(outcome), _) => {
            let aftermath = (last_turn > 0).then(|| state.clone());
            (last_turn.saturating_sub(1), aftermath, Ending::Played(outcome))
        }
        (None, None) if is_bare => (last_turn, None, Ending::Unfinished),
        (None, None) => (last_turn, None, Ending::Unanswered),
        (None, Some(answer)) => {
            let mut after = state.clone();
            let ending = judge(&mut after, answer, &[], episode, Rules::default());
            let ending = ending.unwrap_or(Ending::Unfinished);
            (last_turn, ending.follows_a_move().then_some(after), ending)
        }
    }
}

fn level(turns: &[Turn]) -> Level {
    let opening = &turns[0].state;
    let arrivals = turns.iter().enumerate().flat_map(|(turn, Turn { state, .. })| {
        let rocks = if turn == 0 { state.rocks.clone() } else { new_rocks(state) };
        rocks.into_iter().map(move |rock| Arrival { turn, rock })
    });
    Level { grid: opening.grid.clone(), start: opening.indy, arrivals: arrivals.collect() }
}
