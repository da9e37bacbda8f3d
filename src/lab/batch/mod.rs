//! How are many games played fairly, and counted? Begin at `retrial`.

mod retrial;
mod score;
mod timing;

pub use retrial::{Contestant, Retrial, SecondTry, ends_alike};
pub use score::{Losses, Score};
pub use timing::Timing;
