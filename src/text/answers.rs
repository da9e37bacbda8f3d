//! Reads what a player answers.

use crate::game::{Command, Pos, Spin};

/// Reads `WAIT`, `X Y LEFT` or `X Y RIGHT`, in capitals as the puzzle asks.
pub fn parse_command(text: &str) -> Option<Command> {
    let (rest, spin) = match text.trim().rsplit_once(char::is_whitespace) {
        Some((rest, "LEFT")) => (rest, Spin::Left),
        Some((rest, "RIGHT")) => (rest, Spin::Right),
        _ => return (text.trim() == "WAIT").then_some(Command::Wait),
    };
    Some(Command::Rotate(parse_pos(rest)?, spin))
}

/// Reads `X Y`.
pub fn parse_pos(text: &str) -> Option<Pos> {
    let (x, y) = text.trim().split_once(char::is_whitespace)?;
    Some(Pos { x: x.parse().ok()?, y: y.trim().parse().ok()? })
}
