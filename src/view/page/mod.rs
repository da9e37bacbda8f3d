//! How is it drawn in a browser? Begin at `document`.
//!
//! An `exhibit` is one game and a `frame` one turn, as the scripts in `assets` need them. `commands`
//! has the pages of `replay`, `check`, `hunt` and `compare`.

mod commands;
mod document;
mod exhibit;
mod frame;

pub use document::Page;
