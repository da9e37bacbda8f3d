//! Users' files and words, as they come in and as we print them.

use crate::game::{Line, Side};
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
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    Ok(text.replace(['\u{a0}', '\u{202f}'], " "))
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

/// Whether a line has only numbers and sides. A title may begin with a number, but has more.
pub fn is_data(line: &str) -> bool {
    let mut words = line.split_whitespace();
    words.all(|word| word.parse::<f64>().is_ok() || Side::parse(word).is_some())
}

/// The lines of a level or of bare input, without `#` comments and any title above them.
pub fn data_lines(text: &str) -> impl Iterator<Item = Line> {
    numbered_lines(text)
        .map(|(number, line)| (number, line.split('#').next().unwrap_or(line).trim_end()))
        .filter(|(_, line)| !line.is_empty())
        .skip_while(|(_, line)| !is_data(line))
        .map(|(number, line)| Line { number, text: line.to_owned() })
}

/// Text with its control characters spelled out, so that a terminal cannot act on them.
pub fn printable(text: &str) -> String {
    let mut safe = String::new();
    for c in text.chars() {
        if c.is_control() {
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
