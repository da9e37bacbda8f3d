//! How is a game shown? As `prose`, as `json`, in the `terminal`, and on a web `page`.
//!
//! They only render what they are handed, and run no search. Begin at `prose`, which the other three quote.

pub mod json;
mod marks;
mod page;
pub mod prose;
mod shape;
pub mod terminal;

pub use page::Page;
pub use prose::{
    LETTERS, MOST_SHOWN, Note, finds, headline, lessons, notes, one_line, plain, scores,
};

#[cfg(test)]
mod tests;
