//! The boulder-interception pass: given a winning line, what is this turn best spent on?
//!
//! The candidates begin with blocking each rock, and each threatening lane, at its first rotatable
//! room. One that gives up the win, or the safe line, is dropped. Of the others, the first that
//! loses the fewest sampled futures is played. Whatever saves a lost future is a candidate too.

mod blocks;
mod futures;
mod trial;

pub use futures::{Forecast, LONGEST_BURST};
pub use trial::Risk;

use super::safety::{Analysis, Candidates, Line, safe_sequel};
use blocks::blocks;
use futures::draw_futures;
use trial::{Sifting, Trial};

/// The nodes for each search, by turn of the line. A future that takes longer to win counts as
/// lost: a close call is no safety either.
const NODES_PER_TURN: u64 = 30;

pub struct Choice {
    pub line: Line,
    /// Its first command's, if that was measured.
    pub risk: Option<Risk>,
}

/// If `line` is safe, so is the choice.
pub fn intercept(here: &mut Analysis, line: &Line, is_safe: bool, forecast: &Forecast) -> Choice {
    let nodes = line.nodes(NODES_PER_TURN);
    let mut candidates = Candidates::new(here.state, blocks(here, line), &line.plan);
    let (mut trial, mut rescues) = (None::<Trial>, Vec::new());
    let mut best = Choice { line: line.clone(), risk: None };
    while let Some(command) = candidates.pop() {
        if here.budget.left() == 0 || best.risk.is_some_and(|risk| risk.lost == 0) {
            break;
        }
        let Some(tried) = line.starting_with(command, here, nodes) else { continue };
        // A rotation that is neither needed nor removes a threat must earn its turn by a future.
        let tried = match tried.without_idle_start(here).filter(|_| !rescues.contains(&command)) {
            Some(plainer) if command == line.plan[0] => plainer,
            Some(_) => continue,
            None => tried,
        };
        if tried.threats.without(forecast.unbeatable).is_empty() {
            return Choice { line: tried, risk: None };
        }
        let risk = if let Some(trial) = &mut trial {
            trial.risk_below(best.risk, here, &tried)
        } else {
            let futures = draw_futures(forecast, line, here.entrances.len());
            // The other candidates need the rest of the budget.
            let Sifting { sifted, risk, rescues: found } =
                here.budget.with_half(|| Trial::sift(futures, here, &tried, nodes));
            (trial, rescues) = (Some(sifted), found);
            candidates.add_first(&rescues);
            Some(risk)
        };
        // A count that the budget cut short says nothing.
        if risk.is_none() || here.budget.left() == 0 {
            continue;
        }
        if !is_safe || tried.plan == line.plan {
            best = Choice { line: tried, risk };
        } else if let Some(line) = safe_sequel(here, &tried, forecast.unbeatable) {
            best = Choice { line, risk };
        }
    }
    best
}
