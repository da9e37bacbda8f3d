//! The rules, written for clarity and not for speed. The search is tested against them.

mod command;
mod grid;
mod letters;
mod playout;
mod protocol;
mod readings;
mod room;
mod turn;

pub use command::Command;
pub(crate) use grid::Tile;
pub use grid::{Grid, Mover, Pos};
pub(crate) use letters::{Letter, Rock};
pub(crate) use playout::Playout;
pub use protocol::{Episode, InputError};
pub(crate) use protocol::{Reader, TextLine, next_room, quote};
pub use room::{Passage, Room, Side, Spin};
pub use turn::{Arrival, Loss, Outcome, Refusal, Rocks, Rules, State};
pub(crate) use {grid::MAX_SIZE, turn::MAX_ROCKS};
