//! A player's answer in episodes 2 and 3.

use super::*;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Wait,
    Rotate(Pos, Spin),
}

impl Command {
    pub fn room(self) -> Option<Pos> {
        match self {
            Command::Wait => None,
            Command::Rotate(pos, _) => Some(pos),
        }
    }
}

impl Pos {
    pub(crate) fn answer(self) -> String {
        format!("{} {}", self.x, self.y)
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
