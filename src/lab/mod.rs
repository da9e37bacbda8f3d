//! Where does a bot lose, and is it better than another? Begin at `hunt` or `compare`.
//!
//! | Part | Question |
//! |---|---|
//! | `generate` | How is a winnable level made from a seed and a number? |
//! | `fault` | Are these two losses the same? |
//! | `batch` | How are many games played at once, without our own load causing losses? |
//! | `hunt` | Which small levels show a bot's faults? |
//! | `compare` | Which bot is better? |
//!
//! Games run in parallel, on rayon's threads. More threads let a hunt try more levels in its time,
//! and change no other result.

mod batch;
mod compare;
mod fault;
mod generate;
mod hunt;
mod lessons;
mod parallel;

pub(crate) use batch::Retrial;
pub use batch::{Contestant, Losses, Score, SecondTry, Timing};
pub(crate) use compare::Tally;
pub use compare::{Comparison, Pair, Verdict, play_pairs};
pub use fault::{Fault, Sight};
pub use generate::{Kind, Recipe};
pub use hunt::{Find, Hunt, Like, Report, Suspect, Watcher};
pub use lessons::{Exercise, Lesson, Stage, lessons};
pub(crate) use parallel::in_order;
