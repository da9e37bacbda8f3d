//! How is it shown in a terminal? `board` draws one position, and `game` a game or its diagnostic.
//! `reports` and `lessons` put together what a command prints. Colour only repeats what the characters say.

mod board;
mod game;
pub mod lessons;
mod reports;

pub use game::{details, pictures};
pub use reports::{LossesByGroup, hunt, one_line, review};
