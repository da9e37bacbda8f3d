//! A seal is a comment line with a checksum of the rest of its file. While the two match, nobody has
//! edited the file, so a later run may replace it.

use super::disk::{bare_name, text_of};
use crate::text::as_read;
use std::fs;
use std::path::Path;

/// The form of the comment, which depends on the kind of file.
#[derive(Clone, Copy, PartialEq)]
pub enum Seal {
    /// It covers the file's name too, so renaming a recording protects it.
    Recording,
    Rust,
    Html,
}

impl Seal {
    /// The text with its seal: as the first line of a recording, and otherwise as the last.
    pub fn add(self, path: &Path, text: &str) -> String {
        let seal = self.line(path, text);
        if self == Seal::Recording { seal + text } else { text.to_owned() + &seal }
    }

    /// Whether the file has a seal that still matches.
    pub fn is_intact(self, path: &Path) -> bool {
        // A page may be over the size limit for inputs.
        let page = || Some(as_read(&fs::read_to_string(path).ok()?));
        let text = if self == Seal::Html { page() } else { text_of(path) }.unwrap_or_default();
        let line = text.split_inclusive('\n').find(|line| line.starts_with(self.opening()));
        line.is_some_and(|line| line == self.line(path, &text.replacen(line, "", 1)))
    }

    fn opening(self) -> &'static str {
        match self {
            Seal::Recording => "# Unless it is edited or renamed, crusade may replace this file: ",
            Seal::Rust => "// Unless it is edited, crusade may replace this file: ",
            Seal::Html => "<!-- Unless it is edited, crusade may replace this file: ",
        }
    }

    fn line(self, path: &Path, text: &str) -> String {
        let name = if self == Seal::Recording { bare_name(path) } else { String::new() };
        let checksum = crc32fast::hash(format!("{name}\n{}", as_read(text)).as_bytes());
        let closing = if self == Seal::Html { " -->" } else { "" };
        format!("{}{checksum:08x}{closing}\n", self.opening())
    }
}

/// Seals a paste, unless that would take it over `limit` characters. This is done before the paste
/// is written, so that stdout and a file get the same text.
pub fn sealed_paste(text: String, limit: usize) -> String {
    let sealed = Seal::Rust.add(Path::new(""), &text);
    if sealed.len() <= limit { sealed } else { text }
}
