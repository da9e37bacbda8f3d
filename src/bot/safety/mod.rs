//! Safety: which unseen rocks threaten a plan, and which plan survives any one of them?

mod analysis;
mod candidates;
mod ghosts;
mod line;
mod safe_plan;
mod threats;
mod unbeatable;

pub use analysis::Analysis;
pub use candidates::Candidates;
pub use ghosts::{Ghost, Ghosts, entrances};
pub use line::Line;
pub use safe_plan::{safe_plan, safe_plan_after_first};
pub use unbeatable::Unbeatable;

#[cfg(test)]
mod tests;
