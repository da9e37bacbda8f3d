//! Which level has this number? Begin at `recipe`.
//!
//! It drafts `tunnels`, `mazes` or `variants`, hardens them with `rocks`, and keeps those with a
//! `proof` that they can be won.

mod edit;
mod kind;
mod mazes;
mod posed;
mod proof;
mod recipe;
mod rocks;
mod series;
mod tunnels;
mod variants;

pub use edit::STONE;
pub use kind::Kind;
pub use posed::Oddities;
pub use recipe::Recipe;
