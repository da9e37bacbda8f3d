//! Scores each candidate command by how many of the sampled futures it loses.

use super::futures::Future;
use crate::bot::analysis::{Analysis, Ghosts, Line};
use crate::bot::search::{Plan, Query};
use crate::game::{Arrival, Command, MAX_ROCKS};
use smallvec::SmallVec;

/// How many sampled futures a command loses, of those that some command wins. Less is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Risk {
    /// The futures against which no win was found after it.
    pub lost: usize,
    /// The futures that were tried.
    pub futures: usize,
}

/// The futures on which all candidates are scored.
pub struct Trial {
    /// Those that a candidate has lost come first, so that a poor candidate fails early.
    futures: Vec<Future>,
    /// The node limit of each search.
    nodes: u64,
}

impl Trial {
    /// Scores the first candidate, and keeps for the others each future that some command wins.
    /// Also returns the rescues: a winning command for each future that this candidate loses.
    pub fn begin(
        futures: Vec<Future>,
        here: &mut Analysis,
        line: &Line,
        nodes: u64,
    ) -> (Trial, Risk, Vec<Command>) {
        let mut wins = KnownWins::new(line, nodes);
        let (mut won, mut lost, mut rescues) = (Vec::new(), Vec::new(), Vec::new());
        for future in futures {
            if here.budget.left() == 0 {
                break;
            } else if wins.beats(&future, here) {
                won.push(future);
            } else if let Some(rescue) = win_against(here, None, &future, nodes) {
                rescues.push(rescue[0]);
                lost.push(future);
            }
        }
        let risk = Risk { lost: lost.len(), futures: lost.len() + won.len() };
        lost.append(&mut won);
        (Trial { futures: lost, nodes }, risk, rescues)
    }

    /// Scores the plan's first command. Gives up as soon as that cannot beat the `best` score, or
    /// the budget runs out.
    pub fn score_if_better(
        &mut self,
        here: &mut Analysis,
        line: &Line,
        best: Option<Risk>,
    ) -> Option<Risk> {
        let mut wins = KnownWins::new(line, self.nodes);
        let mut risk = Risk { lost: 0, futures: self.futures.len() };
        for next in 0..self.futures.len() {
            if !wins.beats(&self.futures[next], here) {
                self.futures.swap(risk.lost, next);
                risk.lost += 1;
                if best.is_some_and(|best| risk >= best) || here.budget.left() == 0 {
                    return None;
                }
            }
        }
        Some(risk)
    }
}

/// The threats to each winning plan found so far that begins with one command. A future that holds
/// no threat to one of those plans is won without a search, and most are.
struct KnownWins {
    first: Command,
    threats: Vec<Ghosts>,
    nodes: u64,
}

impl KnownWins {
    fn new(line: &Line, nodes: u64) -> KnownWins {
        KnownWins { first: line.plan[0], threats: vec![line.threats.clone()], nodes }
    }

    fn beats(&mut self, future: &Future, here: &mut Analysis) -> bool {
        if self.threats.iter().any(|threats| !future.iter().any(|&ghost| threats.contains(ghost))) {
            return true;
        }
        let Some(plan) = win_against(here, Some(self.first), future, self.nodes) else {
            return false;
        };
        self.threats.extend(Line::play(here, plan).map(|line| line.threats));
        true
    }
}

/// A quick search for a win after the `first` command, by a player who knows the future.
fn win_against(
    here: &mut Analysis,
    first: Option<Command>,
    future: &Future,
    nodes: u64,
) -> Option<Plan> {
    let arrivals: SmallVec<[Arrival; MAX_ROCKS]> =
        future.iter().map(|ghost| ghost.arrival(here.entrances)).collect();
    here.search().attempt(Query { first, arrivals: &arrivals, survive: None }, nodes)
}
