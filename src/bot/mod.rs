//! The bot. Indy falls a room a turn, and one room may be rotated each turn so that he reaches the
//! exit and no rock hits him. A plan is a command for each turn until then. The bot has four parts:
//!
//! 1. Tables (`room`). Two const tables say how rooms behave and rotate.
//! 2. The turn-limited DFS (`search`). It tries the rooms' orientations, and finds a plan that
//!    beats the rocks in view.
//! 3. Safe plans (`safety`). More rocks can appear later, at entrances on the border. A second
//!    search, over commands, finds a plan that leaves a win whichever one unseen rock appears.
//! 4. Interception (`interception`). A spare turn blocks a rock, or closes an entrance, at its
//!    first rotatable room. Random samples of the rocks to come decide which.
//!
//! Begin at `run`, the loop that reads and answers, and `planner`, which calls the parts in turn.

mod console;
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

pub(crate) use console::Console;
pub(crate) use interception::LONGEST_BURST;
pub(crate) use planner::Planner;
pub(crate) use run::run;
pub(crate) use safety::{Analysis, Line, entrances};
pub(crate) use search::{Budget, Clock};
pub(crate) use status::Move;
