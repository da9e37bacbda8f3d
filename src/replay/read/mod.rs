//! Which game is in this text? Begin at `recording`, which sorts the `lines` and reads their `sequence`.

mod lines;
mod recording;
mod sequence;

pub use recording::{Recording, has_tags};
