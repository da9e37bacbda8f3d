//! What is a level? The grid, Indy's start, and when each rock appears. It is read from a `file`, or
//! made by a `builder`.

mod builder;
mod file;

pub use builder::{LevelBuilder, LevelError};

use crate::game::{Arrival, Grid, Letter, Mover, Rock, Rocks, State};
use std::fmt;

/// All that a referee needs for one game. Parse a level file, or use [`Level::builder`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(crate) grid: Grid,
    pub(crate) start: Mover,
    /// Sorted by turn.
    pub(crate) arrivals: Vec<Arrival>,
}

impl Level {
    /// The state on turn 0.
    pub fn opening(&self) -> State {
        State { grid: self.grid.clone(), indy: self.start, rocks: self.rocks_new_on(0) }
    }

    /// The rocks that `turn`'s input is the first to list.
    pub fn rocks_new_on(&self, turn: usize) -> Rocks {
        let first = self.arrivals.partition_point(|arrival| arrival.turn < turn);
        let on_turn = self.arrivals[first..].iter().take_while(|a| a.turn == turn);
        on_turn.map(|arrival| arrival.rock).collect()
    }

    /// The rocks that appear after `turn`, with their turns counted from it.
    pub fn arrivals_after(&self, turn: usize) -> Vec<Arrival> {
        let later = self.arrivals.iter().filter(|arrival| arrival.turn > turn);
        let from_now = |arrival: &Arrival| Arrival { turn: arrival.turn - turn, ..*arrival };
        later.map(from_now).collect()
    }

    /// The rocks that appear on the turns from `first` to `last`, with their letters.
    pub(crate) fn rocks(&self, first: usize, last: usize) -> Vec<Rock> {
        let skipped = self.arrivals.partition_point(|arrival| arrival.turn < first);
        let later = (skipped..).zip(&self.arrivals[skipped..]);
        let due = later.take_while(|(_, arrival)| arrival.turn <= last);
        due.map(|(number, &arrival)| Rock { letter: Letter::Real(number), arrival }).collect()
    }
}

/// The level format.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}{}\n{}", self.grid, self.start, self.arrivals.len())?;
        for Arrival { turn, rock } in &self.arrivals {
            writeln!(f, "{rock} {turn}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
