//! Which files does a command read, and which may it write?
//!
//! Begin at `named`, for the outputs that the user names, or at `chosen`, for those that we do. Both
//! know their own files by a mark or a `seal`, and write through `disk`.

mod chosen;
mod clashes;
mod disk;
mod levels;
mod named;
mod seal;

pub use chosen::{Chosen, Saved, write_once};
pub use clashes::check_clashes;
pub use disk::{bare_name, create_folder, is_stdin, name, read, uninterrupted, when_tidy};
pub use levels::{Found, levels_at, namesakes, read_level, titles};
pub use named::{FIND_MARK, Output, Product};
