//! Whose is each line of a paste? Begin at `paste`, which finds the protocol's by their `tags`.
//!
//! The `console` has headings, and a `test_run` is made to look like it. The other lines are `notes`,
//! and may tell of the bot's `silence`.

mod console;
pub mod notes;
mod paste;
pub mod silence;
mod tags;
mod test_run;

pub use paste::Paste;
pub use silence::Silence;
pub use tags::Placing;
pub use test_run::TestRun;
