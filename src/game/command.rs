//! A player's answer in episodes 2 and 3.

use super::grid::{Grid, Pos};
use super::room::Spin;
use std::fmt;

/// What a player does with one turn. It displays as the protocol's line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Turn nothing.
    Wait,
    /// Give one room a quarter turn.
    Rotate(Pos, Spin),
}

impl Command {
    /// The room that it turns.
    pub fn room(self) -> Option<Pos> {
        match self {
            Command::Wait => None,
            Command::Rotate(pos, _) => Some(pos),
        }
    }
}

impl Grid {
    /// Carries out a command that is known to be legal.
    pub(crate) fn apply(&mut self, command: Command) {
        if let Command::Rotate(pos, spin) = command {
            self.rotate(pos, spin);
        }
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Command::Wait => write!(f, "WAIT"),
            Command::Rotate(pos, Spin::Left) => write!(f, "{} LEFT", pos.answer()),
            Command::Rotate(pos, Spin::Right) => write!(f, "{} RIGHT", pos.answer()),
        }
    }
}
