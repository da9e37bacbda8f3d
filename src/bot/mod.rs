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

mod decision;
mod history;
mod interception;
mod planner;
mod purpose;
mod run;
mod safety;
mod search;

pub use decision::{Decision, Outlook};
pub(crate) use history::Earlier;
pub(crate) use interception::LONGEST_BURST;
pub use interception::Risk;
pub use planner::Bot;
pub use purpose::Purpose;
pub(crate) use purpose::{Duty, left_alone};
pub(crate) use run::{next_room, run};
pub(crate) use safety::{Analysis, Line, entrances};
pub(crate) use search::Budget;
pub use search::{Plan, Verdict, solve};
