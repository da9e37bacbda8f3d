//! Why? The reason for a command, and where and why a game was lost, as typed facts.
//!
//! Begin at `advice`, which finds the last turn that could win.

mod advice;
mod consequence;
mod crash;

pub use advice::{Advice, Chance, LastWinnable, keeps_win};
pub use consequence::{Culprit, Danger, Doom, Moment, with_first};
pub use crash::CrashError;
