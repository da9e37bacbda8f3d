//! Randomised restarts. A search order that wins at once on one level gets lost in a huge subtree
//! on another. So the DFS is restarted with new strategies and a growing node limit, until it finds
//! a plan or a complete pass proves that there is none.

use super::board::RockSet;
use super::budget::Budget;
use super::dfs::{Search, Strategy};
use super::query::{Plan, Query, Verdict};
use crate::game::{Arrival, State};

/// The node limit of the first pass. Each later pass gets a sixteenth more.
const FIRST_PASS_NODES: u64 = 1000;

/// Searches for a win within `nodes`, knowing of the `arrivals`. Their turns count from `state`,
/// so each is 1 or more.
pub fn solve(state: &State, arrivals: &[Arrival], nodes: u64) -> Verdict {
    let mut arrivals = arrivals.to_vec();
    arrivals.sort();
    let query = Query { arrivals: &arrivals, ..Query::default() };
    Search::new(state, &Budget::of_nodes(nodes)).solve(query, nodes)
}

impl Search<'_> {
    /// Answers the query within `nodes` nodes. `Impossible` is a proof.
    pub fn solve(&mut self, query: Query, nodes: u64) -> Verdict {
        let end = self.budget.spent() + nodes;
        let mut strategy = Strategy::default();
        let mut pass_nodes = FIRST_PASS_NODES;
        for pass in 1.. {
            let left = end.saturating_sub(self.budget.spent()).min(self.budget.left());
            if left == 0 {
                break;
            }
            match self.dfs(query, strategy, pass_nodes.min(left)) {
                Verdict::Impossible if strategy.suspects != RockSet::MAX => {}
                Verdict::Unknown => {}
                verdict => return verdict,
            }
            strategy = self.random_strategy(pass);
            pass_nodes += pass_nodes / 16;
        }
        Verdict::Unknown
    }

    /// A single pass, which is quick to give up and proves nothing.
    pub fn attempt(&mut self, query: Query, nodes: u64) -> Option<Plan> {
        self.dfs(query, Strategy::default(), nodes).plan()
    }

    /// Successive passes suspect all of the rocks, half, a quarter, and none.
    fn random_strategy(&mut self, pass: usize) -> Strategy {
        let suspects = match pass % 4 {
            1 => RockSet::MAX,
            2 => self.rng.bits(),
            3 => self.rng.bits() & self.rng.bits(),
            _ => 0,
        };
        let diverted_first = match pass % 3 {
            1 => 0,
            2 => self.rng.bits(),
            _ => self.rng.bits() | self.rng.bits(),
        };
        Strategy { suspects, diverted_first, shuffles_routes: pass > 1 }
    }

    /// The longest-lived plan that the budget finds, or `best` if none outlives that.
    pub fn longest_survival(&mut self, mut best: Plan) -> Plan {
        loop {
            let query = Query { survive: Some(best.len() + 1), ..Query::default() };
            match self.solve(query, self.budget.left()).plan() {
                Some(plan) if plan.len() > best.len() => best = plan,
                // A plan that is no longer than `best` has reached the exit.
                found => return found.unwrap_or(best),
            }
        }
    }
}
