//! The boulder-interception pass: given a winning plan, what is the best use of this turn?
//!
//! Indy (@) and a rock (A) move one room a turn, and would meet in column 2 of row 4. Only the rooms
//! in brackets can be rotated.
//!
//! ```text
//!      0   1   2   3   4   5   6
//! 0            @
//! 1            |
//! 2            |
//! 3            |
//! 4    ---[-]--+--[-]-----[-]--A
//! 5           exit
//! ```
//!
//! The plan "WAIT, WAIT, 3 4 LEFT" wins. But a new rock may appear at the left end on the third turn,
//! and one command cannot stop both. So the pass plays `5 4 LEFT` now, which blocks A at its first
//! rotatable room and keeps that turn free. The pass has four steps:
//!
//! 1. List the candidates: rotations that stop a rock early (`blocks`), the plan's own, and `WAIT`.
//! 2. Drop those that give up the win. The `Shortlist` does both steps, one candidate at a time.
//! 3. Score the rest. A `Trial` counts how many random samples of rocks to come (`futures`) each loses.
//! 4. Choose the first that loses the fewest. One that no new rock threatens is chosen at once.
//!
//! A `Ghost` is an imagined rock, at one entrance on one turn. A `Line` is a winning plan together
//! with its *threats*: the ghosts that would spoil it.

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

/// Chooses this turn's command, and a win that begins with it. Without a choice, `line` is kept.
///
/// A line is *safe* if a win is left after any one ghost that can be beaten at all. If `line` is
/// safe, so is the result. A line without threats always is.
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
        here.budget.with_share(2, || Trial::begin(futures, here, &first, nodes));
    shortlist.add_rescues(rescues);

    // Turns a scored candidate into a choice, unless that would give up a safe plan.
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
    use crate::game::{Playout, Side};
    use crate::referee::Level;
    use crate::text::parse_command;

    #[test]
    fn the_example_is_played_as_the_header_says() {
        let shaft = [0, 0, -3, 0, 0, 0, 0];
        let rooms = [shaft, shaft, shaft, shaft, [-2, 2, -1, 2, -2, 2, -2], shaft];
        let empty = || Level::builder(&rooms).unwrap().start(2, 0, Side::Top).exit(2);
        let example = || empty().rock(6, 4, Side::Right, 0);
        let calm = example().build().unwrap();
        let ambush = example().rock(0, 4, Side::Left, 2).build().unwrap();
        let wins = |level: &Level, plan: [&str; 3]| {
            let plan = plan.map(|command| parse_command(command).unwrap());
            Playout::new(&level.opening(), &plan, &level.arrivals[1..]).wins()
        };
        assert!(wins(&calm, ["WAIT", "WAIT", "3 4 LEFT"]));
        assert!(!wins(&ambush, ["WAIT", "WAIT", "3 4 LEFT"]));
        assert!(wins(&ambush, ["5 4 LEFT", "WAIT", "1 4 LEFT"]));
        assert_eq!(Bot::default().decide(&calm.opening()).command.to_string(), "5 4 LEFT");
    }
}
