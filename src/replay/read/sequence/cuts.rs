//! Restores a turn's input where the IDE cut it, from the rules and from what is left.

use crate::bot::entrances;
use crate::game::{Episode, MAX_ROCKS, Mover, Reader, Rules, State, TextLine};
use crate::referee::{Turn, judge};
use itertools::Itertools;

pub const ADVICE: &str = "The IDE cuts a long stderr, so write the [in] lines first, or write less";
/// The most new rocks that are worked out from the next turn.
const MOST_UNLISTED: usize = 2;

/// A turn whose input is not whole.
pub struct Remnant<'a> {
    pub lines: &'a [TextLine],
    pub answer: &'a TextLine,
    /// The input lines of the next turn.
    pub next_lines: &'a [TextLine],
}

impl Remnant<'_> {
    /// The one state that follows the turn `before` and fits these lines, if there is just one.
    pub fn restored(&self, before: &Turn, episode: Episode) -> Option<State> {
        let mut state = before.state.clone();
        judge(&mut state, before.answer.as_ref()?, &[], episode, Rules::default());
        let mut reader = Reader::new(self.lines.iter().cloned());
        if reader.peek().is_some() && reader.indy(&state.grid).ok()? != state.indy {
            return None;
        }
        let count = reader.number("", MAX_ROCKS as i16).ok().map(|count| count as usize);
        for rock in std::iter::from_fn(|| reader.indy(&state.grid).ok()) {
            if !state.rocks.contains(&rock) {
                state.rocks.push(rock);
            }
        }
        let open = if episode.has_commands() { entrances(&state.grid) } else { Vec::new() };
        let unlisted = count.map(|count| count.checked_sub(state.rocks.len()));
        let sizes = match unlisted {
            Some(Some(0)) => return Some(state),
            None if open.is_empty() => return Some(state),
            Some(unlisted) => unlisted?..=unlisted?.min(MOST_UNLISTED),
            None => 0..=MOST_UNLISTED,
        };

        // A rock that came unseen has rolled on by the next turn, or else has changed nothing.
        let (_, mut seen) =
            Reader::new(self.next_lines.iter().cloned()).turn(&state.grid, episode).ok()?;
        seen.retain(|rock| !state.grid.is_from_outside(*rock));
        let answer = episode.read_answer(&self.answer.text.to_ascii_uppercase());
        let with = |new: Vec<Mover>| State {
            rocks: state.rocks.iter().copied().chain(new).collect(),
            ..state.clone()
        };
        let fits = |candidate: &State| {
            let mut next = candidate.clone();
            judge(&mut next, &answer, &[], episode, Rules::default());
            next.rocks.iter().sorted().eq(seen.iter().sorted())
        };
        let fitting =
            |size| open.iter().copied().combinations(size).map(with).filter(fits).collect_vec();
        sizes.map(fitting).find(|states| !states.is_empty())?.into_iter().exactly_one().ok()
    }
}
