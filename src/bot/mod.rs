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
//! Parts 3 and 4 share the types in `analysis`.
//! Begin at `run`, the loop that reads and answers, and `planner`, which calls the parts in turn.

pub mod analysis;
pub mod console;
pub mod interception;
pub mod planner;
pub mod run;
pub mod safety;
pub mod search;
pub mod status;

#[cfg(test)]
mod tests;
