//! The trial, in which every candidate meets the same futures.

use super::futures::Future;
use crate::bot::safety::{Analysis, Ghosts, Line};
use crate::bot::search::{Plan, Query};
use crate::game::{Arrival, Command, MAX_ROCKS};
use smallvec::SmallVec;

/// How a command fared against sampled futures that some command wins. Less is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Risk {
    /// The futures against which no win was found after it.
    pub lost: usize,
    /// All that were tried.
    pub futures: usize,
}

pub struct Trial {
    /// The hard ones come first, to be done sooner with a poor candidate.
    futures: Vec<Future>,
    /// For each search.
    nodes: u64,
}

/// What the first candidate shows.
pub struct Sifting {
    pub sifted: Trial,
    pub risk: Risk,
    /// For each future that it loses, a command that does not.
    pub rescues: Vec<Command>,
}

impl Trial {
    /// Tries the first candidate. Drops the futures that no command wins, and those that the
    /// budget does not reach.
    pub fn sift(futures: Vec<Future>, here: &mut Analysis, line: &Line, nodes: u64) -> Sifting {
        let mut defence = Defence::new(line, nodes);
        let (mut lost, mut won, mut rescues) = (Vec::new(), Vec::new(), Vec::new());
        for future in futures {
            if here.budget.left() == 0 {
                break;
            } else if defence.beats(&future, here) {
                won.push(future);
            } else if let Some(rescue) = attempt(here, None, &future, nodes) {
                rescues.push(rescue[0]);
                lost.push(future);
            }
        }
        let risk = Risk { lost: lost.len(), futures: lost.len() + won.len() };
        lost.append(&mut won);
        Sifting { sifted: Trial { futures: lost, nodes }, risk, rescues }
    }

    /// The risk of the line's first command, if that is less than the `best` so far.
    pub fn risk_below(
        &mut self,
        best: Option<Risk>,
        here: &mut Analysis,
        line: &Line,
    ) -> Option<Risk> {
        let mut defence = Defence::new(line, self.nodes);
        let mut risk = Risk { lost: 0, futures: self.futures.len() };
        for next in 0..self.futures.len() {
            if !defence.beats(&self.futures[next], here) {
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

/// The lines found so far that begin with one command. Most futures threaten none of some line.
struct Defence {
    first: Command,
    threats: Vec<Ghosts>,
    nodes: u64,
}

impl Defence {
    fn new(line: &Line, nodes: u64) -> Defence {
        Defence { first: line.plan[0], threats: vec![line.threats.clone()], nodes }
    }

    fn beats(&mut self, future: &Future, here: &mut Analysis) -> bool {
        if self.threats.iter().any(|threats| !future.iter().any(|&ghost| threats.contains(ghost))) {
            return true;
        }
        let Some(plan) = attempt(here, Some(self.first), future, self.nodes) else { return false };
        self.threats.extend(Line::play(here, plan).map(|line| line.threats));
        true
    }
}

/// A quick search for a win after the `first` command, by a player who knows the future.
fn attempt(
    here: &mut Analysis,
    first: Option<Command>,
    future: &Future,
    nodes: u64,
) -> Option<Plan> {
    let arrivals: SmallVec<[Arrival; MAX_ROCKS]> =
        future.iter().map(|ghost| ghost.arrival(here.entrances)).collect();
    here.search().attempt(Query { first, arrivals: &arrivals, survive: None }, nodes)
}
