//! Why does our bot play this command? Begin at `commentary`.
//!
//! `reason` asks what goes wrong if the command is a `WAIT`, and `change` why the plan is not the
//! last turn's. Where nothing goes wrong with the rocks in view, both look for a `witness`.

mod bot;
mod change;
mod commentary;
mod reason;
mod witness;

pub use bot::{Bot, play};
pub use commentary::Commentary;
pub use witness::threats;
