//! Pictures of a game: turn by turn in the terminal, or animated on a web page.

mod page;
mod shape;
mod terminal;

pub use page::{Exhibit, page};
pub use terminal::pictures;

use crate::game::{Command, Pos, Spin};
use crate::referee::Turn;

/// The rotation that the turn's answer made, if it was a legal one.
fn rotation(turn: &Turn) -> Option<(Pos, Spin)> {
    match Command::parse(turn.answer.as_ref()?)? {
        Command::Rotate(pos, spin) if turn.state.refusal(pos).is_none() => Some((pos, spin)),
        _ => None,
    }
}
