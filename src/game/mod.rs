//! The plain rules, against which the search is tested, and the text of the protocol.

mod command;
mod grid;
mod playout;
mod protocol;
mod room;
mod turn;

pub use command::Command;
pub(crate) use grid::Tile;
pub use grid::{Grid, Mover, Pos};
pub(crate) use playout::Playout;
pub use protocol::{Episode, InputError};
pub(crate) use protocol::{Reader, TextLine, quote};
pub use room::{Passage, Room, Side, Spin};
pub use turn::{Arrival, Loss, Outcome, Refusal, Rocks, Rules, State};
pub(crate) use {grid::MAX_SIZE, turn::MAX_ROCKS};
