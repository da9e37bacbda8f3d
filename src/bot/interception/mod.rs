//! The boulder-interception pass: given a winning plan, what is the best use of this turn?
//!
//! Here Indy (@) and a rock (A) would meet in room (0, 4). Only the rooms in brackets can be rotated.
//!
//! ```text
//!      0   1   2   3   4
//! 0    @
//! 1    |
//! 2    |
//! 3    |
//! 4    +--[-]-----[-]--A
//! 5   exit
//! ```
//!
//! The plan "WAIT, WAIT, 1 4 LEFT" wins. But it wastes two spare turns, and a new rock may need the
//! third. So this pass plays `3 4 LEFT` now, which blocks the rock at its first rotatable room, and
//! with it every later rock from that entrance. It takes four steps:
//!
//! 1. List the candidates: such `blocks`, the plan's own rotations, and `WAIT`.
//! 2. Drop those that give up the win. The `Shortlist` does both, one candidate at a time.
//! 3. Score the rest. A `Trial` counts how many random samples of rocks to come (`futures`) each loses.
//! 4. Choose the first that loses the fewest. One that no new rock threatens is chosen at once.

mod blocks;
mod futures;
mod shortlist;
mod trial;

pub use futures::{Forecast, LONGEST_BURST};
pub use trial::Risk;

use super::analysis::{Analysis, Line};
use super::safety::safe_plan_after_first;
use futures::draw_futures;
use shortlist::Shortlist;
use trial::Trial;

/// The nodes that one search may use, for each turn of the plan. A future that takes more counts as
/// lost: the search knows its rocks in advance, so a win that it barely finds would be missed in play.
const NODES_PER_TURN: u64 = 30;

/// The plan to follow.
pub struct Choice {
    pub line: Line,
    /// The score of its first command. `None` if it was chosen without one.
    pub risk: Option<Risk>,
}

/// Chooses this turn's command, and a win that begins with it. If `line` is safe, so is that win.
pub fn intercept(here: &mut Analysis, line: &Line, is_safe: bool, forecast: &Forecast) -> Choice {
    let unscored = |line| Choice { line, risk: None };
    let is_unthreatened = |tried: &Line| tried.threats.without(forecast.unbeatable).is_empty();
    let nodes = line.nodes(NODES_PER_TURN);
    let mut shortlist = Shortlist::new(here, line, nodes);

    let Some(first) = shortlist.next_win(here) else { return unscored(line.clone()) };
    if is_unthreatened(&first) {
        return unscored(first);
    }

    // The first candidate sets the score to beat. It leaves half of the budget for the others.
    let futures = draw_futures(forecast, line, here.entrances.len());
    let (mut trial, risk, rescues) =
        here.budget.with_share(2, || Trial::of_first(futures, here, &first, nodes));
    shortlist.add_rescues(rescues);

    // A scored candidate may be chosen only if it does not give up a safe plan.
    let confirm = |here: &mut Analysis, tried: Line, risk: Risk| {
        // If the budget ran out, searches failed for that reason, and the score means nothing.
        if here.budget.left() == 0 {
            return None;
        }
        let needs_proof = is_safe && tried.plan != line.plan;
        let line = if needs_proof {
            safe_plan_after_first(here, &tried, forecast.unbeatable)?
        } else {
            tried
        };
        Some(Choice { line, risk: Some(risk) })
    };
    let mut best = confirm(here, first, risk).unwrap_or_else(|| unscored(line.clone()));

    while best.risk.is_none_or(|risk| risk.lost > 0) {
        let Some(rival) = shortlist.next_win(here) else { break };
        if is_unthreatened(&rival) {
            return unscored(rival);
        }
        if let Some(risk) = trial.score_if_better(here, &rival, best.risk) {
            best = confirm(here, rival, risk).unwrap_or(best);
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use crate::bot::Bot;
    use crate::game::Side;
    use crate::referee::Level;

    #[test]
    fn the_example_is_played_as_the_header_says() {
        let shaft = [-3, 0, 0, 0, 0];
        let rooms = [shaft, shaft, shaft, shaft, [-7, 2, -2, 2, -2], shaft];
        let level = Level::builder(&rooms).unwrap().rock(4, 4, Side::Right, 0).build().unwrap();
        assert_eq!(Bot::default().decide(&level.opening()).command.to_string(), "3 4 LEFT");
    }
}
