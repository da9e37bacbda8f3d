//! What a player answers to one input.

use crate::game::{Command, Grid, Pos, State};
use std::fmt;

/// One line of a player's output, as the referee reads it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// Episodes 2 and 3: a command, legal or not.
    Command(Command),
    /// Episode 1: the room that Indy enters next.
    Room(Pos),
    /// A line that the episode's protocol does not allow.
    Malformed(String),
}

impl Answer {
    /// The command, if that is legal in `state`.
    pub(crate) fn legal_command(&self, state: &State) -> Option<Command> {
        match *self {
            Answer::Command(command) if state.allows(command) => Some(command),
            _ => None,
        }
    }

    /// Whether both answers have the same effect, as `LEFT` and `RIGHT` do on a room of type 2.
    pub(crate) fn is_like(&self, other: &Answer, state: &State) -> bool {
        let grid_after = |answer: &Answer| -> Option<Grid> {
            let mut grid = state.grid.clone();
            grid.apply(answer.legal_command(state)?);
            Some(grid)
        };
        self == other || grid_after(self).is_some_and(|grid| Some(grid) == grid_after(other))
    }
}

/// The protocol's line.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Answer::Command(command) => command.fmt(f),
            Answer::Room(pos) => f.write_str(&pos.answer()),
            Answer::Malformed(line) => f.write_str(line),
        }
    }
}
