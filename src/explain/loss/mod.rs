//! Why was this game lost? Begin at `advice`, which finds the last turn that could win.
//!
//! In the order of telling: the `mishap` or the `crash` at the end, the `mistake` of that turn, its
//! `deadline`, and for a rock that was not in view yet, the `oversight`.

mod advice;
mod crash;
mod deadline;
mod mishap;
mod mistake;
mod oversight;

pub use advice::{Advice, Chance, LastWinnable, Lesson};
pub use crash::CrashError;
pub use deadline::{Deadline, Slack};
pub use mishap::Mishap;
pub use mistake::{Mistake, Treatment, Visitor};
pub use oversight::Oversight;
