//! The kinds of loss that one game can prove. docs/losses.md describes each under the same name.

use crate::referee::Cause;
use serde::Serialize;
use std::fmt;

/// It displays as its name, such as `rock-in-view`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Group {
    MalformedAnswer,
    Flood,
    Timeout,
    Crash,
    IllegalCommand,
    WrongRoom,
    /// The bot gave up a win, and Indy's way ended at a wall, a dead end or the edge of the grid.
    WallOrEdge,
    /// The bot gave up a win against the rocks in view, and a rock killed Indy.
    RockInView,
    /// The level can be won, but a rock that was not yet in view decided the game.
    UnseenRock,
    NoWin,
    /// A search used up its budget.
    Unknown,
}

impl Group {
    /// The group, if the bot broke the protocol or the rules, which no level can force.
    pub fn of_error(cause: Cause) -> Option<Group> {
        match cause {
            Cause::Malformed => Some(Group::MalformedAnswer),
            Cause::Flood => Some(Group::Flood),
            Cause::Timeout => Some(Group::Timeout),
            Cause::Crash => Some(Group::Crash),
            Cause::Illegal => Some(Group::IllegalCommand),
            _ => None,
        }
    }
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}
