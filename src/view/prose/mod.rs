//! How is it said? Begin at `words`, for one game. All prose is made of `note`s.

pub mod finds;
mod note;
pub mod post_mortem;
mod reasons;
pub mod scores;
pub mod words;

pub use note::{Note, plain};
pub use post_mortem::instead;
pub use reasons::{deed, news, prospects, purpose, reason, subject};
pub use scores::{LETTERS, MOST_SHOWN};
pub use words::{Account, Knowledge, better, summary};
