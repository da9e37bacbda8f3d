//! Why did our bot play this command, and why was this game lost?
//!
//! Every answer comes from an experiment: two plans are played under the plain rules (`trace`), and
//! the difference between them is what one room does (`effect`). The result is a typed `claim`,
//! which `view` puts into words and `tests/claims` plays out again.
//!
//! Begin at `decision` for a move of our bot, and at `loss` for any lost game.

mod claim;
mod decision;
mod effect;
mod loss;
mod position;
mod trace;

pub use claim::{Claim, HalfTurn, Obstacle};
pub use decision::{Bot, Commentary, play};
pub use effect::Effect;
pub use loss::{Advice, Chance, CrashError, Diagnostic, LastWinnable, Scope, Technique, Win};
pub use position::{Position, Rock, rock_at_the_end};
pub use trace::{Fate, Trace, Trail};

#[cfg(test)]
#[path = "../../tests/claims/mod.rs"]
mod tests;
