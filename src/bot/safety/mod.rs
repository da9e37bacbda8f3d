//! Safety: which new rocks threaten a plan, and which plan survives any one of them?

mod analysis;
mod candidates;
mod ghosts;
mod line;
mod safe_line;
mod threats;
mod unbeatable;

pub use analysis::Analysis;
pub use candidates::Candidates;
pub use ghosts::{Ghost, Ghosts, entrances};
pub use line::{Line, undoing, without_first};
pub use safe_line::{safe_line, safe_sequel};
pub use unbeatable::Unbeatable;
