//! How is it said? Begin at `words`, for one game. All prose is made of `note`s.

pub mod finds;
pub mod lessons;
mod note;
mod phrases;
pub mod post_mortem;
pub mod reasons;
pub mod scores;
mod silence;
pub mod words;

pub use note::{Note, plain};
pub use phrases::deed;
pub use post_mortem::instead;
pub use scores::{LETTERS, MOST_SHOWN};
pub use words::{Account, better, summary};
