//! Gives each turn the other lines that a paste has between its input and the next: the bot's apart
//! from the site's.

use super::console::{Section, heading};
use super::tags::{Placing, Tag, tagged};
use crate::referee::{Excerpt, Turn};
use crate::text::unquote;

/// `first_lines` has the number of each turn's first line. What stands above the grid is a title,
/// unless it follows one of the console's headings. The line `verdict` is known to be the site's.
pub fn attach(
    text: &str,
    placing: Placing,
    first_lines: &[usize],
    turns: &mut [Turn],
    verdict: Option<usize>,
) {
    let mut excerpts =
        Vec::from_iter(turns.iter().map(|_| [Excerpt::default(), Excerpt::default()]));
    let (mut section, mut has_headings) = (None, false);
    // The turn's answer, which the console repeats before it counts the turn.
    let mut answer = None;
    for (number, raw) in (1..).zip(text.lines()) {
        let [bots, sites] =
            &mut excerpts[first_lines[1..].partition_point(|&first| first <= number)];
        let mut line = unquote(raw);
        if let Some((tag, text)) = tagged(raw, placing) {
            section = Some(Section::Stderr);
            match tag {
                Tag::Input => answer = None,
                Tag::Answer => answer = Some(text),
                Tag::Stderr => bots.push(text),
                Tag::Failure => break,
                Tag::NewRock => {}
            }
            continue;
        }
        let opened = heading(line);
        if let Some((opened, rest)) = opened {
            (section, line, has_headings) = (Some(opened), rest, true);
        }
        let is_counter = line.parse::<u16>().is_ok();
        match section {
            _ if verdict == Some(number) => sites.push(line),
            Some(Section::Site) if !is_counter => sites.push(line),
            Some(Section::Stderr)
                if !has_headings && answer.is_some_and(|answer| line == answer || is_counter) => {}
            Some(Section::Stderr)
                if opened.is_some()
                    || line.is_empty()
                    || raw.trim_start().starts_with(['>', '"']) =>
            {
                bots.push(line)
            }
            Some(Section::Stderr) => bots.push(raw),
            _ => {}
        }
    }
    for (turn, excerpts) in turns.iter_mut().zip(excerpts) {
        [turn.stderr, turn.site_words] = excerpts.map(Excerpt::into_lines);
    }
}
