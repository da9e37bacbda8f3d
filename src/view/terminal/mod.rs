//! How is it shown in a terminal? `board` draws one position, `game` a game or its diagnostic, and
//! `reports` puts together what a command prints. Colour only repeats what the characters say.

mod board;
mod game;
mod reports;

pub use game::{lesson, pictures};
pub use reports::{LossesByTechnique, hunt, review};
