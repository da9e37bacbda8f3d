//! What does a lost game prove? Begin at `diagnostic`.
//!
//! A search goes back through the game for the last `win`. That and the game's ending give its
//! `group`. A `crash` is named by what the program wrote.

mod crash;
mod diagnostic;
mod group;
mod win;

pub use crash::CrashError;
pub use diagnostic::Diagnostic;
pub use group::Group;
pub use win::{LastWinnable, Win};
