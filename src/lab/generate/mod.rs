//! Which level has this number? Begin at `recipe`.
//!
//! It drafts one of the new `grids`, or an `edit` of a given level. Then it adds `rocks`
//! that make the level harder, and keeps it if the solver finds a `proof` that it can be won.

mod edit;
mod grids;
mod oddities;
mod proof;
mod recipe;
mod rocks;

pub use edit::STONE;
pub use oddities::Oddities;
pub use recipe::Recipe;

use crate::referee::Level;

/// A generator that gives the same numbers on every machine.
type Random = chacha20::ChaCha8Rng;

/// When a level's rocks appear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Kind {
    /// No rocks
    Calm,
    /// All rocks in view on turn 0
    Visible,
    /// Rocks that come later
    Arriving,
}

impl Kind {
    /// The kind of this level.
    pub fn of(level: &Level) -> Kind {
        match level.arrivals.last() {
            None => Kind::Calm,
            Some(last) if last.turn == 0 => Kind::Visible,
            Some(_) => Kind::Arriving,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// Whatever the puzzle's statement allows.
    Free,
    /// Like the official levels: with no `Oddities`, except those of the level that it is a variant of.
    Official,
}

#[cfg(test)]
mod tests;
