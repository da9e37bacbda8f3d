//! Which files does a command read, and which may it write?
//!
//! A file is overwritten only if that loses nothing: it is empty, it already holds the new text, or
//! its `seal` shows that it is an output of ours that nobody has edited. Levels have no seal, so one
//! is never overwritten by another. Any other file is kept: as `NAME.old` if the user `named` the
//! output, or in place if the name was `chosen` by us.

mod chosen;
mod clashes;
mod disk;
mod levels;
mod named;
mod seal;

pub use chosen::{Chosen, Saved, save_level};
pub use clashes::check_clashes;
pub use disk::{
    bare_name, create_folder, is_stdin, is_vacant, name, read, text_of, uninterrupted, when_tidy,
};
pub use levels::{Found, levels_at, output_paths, read_level, titles};
pub use named::{Output, Product};
pub use seal::sealed_paste;
