//! The IDE cuts a turn's stderr if it is long, and input lines may be lost with it. The rules say
//! where Indy and the old rocks are, and the next turn shows which rocks were new.

use super::protocol::ProtocolLines;
use crate::bot::analysis::entrances;
use crate::game::{Episode, Grid, MAX_ROCKS, Mover, Reader, Rules, State, TextLine};
use crate::referee::{Turn, judge};
use itertools::Itertools;

pub const CUT_ADVICE: &str =
    "The IDE cuts a long stderr, so write the [in] lines first, or write less";
/// The most new rocks that are worked out from the next turn.
const MOST_UNLISTED: usize = 2;

/// A turn whose answer the console shows, but not all of its input.
pub struct CutTurn<'a> {
    pub lines: &'a [TextLine],
    pub answer: &'a TextLine,
    /// The input lines of the next turn.
    next_lines: &'a [TextLine],
}

impl<'a> CutTurn<'a> {
    /// `None` unless this `turn`, which begins after the line `after`, was cut.
    pub fn find(
        protocol: &'a ProtocolLines,
        turn: usize,
        after: usize,
        grid: &Grid,
        episode: Episode,
    ) -> Option<Self> {
        let answer = protocol.answers.get(turn).filter(|_| protocol.is_console)?;
        let next_answer = protocol.answers.get(turn + 1).map_or(usize::MAX, |next| next.number);
        let lines = protocol.inputs_between(after, answer.number);
        let next_lines = protocol.inputs_between(answer.number, next_answer);
        let mut reader = Reader::new(lines.iter().cloned());
        let error = reader.turn(grid, episode).err()?;
        (error.line > reader.last_number()).then_some(CutTurn { lines, answer, next_lines })
    }

    /// The state with the fewest new rocks that follows the turn `before` and fits these lines, if
    /// there is just one.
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

        // A new rock is listed one room further on in the next turn, or else it changed nothing.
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
