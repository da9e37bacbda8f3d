//! Bare input has no commands, so it tells of a turned room only by where a mover goes.

use super::gaps::orientations;
use crate::game::{Mover, Spin};
use crate::referee::Turn;

/// Turns each room that a mover is in until it fits that mover's next place, if it does not already.
pub fn fit_rooms(turns: &mut [Turn]) {
    for number in 1..turns.len() {
        let mut grid = turns[number - 1].state.grid.clone();
        let (state, next) = (&turns[number].state, turns.get(number + 1).map(|turn| &turn.state));
        for &mover in state.rocks.iter().chain([&state.indy]) {
            let is_seen = |to: Mover| match next {
                Some(next) if mover == state.indy => next.indy == to,
                Some(next) => next.rocks.contains(&to),
                None => true,
            };
            let fits = orientations(&grid, mover)
                .position(|room| mover.through(room).is_some_and(is_seen));
            for _ in 0..fits.unwrap_or(0) {
                grid.rotate(mover.pos, Spin::Right);
            }
        }
        turns[number].state.grid = grid;
    }
}
