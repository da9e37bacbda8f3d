//! The boulder-interception pass: given a winning plan, what is the best use of this turn?
//!
//! The first candidates block a rock, or close a dangerous entrance, at its first rotatable room.
//! A candidate is dropped if it gives up the win, or a safe plan. The others are scored against the
//! same random samples of rocks to come ("futures"), and the first that loses the fewest is played.
//! A command that wins a future which the first candidate loses becomes a candidate too.

mod blocks;
mod futures;
mod trial;

pub use futures::{Forecast, LONGEST_BURST};
pub use trial::Risk;

use super::safety::{Analysis, Candidates, Line, safe_plan_after_first};
use blocks::blocks;
use futures::draw_futures;
use trial::Trial;

/// The nodes that one search may use, for each turn of the plan. A future that takes more counts as
/// lost: the search knows its rocks in advance, so a win that it barely finds would be missed in play.
const NODES_PER_TURN: u64 = 30;

/// Returns the plan to follow, and the risk of its first command if that was measured. If `line`
/// is safe, so is the result.
pub fn intercept(
    here: &mut Analysis,
    line: &Line,
    is_safe: bool,
    forecast: &Forecast,
) -> (Line, Option<Risk>) {
    let nodes = line.nodes(NODES_PER_TURN);
    let mut candidates = Candidates::new(here.state, blocks(here, line), &line.plan);
    let (mut trial, mut rescues) = (None::<Trial>, Vec::new());
    let (mut best, mut least_risk) = (line.clone(), None::<Risk>);
    while let Some(command) = candidates.pop() {
        if here.budget.left() == 0 || least_risk.is_some_and(|risk| risk.lost == 0) {
            break;
        }
        let Some(tried) = line.starting_with(command, here, nodes) else { continue };
        // Skip a rotation that the plan does not need and that removes no threat, unless it wins
        // a future that was lost.
        let tried = match tried.without_needless_start(here).filter(|_| !rescues.contains(&command))
        {
            Some(plainer) if command == line.plan[0] => plainer,
            Some(_) => continue,
            None => tried,
        };
        if tried.threats.without(forecast.unbeatable).is_empty() {
            return (tried, None);
        }
        let risk = if let Some(trial) = &mut trial {
            trial.risk_below(least_risk, here, &tried)
        } else {
            let futures = draw_futures(forecast, line, here.entrances.len());
            // Leave half of the budget for the other candidates.
            let trial = trial.insert(Trial::new(nodes));
            let risk;
            (risk, rescues) = here.budget.with_share(2, || trial.try_first(futures, here, &tried));
            candidates.add_first(&rescues);
            Some(risk)
        };
        // If the budget ran out, searches failed for that reason, and the risk means nothing.
        if risk.is_none() || here.budget.left() == 0 {
            continue;
        }
        if !is_safe || tried.plan == line.plan {
            (best, least_risk) = (tried, risk);
        } else if let Some(line) = safe_plan_after_first(here, &tried, forecast.unbeatable) {
            (best, least_risk) = (line, risk);
        }
    }
    (best, least_risk)
}
