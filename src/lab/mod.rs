//! Where does a bot lose, and is it better than another? Begin at `hunt` or `compare`.
//!
//! | Part | Question |
//! |---|---|
//! | `generate` | Which level has this number? |
//! | `fault` | Are these two losses the same? |
//! | `batch` | How are many games played fairly? |
//! | `hunt` | Which small levels show a bot's faults? |
//! | `compare` | Which bot is better? |
//!
//! The work is spread over rayon's threads. How many there are changes only how far a hunt gets.

mod batch;
mod compare;
mod fault;
mod generate;
mod hunt;
mod parallel;

pub use batch::{Contestant, Losses, Score, SecondTry, Timing};
pub(crate) use batch::{Retrial, silent_game};
pub(crate) use compare::Tally;
pub use compare::{Comparison, Pair, Verdict, play_pairs};
pub use fault::{Fault, Sight};
pub use generate::{Kind, Recipe};
pub use hunt::{Find, Hunt, Like, Report, Suspect, Watcher};
pub(crate) use parallel::in_order;
