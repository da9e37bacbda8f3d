//! Prose that the terminal and the page both show.

use crate::text::printable;
use serde::Serialize;

/// A sentence or two, and what they introduce. All of it is safe to print.
#[derive(Clone, Serialize)]
pub struct Note {
    text: String,
    /// Text that keeps its columns, such as a bot's own output.
    quoted: Vec<String>,
    details: Vec<Note>,
}

impl Note {
    pub fn new(text: impl AsRef<str>) -> Note {
        Note { text: printable(text.as_ref()), quoted: Vec::new(), details: Vec::new() }
    }

    pub fn quoting(text: impl AsRef<str>, lines: &[String]) -> Note {
        Note { quoted: lines.iter().map(|line| printable(line)).collect(), ..Note::new(text) }
    }

    pub fn with(text: impl AsRef<str>, details: impl IntoIterator<Item: Into<Note>>) -> Note {
        Note { details: details.into_iter().map(Into::into).collect(), ..Note::new(text) }
    }
}

impl From<String> for Note {
    fn from(text: String) -> Note {
        Note::new(text)
    }
}

/// The notes for a terminal, each line after `indent`.
pub fn plain(notes: &[Note], indent: &str) -> String {
    let deeper = format!("{indent}  ");
    let paragraph = |note: &Note| {
        let quoted = String::from_iter(note.quoted.iter().map(|line| format!("{deeper}{line}\n")));
        format!("{indent}{}\n{quoted}{}", note.text, plain(&note.details, &deeper))
    };
    notes.iter().map(paragraph).collect()
}
