//! How does users' text come in, and how does ours go out? This file decodes users' files and makes
//! their text safe to print. `data` finds the protocol's lines in it, and a `phrase` is words of ours.

mod data;
mod phrase;

pub use data::{Data, is_data, parse_command, parse_pos, size_hint, without_string_end};
pub(crate) use phrase::phrase;
pub use phrase::{Name, Phrase};

use anyhow::{Result, ensure};
use std::io::Read;

const MAX_FILE_BYTES: u64 = 16 << 20;

/// Reads a level or a recording, with plain spaces and line ends.
pub fn read(source: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() as u64 <= MAX_FILE_BYTES,
        "the file is over the limit of {} MB",
        MAX_FILE_BYTES >> 20
    );
    let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
    Ok(as_read(&text))
}

/// The text as `read` would give it: with `\n` for every line end, and no no-break spaces.
pub fn as_read(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{a0}', '\u{202f}'], " ")
}

/// A line without the indentation and the quoting that mail and forums add.
pub fn unquote(line: &str) -> &str {
    let is_padding = |c: char| c.is_whitespace() || matches!(c, '"' | '`' | '\u{feff}');
    line.trim_start_matches(|c| is_padding(c) || c == '>').trim_end_matches(is_padding)
}

/// The unquoted lines that are not blank, each with its number.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = (1..).zip(text.lines().map(unquote));
    lines.filter(|(_, line)| !line.is_empty())
}

/// Text with its control and direction characters spelled out, so that no display acts on them.
pub fn printable(text: &str) -> String {
    let mut safe = String::new();
    for c in text.chars() {
        if c == '\t' {
            safe += "    ";
        } else if c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// `1 turn`, `2 turns`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Comment lines to put above a level. Line breaks in them are escaped, so none can become data.
pub fn comments(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().map(|line| format!("# {}\n", printable(&line))).collect()
}
