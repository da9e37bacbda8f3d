//! What happened in a game that was played elsewhere?
//!
//! Begin at `review`. It takes what `read` made of a text, its `agreement` with our rules, and the
//! `differences` from what another player answers.

mod agreement;
mod differences;
mod read;
mod review;

pub(crate) use agreement::Disagreement;
pub(crate) use differences::Difference;
pub use read::Recording;
pub(crate) use read::has_tags;
pub(crate) use review::Review;

pub use crate::explain::{Advice, Chance, LastWinnable};
