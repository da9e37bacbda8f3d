//! What a text says about why the bot stopped answering.

use super::console::{heading, is_counter};
use super::protocol::ProtocolLines;
use super::tags::tagged;
use crate::referee::{FAILURE, Failure};
use crate::text::unquote;

#[derive(Clone)]
pub struct Silence {
    pub failure: Failure,
    /// Whether it is about the turn of the last `[out]`, which then came too late to count.
    pub voids_answer: bool,
    /// The number of the line that has the site's timeout message.
    pub line: Option<usize>,
}

/// Looks after the last input or answer for our referee's `[no-answer]` or the site's timeout message.
pub fn find_silence(text: &str, protocol: &ProtocolLines) -> Option<Silence> {
    // This accepts the headings of any language.
    let is_heading = |line: &str| line.ends_with([':', '：']);
    // A bot may print "Timeout" too. So that is the site's only under a heading or, in a text without
    // headings, if no earlier turn has such a line.
    let first_input = protocol.inputs.first().map_or(0, |line| line.number);
    let mut earlier = text.lines().take(protocol.last_tag()).skip(first_input).map(unquote);
    let mut is_site_speaking = !earlier.any(|line| is_heading(line) || says_timeout(line));
    let (mut counters, mut is_next_turn) = (0, false);
    for (number, raw) in (1..).zip(text.lines()).skip(protocol.last_tag()) {
        let line = unquote(raw);
        match tagged(raw, protocol.placing?) {
            Some((FAILURE, why)) => {
                let failure = Failure::read(why)?;
                return Some(Silence { failure, voids_answer: false, line: None });
            }
            None if !line.is_empty() => {}
            _ => continue,
        }
        if is_site_speaking && says_timeout(line)
            || heading(line).is_some_and(|(_, rest)| says_timeout(rest))
            || line.to_lowercase().contains("in due time")
        {
            let failure = Failure::TimedOut(None);
            return Some(Silence { failure, voids_answer: !is_next_turn, line: Some(number) });
        }
        counters = if is_counter(line) { counters + 1 } else { 0 };
        is_next_turn |= is_site_speaking && counters == 2;
        is_site_speaking |= is_heading(line);
    }
    None
}

/// All the site's timeout messages that we know begin with that word. `¤RED¤` is its colour markup.
pub fn says_timeout(line: &str) -> bool {
    let line = line.trim_start().trim_start_matches("¤RED¤");
    line.get(..7).is_some_and(|start| start.eq_ignore_ascii_case("timeout"))
}
