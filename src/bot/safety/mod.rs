//! Safety: which new rocks threaten a plan, and which plan survives any one of them?

// In reading order, which the bundle keeps.
mod ghosts;

mod threats;

mod line;

mod unbeatable;

mod safe_line;

mod analysis;
mod candidates;

pub use analysis::Analysis;
pub use candidates::Candidates;
pub use ghosts::{Ghost, Ghosts, entrances};
pub use line::Line;
pub use safe_line::{safe_line, safe_sequel};
pub use unbeatable::Unbeatable;
