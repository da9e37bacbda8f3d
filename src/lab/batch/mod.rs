//! How are many games played fairly, and counted? Begin at `retrial`.

mod contestant;
mod retrial;
mod score;
mod timing;

pub use contestant::{Contestant, silent_game};
pub use retrial::{Retrial, SecondTry, ends_alike};
pub use score::{Losses, Score};
pub use timing::Timing;
