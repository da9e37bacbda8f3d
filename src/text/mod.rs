//! How does users' text come in, and how is it safe to print? Begin at `plain`.

mod answers;
mod data;
mod plain;

pub use answers::{parse_command, parse_pos};
pub use data::{Data, is_data, size_hint, without_string_end};
pub use plain::{as_read, comments, count, listed, numbered_lines, printable, read, unquote};
