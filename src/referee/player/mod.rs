//! Who answers? Begin at `reply`, which has the trait. `program` runs any other program as one.

mod process;
mod program;
mod reply;
mod stderr;

pub use process::stop_all_programs;
pub use program::Program;
pub use reply::{Input, Player, Reply};
