//! Where does a bot lose, and is it better than another? Begin at `check`, `hunt` or `compare`.
//!
//! | Part | Question |
//! |---|---|
//! | `lessons` | Which small levels need just one more ability? |
//! | `generate` | How is a winnable level made from a seed and a number? |
//! | `fault` | Are these two losses the same? |
//! | `batch` | How are many games played at once, without our own load causing losses? |
//! | `score` | How did one bot do? |
//! | `check` | Does a bot pass a lesson? |
//! | `hunt` | Which small levels show a bot's faults? |
//! | `compare` | Which bot is better? |
//!
//! Games run in parallel, on rayon's threads. More threads let a hunt try more levels in its time,
//! and change no other result.

mod batch;
mod check;
mod compare;
mod fault;
mod generate;
mod hunt;
mod lessons;
mod score;

pub use batch::{Contestant, Retrial, as_they_end};
pub use check::{Attempt, Examiner};
pub use compare::{Comparison, Pair, Verdict, play_pairs};
pub use fault::Fault;
pub use generate::{Kind, Recipe};
pub use hunt::{Find, Hunt, Like, Report, Watcher};
pub use lessons::{Lesson, Stage, lessons};
pub use score::{Losses, Score, Timing};
