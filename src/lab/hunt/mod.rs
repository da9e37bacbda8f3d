//! Which small levels show a bot's faults? Begin at `run`.
//!
//! The bot under test is called the suspect, and a level that it loses and ours wins is a `find`.
//! The `survey` plays many levels and keeps the best find of each fault. Then `shrink` makes those
//! smaller, by trying `steps`. Both play the suspect's games through the `tester`.

mod doubt;
mod find;
mod report;
mod run;
mod shrink;
mod steps;
mod survey;
mod tester;

pub use find::Find;
pub use report::{Like, Report, Watcher};
pub use run::Hunt;
pub use tester::Suspect;
