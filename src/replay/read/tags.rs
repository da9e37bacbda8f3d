//! Recognises the tag of a line, such as `[in]`.

use crate::referee::{ANSWER, FAILURE, INPUT, NEW_ROCK, STDERR};
use crate::text::{is_data, unquote, without_string_end};

/// Where in its line a tag is looked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placing {
    /// At the start, or after a heading such as `Stderr:`.
    Opening,
    /// Also after a timestamp, a comment mark or any other text.
    Anywhere,
}

/// The line's first tag, as one of the referee's constants, and what follows it.
pub fn tagged(raw: &str, placing: Placing) -> Option<(&'static str, &str)> {
    let (before, tag, after) = raw.match_indices('[').find_map(|(at, _)| {
        [INPUT, ANSWER, STDERR, NEW_ROCK, FAILURE].into_iter().find_map(|tag| {
            let (found, after) = raw[at..].split_at_checked(tag.len())?;
            found.eq_ignore_ascii_case(tag).then_some((&raw[..at], tag, after))
        })
    })?;
    let is_in_string = before.trim_end().ends_with(['"', '\'', '`', '“']);
    let content = match tag {
        // A line of stderr keeps its indentation and its quotes.
        STDERR if !is_in_string => after.strip_prefix(' ').unwrap_or(after),
        _ if is_in_string || after.contains('"') => without_string_end(after).trim(),
        _ => after.trim_end().trim_end_matches(" */").trim_end_matches('`').trim(),
    };
    let before = unquote(before);
    let is_opening = before.is_empty() || before.ends_with([':', '：']);
    // Prose may mention a tag, but does not go on with numbers.
    let is_prose = tag == INPUT && !content.split_whitespace().take(1).all(is_data);
    (is_opening || placing == Placing::Anywhere && !is_prose).then_some((tag, content))
}
