//! Making levels, finding the one that breaks a bot, and telling which of two bots is better.
//!
//! The work is spread over rayon's threads, and the results do not depend on how many there are.

mod batch;
mod compare;
mod edit;
mod hunt;
mod mazes;
mod proof;
mod recipe;
mod rocks;
mod shrink;
mod timing;
mod tunnels;
mod variants;

pub use batch::Contestant;
pub(crate) use batch::{in_order, settled, silent_game};
pub use compare::{Comparison, Pair, Score, Verdict, play_pairs};
pub use hunt::{Find, Hunt, Report, Watcher};
pub use recipe::{Kind, Recipe};
pub use timing::Timing;

/// Its numbers are the same on every machine.
type Random = rand_chacha::ChaCha8Rng;
