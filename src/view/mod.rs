//! Games and post-mortems as words, as JSON, as pictures in the terminal, and on a web page.

mod exhibit;
pub mod finds;
mod frame;
pub mod json;
mod page;
pub mod scores;
mod shape;
mod terminal;
pub mod words;

pub use page::Page;
pub use terminal::{opening, pictures};
