//! Turns single DFS passes into answers.
//!
//! Any one order is lost in a huge subtree on some levels, and finds the win at once on others. So
//! the planner restarts in new orders, with a growing node limit, until a pass finds a plan or a
//! complete pass proves that there is none.

use super::board::{RockSet, Turn};
use super::budget::Budget;
use super::dfs::{Order, Query, Search, Verdict};
use super::schedule::Plan;
use crate::game::{Arrival, State};

/// The node limit of the first pass. Each later pass gets a sixteenth more.
const FIRST_PASS_NODES: u64 = 1000;

/// Searches for commands that win from `state`, within `nodes` search nodes.
///
/// `arrivals` are rocks that are known to come. Their turns count from `state`, which is turn 0,
/// so each is 1 or more.
pub fn solve(state: &State, arrivals: &[Arrival], nodes: u64) -> Verdict {
    let mut arrivals = arrivals.to_vec();
    arrivals.sort();
    let query = Query { arrivals: &arrivals, ..Query::default() };
    Search::new(state, Budget::of_nodes(nodes)).solve(query, nodes)
}

impl Search {
    /// Last turn's plan if it still wins, or else a new one.
    pub fn keep_or_find_win(&mut self, last_plan: &Plan) -> Verdict {
        let kept = Query { script: last_plan, ..Query::default() };
        match self.dfs(kept, Order::default(), self.budget.left() / 8) {
            Verdict::Found(plan) => Verdict::Found(plan),
            _ => self.solve(Query::default(), self.budget.left()),
        }
    }

    /// Answers the query within `nodes` nodes. `Impossible` is a proof.
    pub fn solve(&mut self, query: Query, nodes: u64) -> Verdict {
        let end = self.budget.spent() + nodes;
        let mut order = Order::default();
        let mut pass_nodes = FIRST_PASS_NODES;
        for pass in 1.. {
            let left = end.saturating_sub(self.budget.spent());
            if left.min(self.budget.left()) == 0 {
                break;
            }
            match self.dfs(query, order, pass_nodes.min(left)) {
                Verdict::Found(plan) => return Verdict::Found(plan),
                Verdict::Impossible if order.suspects == RockSet::MAX => {
                    return Verdict::Impossible;
                }
                Verdict::Impossible | Verdict::Unknown => {}
            }
            order = self.random_order(pass);
            pass_nodes += pass_nodes / 16;
        }
        Verdict::Unknown
    }

    /// Suspects all rocks, half, a quarter or none, by turns.
    fn random_order(&mut self, pass: usize) -> Order {
        let suspects = match pass % 4 {
            1 => RockSet::MAX,
            2 => self.rng.bits(),
            3 => self.rng.bits() & self.rng.bits(),
            _ => 0,
        };
        let eager = match pass % 3 {
            1 => 0,
            2 => self.rng.bits(),
            _ => self.rng.bits() | self.rng.bits(),
        };
        Order { suspects, eager, wander: pass > 1 }
    }

    /// The longest-lived plan that the budget finds. It is empty if this turn is Indy's last.
    pub fn longest_survival(&mut self, last_plan: &Plan) -> Plan {
        let mut best = Plan::new();
        // Last turn's plan is a head start, if it still holds.
        let mut script = last_plan.as_slice();
        loop {
            let query = Query {
                script,
                survive: Some(script.len().max(best.len() + 1) as Turn),
                ..Query::default()
            };
            match self.solve(query, self.budget.left()).plan() {
                Some(plan) if self.has_reached_exit() => return plan,
                Some(plan) if plan.len() > best.len() => best = plan,
                _ if script.is_empty() => return best,
                _ => {}
            }
            script = &[];
        }
    }
}
