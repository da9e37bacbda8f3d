//! The local referee: level files, and playing them with our bot or with any program.

mod ending;
mod game;
mod level;
mod play;
mod player;
mod process;
mod wire;

pub(crate) use ending::Ending;
pub use game::Game;
pub(crate) use game::{MALFORMED_MARK, Turn, judge};
pub use level::Level;
pub use play::play;
pub(crate) use play::play_with;
pub(crate) use player::Contestant;
