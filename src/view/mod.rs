//! Games and post-mortems as words, as JSON, as pictures in the terminal, and on a web page.

mod exhibit;
pub mod finds;
mod frame;
pub mod json;
mod note;
mod page;
pub mod post_mortem;
mod reasons;
pub mod scores;
mod shape;
mod terminal;
pub mod words;

pub use note::{Note, text};
pub use page::Page;
pub use terminal::{opening, pictures};
pub use words::Account;
