//! Making levels, finding the one that breaks a bot, and telling which of two bots is better.
//!
//! The work is spread over rayon's threads. How many there are changes only how far a hunt gets.

mod batch;
mod chase;
mod compare;
mod crash;
mod edit;
mod fault;
mod find;
mod hunt;
mod mazes;
mod posed;
mod proof;
mod readings;
mod recipe;
mod retrial;
mod rocks;
mod search;
mod shrink;
mod steps;
mod timing;
mod tunnels;
mod variants;

pub use batch::Contestant;
pub(crate) use batch::{in_order, silent_game};
pub use compare::{Comparison, Pair, Score, Verdict, play_pairs};
pub use fault::{Fault, Sight};
pub use find::Find;
pub use hunt::{Hunt, Like, Report, Suspect, Watcher};
pub use recipe::{Kind, Recipe};
pub(crate) use retrial::Retrial;
pub use retrial::{Losses, SecondTry};
pub use timing::Timing;

/// Its numbers are the same on every machine.
type Random = rand_chacha::ChaCha8Rng;
