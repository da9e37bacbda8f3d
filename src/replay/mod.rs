//! What happened in a game that was played elsewhere?
//!
//! Begin at `review`. It has `read` turn a text into a game, checks that game's `agreement` with our
//! rules, and lists the `differences` between its answers and another player's.

mod agreement;
mod differences;
mod read;
mod review;

pub use agreement::Disagreement;
pub use differences::{Difference, departure};
pub use read::{Recording, has_tags};
pub use review::Review;
