//! The loop that reads a turn, thinks and answers.

use super::console::Console;
use super::planner::Planner;
use crate::game::{MAX_ROCKS, State};
use std::time::Instant;

/// Plays one game of episode 2 or 3. Returns `None` on bad input.
pub fn run(console: &mut Console) -> Option<()> {
    if !console.has_input() {
        return Some(());
    }
    let mut grid = console.grid()?;
    let mut planner = Planner::default();
    while console.has_input() {
        let start = Instant::now();
        let indy = console.mover(&grid)?;
        let count = console.numbers(1, 0, MAX_ROCKS as i16)?[0];
        let rocks = (0..count).map(|_| console.mover(&grid)).collect::<Option<_>>()?;
        // Show the input before thinking, in case that times out.
        console.flush();

        let state = State { grid, indy, rocks };
        let chosen = planner.choose(&state, &|| start.elapsed());
        if !console.answer(&chosen.to_string(), chosen.command().to_string()) {
            break;
        }
        // The grid is never sent again, so we keep our own copy up to date.
        grid = state.grid;
        grid.apply(chosen.command());
    }
    Some(())
}
