//! Who answers? A closure, or any type that implements `Player`. `program` runs any other program as one.

mod process;
mod program;
mod stderr;

pub use process::stop_all_programs;
pub use program::Program;

use crate::bot::status::Move;
use crate::game::{Command, Episode, State};
use crate::referee::record::{Answer, Failure};
use std::time::Duration;

/// A bot during one game.
pub trait Player {
    /// Answers one turn.
    fn reply(&mut self, input: &Input) -> Reply;
}

/// What a player is told on one turn.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Input<'a> {
    /// Counted from 0.
    pub turn: usize,
    /// The rooms as they now stand, Indy, and the rocks in view.
    pub state: &'a State,
    /// The protocol, which decides what kind of answer is due.
    pub episode: Episode,
    /// The time that the answer may take, if that is limited.
    pub limit: Option<Duration>,
}

/// Make one from a [`Command`], an [`Answer`] or a [`Failure`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reply {
    /// The answer, or why there is none.
    pub answer: Result<Answer, Failure>,
    /// Lines to keep with the turn.
    pub stderr: Vec<String>,
    pub(crate) our_move: Option<Move>,
    /// The player's own measure, where that is more exact than the referee's.
    pub(crate) took: Option<Duration>,
}

impl Reply {
    fn new(answer: Result<Answer, Failure>) -> Reply {
        Reply { answer, stderr: Vec::new(), our_move: None, took: None }
    }
}

impl From<Command> for Reply {
    fn from(command: Command) -> Reply {
        Answer::Command(command).into()
    }
}

impl From<Answer> for Reply {
    fn from(answer: Answer) -> Reply {
        Reply::new(Ok(answer))
    }
}

impl From<Failure> for Reply {
    fn from(failure: Failure) -> Reply {
        Reply::new(Err(failure))
    }
}

impl<F: FnMut(&State) -> R, R: Into<Reply>> Player for F {
    fn reply(&mut self, input: &Input) -> Reply {
        self(input.state).into()
    }
}
