//! Which files does a command read, and which may it write? Begin at `disk`.

mod chosen;
mod clashes;
mod disk;
mod levels;

pub use chosen::{Chosen, Saved, write_once};
pub use clashes::check_clashes;
pub use disk::{bare_name, create_folder, is_stdin, name, prepare, read, write};
pub use levels::{Found, levels_at, namesakes, read_level, titles};
