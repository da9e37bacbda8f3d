//! How is a game shown? As `prose`, as `json`, in the `terminal`, and on a web `page`.
//!
//! They only render what other folders decide. Begin at `prose`, which the other three quote.

pub mod json;
mod marks;
mod page;
mod prose;
mod shape;
pub mod terminal;

pub use page::Page;
pub use prose::{Account, LETTERS, MOST_SHOWN, Note, finds, headline, plain, scores};
