//! The boulder-interception pass: given a winning line, the best use of this turn.
//!
//! The candidates begin with blocking each rock, and each threatening lane, at its first rotatable
//! room. One that gives up the win, or the safe line, is dropped. Of the others, the first that
//! loses the fewest sampled futures is played. Whatever saves a lost future is a candidate too.

use super::*;

// The nodes for each search, by turn of the line. A future that takes longer to win counts as
// lost: a close call is no safety either.
const NODES_PER_TURN: u64 = 30;

// Giving up a fair rock counts for more than all the futures, which may miss it.
const SACRIFICE: usize = 1 << 16;

/// The line to follow, and its first command's risk if that was measured.
pub fn intercept(
    bot: &Bot,
    here: &mut Position,
    line: &Line,
    is_safe: bool,
) -> (Line, Option<Risk>) {
    let (nodes, unfair) = (line.nodes(NODES_PER_TURN), &bot.unfair.ghosts);
    let mut candidates = Candidates::new(here, line);
    let mut trial = None;
    let (mut best, mut least_cost) = ((line.clone(), None), usize::MAX);
    while let Some(command) = candidates.pop().filter(|_| least_cost > 0 && here.budget.left() > 0)
    {
        let Some(tried) = here.line_with(command, line, nodes) else { continue };
        if tried.threats.without(unfair).is_empty() {
            return (tried, None);
        }
        let gives_up = !is_safe && gives_up_a_rock(here, &tried, unfair, &mut candidates);
        let cost = SACRIFICE * usize::from(gives_up);
        let enough = least_cost.saturating_sub(cost);
        let new_trial =
            || Trial { futures: futures(bot, here, line, nodes), is_sifted: false, nodes };
        let trial = trial.get_or_insert_with(new_trial);
        let lost = trial.futures_lost(here, &tried, enough, &mut candidates);
        // A count that the budget cut short says nothing.
        if lost >= enough || here.budget.left() == 0 {
            continue;
        }
        let needs_proof = is_safe && command != line.plan[0];
        if let Some(kept) =
            if needs_proof { safe_sequel(here, &tried, unfair) } else { Some(tried) }
        {
            best = (kept, Some(Risk { lost, futures: trial.futures.len() }));
            least_cost = cost + lost;
        }
    }
    best
}

/// Tries candidates against the same futures.
struct Trial {
    futures: Vec<Future>,
    // Whether the list is final. The first candidate's count drops the futures that no command
    // wins, and those that half of the budget does not reach.
    is_sifted: bool,
    nodes: u64,
}

impl Trial {
    /// How many futures the line's first command loses, counting no further than `enough`.
    fn futures_lost(
        &mut self,
        here: &mut Position,
        line: &Line,
        enough: usize,
        candidates: &mut Candidates,
    ) -> usize {
        let first = Some(line.plan[0]);
        let mut known = vec![line.threats.clone()];
        let (mut lost, mut next) = (0, 0);
        let for_the_others = if self.is_sifted { 0 } else { here.budget.left() / 2 };
        while next < self.futures.len() && lost < enough && here.budget.left() > for_the_others {
            let future = &self.futures[next];
            let beats_it = |threats: &Ghosts| !future.iter().any(|&ghost| threats.contains(ghost));
            if !known.iter().any(beats_it) {
                if let Some(plan) = here.attempt(first, future, self.nodes).plan() {
                    known.extend(Line::play(here, plan).map(|line| line.threats));
                } else {
                    if !self.is_sifted {
                        let Some(rescue) = here.attempt(None, future, self.nodes).plan() else {
                            self.futures.swap_remove(next);
                            continue;
                        };
                        candidates.add_first(&rescue[..1]);
                    }
                    // The hard futures go first, to be done sooner with the next poor candidate.
                    self.futures.swap(lost, next);
                    lost += 1;
                }
            }
            next += 1;
        }
        if !self.is_sifted {
            self.futures.truncate(next);
            self.is_sifted = true;
        }
        lost
    }
}
