//! Pictures of a game: turn by turn in the terminal, or animated on a web page.

mod page;
mod shape;
mod terminal;

pub use page::{Exhibit, page};
pub use terminal::pictures;
