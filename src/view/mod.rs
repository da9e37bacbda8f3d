//! How is a game shown? As `prose`, as `json`, as pictures in the `terminal`, and on a web `page`.
//!
//! They only render what other folders decide. Begin at `prose`, which the other three quote.

pub mod json;
mod page;
mod prose;
mod shape;
mod terminal;

pub use page::Page;
pub use prose::{Account, LETTERS, MOST_SHOWN, Note, finds, plain, post_mortem, scores, words};
pub use terminal::{opening, pictures};
