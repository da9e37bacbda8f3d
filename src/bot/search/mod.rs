//! The search: which rotations win, given these rocks?

mod board;
mod bound;
mod budget;
mod dfs;
mod query;
mod restarts;
mod rng;
mod runners;
mod schedule;

pub use budget::{Budget, Clock, Job};
pub use dfs::Search;
pub use query::{Plan, Query, Verdict};
pub use restarts::solve;
pub use rng::Rng;

#[cfg(test)]
mod tests;
