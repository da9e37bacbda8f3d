//! Why was this game lost? Begin at `diagnose`.
//!
//! A loss is named by the `technique` that the bot lacked. The experiments are tried in this order,
//! which is the simplest cause first: the bot's own error or `crash`, its `route`, the rocks
//! `in_view`, and last the `unseen` rocks. Each ends with a `win` to set beside the game.

mod advice;
mod crash;
mod diagnose;
mod in_view;
mod inquiry;
mod route;
mod technique;
mod unseen;
mod win;

pub use advice::{Advice, Chance, LastWinnable};
pub use crash::CrashError;
pub use inquiry::Diagnostic;
pub use technique::Technique;
pub use win::{Scope, Win};
