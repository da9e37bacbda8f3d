//! How is it drawn in a browser? Begin at `document`.
//!
//! An `exhibit` is one game and a `frame` one turn, as the scripts in `assets` need them.

mod document;
mod exhibit;
mod frame;
mod lab;
mod pointers;

pub use document::Page;
