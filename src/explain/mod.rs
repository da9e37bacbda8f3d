//! Why? The reason for a command, and where and why a game was lost, as typed facts. Each is found
//! by playing two lines under the plain rules. Words, JSON and marks only render them.
//!
//! Begin at `decision` for a move of our bot, and at `loss` for any lost game. Both speak of `facts`.

mod decision;
mod facts;
mod loss;
mod trace;

pub use decision::{
    Bot, Change, Effect, Motive, Omission, Postponed, Reason, Shift, Witness, play,
};
pub use facts::{Collision, Doom, Rock, win_after};
pub use loss::{
    Advice, Chance, CrashError, Deadline, LastWinnable, Lesson, Mishap, Mistake, Oversight, Slack,
    Treatment, Visitor,
};
pub use trace::{Trace, Trail};
