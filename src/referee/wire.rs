//! The referee's side of the protocol's text. It is apart from `game`, as the bundle has no use for it.

use crate::game::{Command, Pos, Spin};

impl Command {
    /// Reads `WAIT`, `X Y LEFT` or `X Y RIGHT`, in capitals as the puzzle asks.
    pub(crate) fn parse(text: &str) -> Option<Command> {
        let (rest, spin) = match text.trim().rsplit_once(char::is_whitespace) {
            Some((rest, "LEFT")) => (rest, Spin::Left),
            Some((rest, "RIGHT")) => (rest, Spin::Right),
            _ => return (text.trim() == "WAIT").then_some(Command::Wait),
        };
        Some(Command::Rotate(Pos::parse(rest)?, spin))
    }
}

impl Pos {
    /// Reads `X Y`, which is also the whole answer in episode 1.
    pub(crate) fn parse(text: &str) -> Option<Pos> {
        let (x, y) = text.trim().split_once(char::is_whitespace)?;
        let (x, y) = (x.parse().ok()?, y.trim().parse().ok()?);
        Some(Pos { x, y })
    }
}
