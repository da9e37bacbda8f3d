//! What happened in a game that was played elsewhere?
//!
//! Begin at `review`. It has `read` turn a text into a game, checks that game's `agreement` with our
//! rules, and lists the `differences` between its answers and another player's.

mod agreement;
mod differences;
mod read;
mod review;

pub(crate) use agreement::Disagreement;
pub(crate) use differences::{Difference, departure};
pub use read::Recording;
pub(crate) use read::has_tags;
pub(crate) use review::Review;

pub use crate::explain::{Advice, Chance, LastWinnable};
