//! What kind of level is wanted.

use crate::referee::Level;

/// A generator that gives the same numbers on every machine.
pub type Random = rand_chacha::ChaCha8Rng;

/// When a level's rocks appear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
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
pub enum Style {
    /// Whatever the puzzle's statement allows.
    Free,
    /// Like the official levels: with no `Oddities`, except those of the level that it is a variant of.
    Official,
}
