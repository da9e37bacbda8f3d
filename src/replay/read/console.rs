//! The IDE's console, which puts a turn's stderr, its stdout and the site's messages under headings.
//! It ends each turn with two counters: the turn's number and the count of turns.

use super::tags::{Placing, tagged};
use crate::referee::{ANSWER, Excerpt, FAILURE, INPUT, STDERR, Turn};
use crate::text::{numbered_lines, unquote};

#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Stderr,
    Stdout,
    Site,
}

/// The section that this line opens, in English or in French, and the rest of the line.
pub fn heading(line: &str) -> Option<(Section, &str)> {
    let (name, rest) = line.split_once(':')?;
    let words = Vec::from_iter(name.split_whitespace().take(5));
    let section = match &words.join(" ").to_ascii_lowercase()[..] {
        "standard error stream" | "sortie d'erreur" => Section::Stderr,
        "standard output stream" | "sortie standard" => Section::Stdout,
        "game information" | "informations" | "informations sur la partie" => Section::Site,
        _ => return None,
    };
    Some((section, rest.trim()))
}

pub fn is_counter(line: &str) -> bool {
    line.parse::<u16>().is_ok()
}

/// Each answer that stands beside or just below a heading for stdout, with its line number.
pub fn console_answers(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut is_due = false;
    numbered_lines(text).filter_map(move |(number, line)| {
        let opened = heading(line);
        match (std::mem::replace(&mut is_due, opened == Some((Section::Stdout, ""))), opened) {
            (_, Some((Section::Stdout, beside))) if !beside.is_empty() => Some((number, beside)),
            (true, None) if tagged(line, Placing::Opening).is_none() => Some((number, line)),
            _ => None,
        }
    })
}

/// Gives each turn the bot's stderr and the site's messages, from between its input and the next.
///
/// `first_lines` has the number of each turn's first line, and `timeout_line` that of the site's
/// timeout message. What stands above the grid is a title, unless it follows a heading.
pub fn attach_messages(
    text: &str,
    placing: Placing,
    first_lines: &[usize],
    timeout_line: Option<usize>,
    turns: &mut [Turn],
) {
    let mut excerpts = Vec::from_iter(turns.iter().map(|_| <[Excerpt; 2]>::default()));
    let (mut section, mut has_headings, mut answer) = (None, false, None);
    for (number, raw) in (1..).zip(text.lines()) {
        let [stderr, site] =
            &mut excerpts[first_lines[1..].partition_point(|&first| first <= number)];
        if let Some((tag, text)) = tagged(raw, placing) {
            section = Some(Section::Stderr);
            match tag {
                INPUT => answer = None,
                ANSWER => answer = Some(text),
                STDERR => stderr.push(text),
                FAILURE => break,
                _ => {}
            }
            continue;
        }
        let mut line = unquote(raw);
        // The bot's own indentation is kept, unless it cannot be told from quoting.
        let mut indented =
            if line.is_empty() || raw.trim_start().starts_with(['>', '"']) { line } else { raw };
        if let Some((opened, rest)) = heading(line) {
            (section, line, indented, has_headings) = (Some(opened), rest, rest, true);
        }
        // In a language whose headings we do not know, stdout and the counters look like stderr.
        let is_console_echo =
            !has_headings && answer.is_some_and(|answer| line == answer || is_counter(line));
        match section {
            _ if timeout_line == Some(number) => site.push(line),
            _ if timeout_line.is_some_and(|timeout| number > timeout) && is_counter(line) => {}
            Some(Section::Site) if !is_counter(line) => site.push(line),
            Some(Section::Stderr) if !is_console_echo => stderr.push(indented),
            _ => {}
        }
    }
    for (turn, excerpts) in turns.iter_mut().zip(excerpts) {
        [turn.stderr, turn.site_words] = excerpts.map(Excerpt::into_lines);
    }
}
