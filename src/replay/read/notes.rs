//! Gives each turn the other lines that a paste has between its input and the next.

use super::tags::{Placing, Tag, after_heading, console_answers, tagged};
use crate::referee::{Excerpt, Turn};
use crate::text::unquote;

/// `first_lines` has the number of each turn's first line. What stands above the grid is a title,
/// unless it is known to be `stderr` or follows the console's heading.
pub fn attach(
    text: &str,
    placing: Placing,
    first_lines: &[usize],
    turns: &mut [Turn],
    stderr: bool,
) {
    let mut excerpts = Vec::from_iter(turns.iter().map(|_| Excerpt::default()));
    let mut has_begun = stderr;
    let mut answer = None;
    let mut shown_answers = console_answers(text).peekable();
    for (number, raw) in (1..).zip(text.lines()) {
        let excerpt = &mut excerpts[first_lines[1..].partition_point(|&first| first <= number)];
        let line = unquote(raw);
        let shown = shown_answers.next_if(|&(at, _)| at == number).filter(|_| answer.is_none());
        match tagged(raw, placing) {
            Some((Tag::Input, _)) => (has_begun, answer) = (true, None),
            Some((Tag::Answer, text)) => answer = Some(text),
            Some((Tag::Stderr, text)) => excerpt.push(text),
            Some((Tag::Failure, _)) => break,
            Some((Tag::NewRock, _)) => {}
            None if shown.is_some() => answer = shown.map(|(_, text)| text),
            None if after_heading(line) == Some("") => has_begun = true,
            // After an answer, the console repeats it and counts the turn.
            None if !stderr
                && answer.is_some_and(|answer| line == answer || line.parse::<u16>().is_ok()) => {}
            None if !has_begun || line.is_empty() => {}
            None if raw.trim_start().starts_with(['>', '"']) => excerpt.push(line),
            None => excerpt.push(raw),
        }
    }
    for (turn, excerpt) in turns.iter_mut().zip(excerpts) {
        turn.stderr = excerpt.into_lines();
    }
}
