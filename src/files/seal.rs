//! A file that a later run may replace has a seal: a comment with a checksum of its name and its
//! text. Editing or renaming the file breaks the seal, and so makes the file the user's.

use super::disk::{bare_name, text_of};
use crate::text::as_read;
use std::path::Path;

const SEAL: &str = "# Unless it is edited or renamed, crusade may replace this file: ";

/// The text, with the seal after its opening comments.
pub fn sealed(path: &Path, text: &str) -> String {
    let comments = text.split_inclusive('\n').take_while(|line| line.starts_with('#'));
    let (comments, rest) = text.split_at(comments.map(str::len).sum());
    format!("{comments}{}{rest}", seal(path, text))
}

/// The file's text without its seal, if it has one that is not broken.
pub fn unsealed(path: &Path) -> Option<String> {
    let text = text_of(path)?;
    let line = text.split_inclusive('\n').find(|line| line.starts_with(SEAL))?;
    let rest = text.replacen(line, "", 1);
    (line == seal(path, &rest)).then_some(rest)
}

fn seal(path: &Path, text: &str) -> String {
    let covered = format!("{}\n{}", bare_name(path), as_read(text));
    format!("{SEAL}{:08x}\n", crc32fast::hash(covered.as_bytes()))
}
