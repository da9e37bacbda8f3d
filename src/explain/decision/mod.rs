//! Why does our bot play this command? Begin at `reason`. `change` tells why its plan is another
//! than a turn ago, and a `witness` stands for whatever it does against rocks that may come.

mod bot;
mod change;
mod history;
pub(super) mod purpose;
mod reason;
mod witness;

pub use bot::{Bot, play};
pub use change::{Change, Motive, Shift};
pub use reason::{Effect, Omission, Postponed, Reason};
pub use witness::Witness;
