//! Which level has this number? Begin at `recipe`.
//!
//! It drafts a grid of `tunnels` or `mazes`, or `variants` of a given level. Then it adds `rocks`
//! that make the level harder, and keeps it if the solver finds a `proof` that it can be won.

mod edit;
mod kind;
mod mazes;
mod oddities;
mod proof;
mod recipe;
mod rocks;
mod series;
mod tunnels;
mod variants;

pub use edit::STONE;
pub use kind::Kind;
pub use oddities::Oddities;
pub use recipe::Recipe;
