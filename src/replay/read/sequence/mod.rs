//! Which turns do the protocol's lines make? Begin at `turns`.
//!
//! The IDE's `cuts` are mended, `gaps` are refused, and `bare` input has its rooms worked out.

pub mod bare;
mod cuts;
mod gaps;
mod turns;

pub use cuts::ADVICE;
pub use gaps::first_gap;
pub use turns::{PastedTurns, read_turns};
