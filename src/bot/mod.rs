//! The bot. Indy falls a room a turn, and one room may be turned each turn so that he reaches the
//! exit and no rock hits him. It has four parts:
//!
//! 1. Tables (`room`). Two const tables say how rooms behave and rotate.
//! 2. The turn-limited DFS (`search`). It tries the rooms' orientations, and finds a plan that
//!    beats the rocks in view.
//! 3. Interception (`interception`). A spare turn blocks a rock, or closes a lane, at its first
//!    rotatable room. Sampled futures with several new rocks decide which.
//! 4. Safe lines (`safety`). A second search, over commands, finds a plan that leaves a win
//!    whichever one new rock appears. Interception keeps to such a line if there is one.
//!
//! `run` is the loop that reads and answers, and `planner` makes one turn of the parts: begin there.
//! Imports point from those to `interception`, `safety` and `search`, and never back.

mod interception;
mod planner;
mod run;
mod safety;
mod search;
mod status;

pub use interception::Risk;
pub use search::{Plan, Verdict, solve};
pub use status::Outlook;

// The library's bot also says why it plays each command. The paste has no need of that.
pub use crate::explain::Bot;
pub use crate::referee::record::{Decision, Purpose};

pub(crate) use interception::LONGEST_BURST;
pub(crate) use planner::Planner;
pub(crate) use run::{next_room, run};
pub(crate) use safety::{Analysis, Line, entrances, undoing, without_first};
pub(crate) use search::{Budget, Clock};
pub(crate) use status::Move;
