//! How does users' text come in, and how does ours go out? Begin at `plain`.

mod data;
mod phrase;
mod plain;

pub use data::{Data, is_data, parse_command, parse_pos, size_hint, without_string_end};
pub(crate) use phrase::phrase;
pub use phrase::{Letter, Name, Phrase, Rock};
pub use plain::{as_read, comments, count, numbered_lines, printable, read, unquote};
