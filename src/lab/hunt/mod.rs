//! Which small levels show a bot's faults? Begin at `run`.
//!
//! The `survey` keeps the best `find` of each fault, and `shrink` makes that smaller by `steps`. The
//! `chase` plays the suspect's games for both.

mod chase;
mod doubt;
mod find;
mod report;
mod run;
mod shrink;
mod steps;
mod survey;

pub use find::Find;
pub use report::{Like, Report, Watcher};
pub use run::{Hunt, Suspect};
