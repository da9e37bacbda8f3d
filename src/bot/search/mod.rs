//! The search: which rotations win, given these rocks?

// In reading order, which the bundle keeps.
mod query;

mod dfs;

mod runners;

mod board;
mod bound;
mod schedule;

mod restarts;

mod budget;
mod rng;

pub use budget::{Budget, Clock, Job};
pub use dfs::Search;
pub use query::{Plan, Query, Verdict};
pub use restarts::solve;
pub use rng::Rng;
