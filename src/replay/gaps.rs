//! Tells a paste with a turn missing or repeated from a game that disagrees with our rules.

use super::check::predict;
use crate::game::{Episode, Grid, Mover, Passage, Rules, Spin, State};
use crate::referee::Turn;
use std::collections::HashSet;
use std::iter::successors;

pub enum Gap {
    /// Indy is two or more rooms further on.
    Skip,
    /// The input is that of this earlier turn.
    Repeat(usize),
    /// No commands are known, and none could have brought Indy here.
    Jump,
    /// There are more turns than rooms.
    TooLong,
}

/// Why `state` cannot be the input that follows the `earlier` turns.
pub fn before(state: &State, earlier: &[Turn], episode: Episode) -> Option<Gap> {
    let last = earlier.last()?;
    if earlier.len() > state.grid.positions().count() {
        return Some(Gap::TooLong);
    }
    let grid = &state.grid;
    let is_next = match &last.answer {
        Some(answer) => {
            let (expected, ending) = predict(&last.state, answer, state, episode, Rules::default());
            // If the game should be over, or the rocks took one step, no turn is missing.
            let mut old_rocks = expected.rocks.iter().filter(|&&r| !grid.is_from_outside(r));
            let rocks_fit =
                old_rocks.clone().count() > 0 && old_rocks.all(|r| state.rocks.contains(r));
            ending.is_some() || rocks_fit || expected.indy.pos == state.indy.pos
        }
        None => next_places(grid, last.state.indy).any(|place| place == state.indy),
    };
    let is_same = |turn: &Turn| turn.state.indy == state.indy && turn.state.rocks == state.rocks;
    if is_next {
        None
    } else if let Some(turn) = earlier.iter().position(is_same) {
        Some(Gap::Repeat(turn))
    } else if is_far_ahead(grid, last.state.indy, state.indy) {
        Some(Gap::Skip)
    } else {
        last.answer.is_none().then_some(Gap::Jump)
    }
}

/// Where a mover can go next, however its room may have been turned.
fn next_places(grid: &Grid, mover: Mover) -> impl Iterator<Item = Mover> {
    let turns = if grid.is_rotatable(mover.pos) { 4 } else { 1 };
    let rooms = successors(Some(grid.room(mover.pos)), |room| {
        Some(room.turned(Spin::Right))
    });
    rooms
        .take(turns)
        .filter_map(move |room| match room.passage(mover.side) {
            Passage::Onward(side) => Some(mover.onward(side)),
            Passage::Wall | Passage::Stuck => None,
        })
}

/// Whether some way of two or more steps leads `from` one place `to` the other.
fn is_far_ahead(grid: &Grid, from: Mover, to: Mover) -> bool {
    let mut open: Vec<_> = next_places(grid, from).collect();
    let mut reached = HashSet::new();
    while let Some(mover) = open.pop() {
        open.extend(next_places(grid, mover).filter(|&next| reached.insert(next)));
    }
    reached.contains(&to)
}
