//! What is a level, and how is one made or read? Begin at `definition`.

mod builder;
mod definition;
mod file;

pub use builder::{LevelBuilder, LevelError};
pub use definition::Level;
