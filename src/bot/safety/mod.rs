//! Safety: which plan survives any one unseen rock?

mod safe_plan;
mod unbeatable;

pub use safe_plan::{safe_plan, safe_plan_after_first};
pub use unbeatable::Unbeatable;

#[cfg(test)]
mod tests;
