//! How is it said? Begin at `account`, for one game. `claims` has the sentences of explanations.

mod account;
mod claims;
pub mod finds;
pub mod lessons;
pub mod post_mortem;
pub mod scores;
mod silence;

pub use account::{
    LossInWords, answer, broken_rule, facts, headline, in_common, notes, one_line, proviso,
    site_and_rules, unknown_rocks,
};
pub use claims::{plays, sentence, sentences, step_in_full};
pub use scores::{LETTERS, MOST_SHOWN};
pub use silence::parting_words;

use crate::text::{Phrase, printable};
use serde::Serialize;

/// A sentence or two, and what they introduce, for the terminal and the page. All of it is safe to print.
#[derive(Clone, Serialize)]
pub struct Note {
    text: Phrase,
    /// Text that keeps its columns, such as a bot's own output.
    quoted: Vec<String>,
    details: Vec<Note>,
}

impl Note {
    pub fn new(text: impl Into<Phrase>) -> Note {
        Note { text: text.into(), quoted: Vec::new(), details: Vec::new() }
    }

    pub fn quoting(text: impl Into<Phrase>, lines: &[String]) -> Note {
        Note { quoted: lines.iter().map(|line| printable(line)).collect(), ..Note::new(text) }
    }

    pub fn with(text: impl Into<Phrase>, details: impl IntoIterator<Item: Into<Phrase>>) -> Note {
        Note { details: details.into_iter().map(Note::new).collect(), ..Note::new(text) }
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
