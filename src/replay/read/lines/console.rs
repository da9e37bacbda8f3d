//! The IDE's console, which puts a turn's stderr, its stdout and the site's own words under headings.

use super::tags::{Placing, tagged};
use crate::text::numbered_lines;

#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Stderr,
    Stdout,
    Site,
}

pub const STDERR_HEADING: &str = "standard error stream";
pub const STDOUT_HEADING: &str = "standard output stream";
pub const SITE_HEADING: &str = "game information";

/// In English and in French.
const HEADINGS: [(&str, Section); 7] = [
    (STDERR_HEADING, Section::Stderr),
    ("sortie d'erreur", Section::Stderr),
    (STDOUT_HEADING, Section::Stdout),
    ("sortie standard", Section::Stdout),
    (SITE_HEADING, Section::Site),
    ("informations", Section::Site),
    ("informations sur la partie", Section::Site),
];

/// The section that this line opens, and the rest of the line.
pub fn heading(line: &str) -> Option<(Section, &str)> {
    let (name, rest) = line.split_once(':')?;
    let is_named = |heading: &str| {
        let mut words = name.split_whitespace();
        heading
            .split(' ')
            .all(|word| words.next().is_some_and(|said| said.eq_ignore_ascii_case(word)))
            && words.next().is_none()
    };
    HEADINGS
        .iter()
        .find(|(heading, _)| is_named(heading))
        .map(|&(_, section)| (section, rest.trim()))
}

/// Each answer that the console shows under its heading, and the number of its line.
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

/// The IDE cuts a long stderr in mid-line, and ends it so.
pub fn is_cut_by_ide(line: &str) -> bool {
    line.ends_with("...") || line.ends_with('…')
}
