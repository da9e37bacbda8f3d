//! The rules of the game and the text of its protocol.
//!
//! This is the slow, obvious statement of the rules. The referee and the replay use it directly,
//! and the bot's faster search is tested against it.

mod command;
mod grid;
mod protocol;
mod room;
mod turn;

pub use command::Command;
pub use grid::{Grid, Mover, Pos};
pub use protocol::InputError;
pub(crate) use protocol::{Episode, Line, MAX_ROCKS, MAX_SIZE, Reader, quote};
pub use room::{Passage, Room, Side, Spin};
pub use turn::{Arrival, Loss, Outcome, Refusal, Rocks, Rules, State};
