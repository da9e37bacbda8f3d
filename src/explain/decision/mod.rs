//! Why does our bot play this command? Begin at `commentary`.
//!
//! `reason` asks what goes wrong if the command is a `WAIT`. Where nothing goes wrong with the rocks
//! in view, it looks for a `witness`.

mod bot;
mod commentary;
mod reason;
mod witness;

pub use bot::{Bot, Decision, play};
pub use commentary::Commentary;
pub use reason::{Purpose, planned};
