//! What a paste says of a bot that stopped answering.

use super::console::heading;
use super::paste::Paste;
use super::tags::{Placing, Tag, tagged};
use crate::referee::Failure;
use crate::text::unquote;

#[derive(Clone)]
pub struct Silence {
    pub failure: Failure,
    /// Whether it is about the turn of the last `[out]`, which then came too late to count.
    pub voids_answer: bool,
    /// The number of the line in which the site says so.
    pub line: Option<usize>,
}

/// Reads our referee's word, or the site's line, from what follows the last input or answer.
pub fn in_paste(text: &str, paste: &Paste, placing: Placing) -> Option<Silence> {
    let is_heading = |line: &str| line.ends_with([':', '：']);
    let is_counter = |line: &str| line.parse::<u16>().is_ok();
    let earlier = text.lines().take(paste.last_tag()).map(unquote);
    // Without the console's headings, only a line unlike the bot's earlier ones can be the site's.
    let mut is_site_speaking = !earlier
        .skip(paste.inputs.first().map_or(0, |line| line.number))
        .any(|line| is_heading(line) || says_timeout(line));
    let mut counters = 0;
    let mut is_next_turn = false;
    for (number, raw) in (1..).zip(text.lines()).skip(paste.last_tag()) {
        let line = unquote(raw);
        match tagged(raw, placing) {
            Some((Tag::Failure, why)) => {
                return Failure::read(why).map(|failure| Silence {
                    failure,
                    voids_answer: false,
                    line: None,
                });
            }
            Some(_) => continue,
            None if line.is_empty() => continue,
            None => {}
        }
        let is_timeout = is_site_speaking && says_timeout(line)
            || heading(line).is_some_and(|(_, rest)| says_timeout(rest))
            || line.to_lowercase().contains("in due time");
        if is_timeout {
            return Some(Silence {
                failure: Failure::TimedOut(None),
                voids_answer: !is_next_turn,
                line: Some(number),
            });
        }
        // The console ends each turn with its number and the count of turns.
        counters = if is_counter(line) { counters + 1 } else { 0 };
        is_next_turn |= is_site_speaking && counters == 2;
        is_site_speaking |= is_heading(line);
    }
    None
}

/// All the site's wordings that we know begin so.
pub fn says_timeout(line: &str) -> bool {
    let line = line.trim_start().trim_start_matches("¤RED¤");
    line.get(..7).is_some_and(|start| start.eq_ignore_ascii_case("timeout"))
}
