//! The boulder-interception pass: given a winning plan, the best use of this turn.
//!
//! Blocking the rocks in view and guarding against those to come are one choice. The candidates
//! are the plan's own rotations, and blocking each rock or threatening lane at its first rotatable
//! room. Those that give up the win are dropped. The rest are ranked by how many sampled futures
//! they leave unwinnable, so a harmless rock rolls on if it may destroy a later one. Whatever
//! saves a future that a candidate loses becomes a candidate too, which is how the bot changes
//! route. Ties go to the earlier candidate, and waiting comes last.

use super::anticipation::{Future, Threats, lane};
use super::board::Cell;
use super::dfs::{Query, Route, Search};
use super::schedule::Plan;
use crate::game::{Command, Mover, Passage, Spin, State};
use arrayvec::ArrayVec;

/// The nodes for each search, by turn that the plan has left. What takes longer to find
/// counts as lost: a close call is no safety either.
const NODES_PER_TURN: u64 = 30;

/// A winning plan, and how its first command fares against the sampled futures.
pub struct Choice {
    pub plan: Plan,
    /// The futures that it loses, of those that some command wins.
    pub lost: usize,
    pub futures: usize,
}

/// Chooses the plan to follow. `search` has just found `plan`, which wins.
pub fn intercept(search: &mut Search, state: &State, plan: Plan) -> Choice {
    let nodes = NODES_PER_TURN * (plan.len() as u64 + 10);
    let route = search.route();
    let threats = Threats::find(search, state, &route, nodes);
    let mut trial = Trial {
        futures: threats.futures(&mut search.rng),
        candidates: candidates(state, &plan, &route, &threats),
        search,
        nodes,
    };

    let mut fewest_lost = trial.futures.len() + 1;
    let mut best = plan.clone();
    let mut tried = 0;
    while tried < trial.candidates.len() && fewest_lost > 0 {
        let command = trial.candidates[tried];
        let is_new = !trial.candidates[..tried].contains(&command);
        tried += 1;
        let winning_plan = match command {
            _ if !is_new => None,
            _ if command == plan[0] => Some(plan.clone()),
            _ => trial.win(&[command], &Future::new()),
        };
        let Some(winning_plan) = winning_plan else {
            continue;
        };
        let lost = trial.futures_lost(command, fewest_lost);
        if trial.search.budget.left() == 0 {
            // The count is incomplete.
            break;
        }
        if lost < fewest_lost {
            (fewest_lost, best) = (lost, winning_plan);
        }
    }
    let futures = trial.futures.len();
    Choice { plan: best, lost: fewest_lost.min(futures), futures }
}

/// The commands worth trying, in order of preference.
fn candidates(state: &State, plan: &Plan, route: &Route, threats: &Threats) -> Vec<Command> {
    let is_rotation = |command: &Command| *command != Command::Wait;
    let rolling = |rock: &Mover| state.heading(*rock).is_some();
    let is_on_route = |command: &Command| match *command {
        Command::Rotate(pos, _) => route.contains(&Cell::at(pos)),
        Command::Wait => false,
    };
    // A block in Indy's way has to be undone, so it is tried only if it saves some future.
    let is_aside = |block: &Command| !is_on_route(block);
    let blocks = |rock| first_blocks(state, rock).into_iter().filter(is_aside);
    let due = plan.iter().copied().take(1).filter(is_on_route);
    due.chain(state.rocks.iter().copied().filter(rolling).flat_map(blocks))
        .chain(plan.iter().copied().filter(is_rotation))
        .chain(threats.entrances().flat_map(blocks))
        .chain([Command::Wait])
        .collect()
}

/// The commands that stop `rock` at the first room on its way where a quarter turn can.
fn first_blocks(state: &State, rock: Mover) -> ArrayVec<Command, 2> {
    let grid = &state.grid;
    let rolls_through = lane(grid, rock).filter(|&ahead| grid.next(ahead).is_some());
    let mut blocks = ArrayVec::new();
    for ahead in rolls_through.filter(|ahead| state.refusal(ahead.pos).is_none()) {
        let room = grid.room(ahead.pos);
        let same_both_ways = room.turned(Spin::Left) == room.turned(Spin::Right);
        for spin in [Spin::Left, Spin::Right] {
            let stops = !matches!(room.turned(spin).passage(ahead.side), Passage::Onward(_));
            if stops && (blocks.is_empty() || !same_both_ways) {
                blocks.push(Command::Rotate(ahead.pos, spin));
            }
        }
        if !blocks.is_empty() {
            break;
        }
    }
    blocks
}

/// Tries candidates against futures.
struct Trial<'a> {
    search: &'a mut Search,
    nodes: u64,
    futures: Vec<Future>,
    candidates: Vec<Command>,
}

impl Trial<'_> {
    fn win(&mut self, script: &[Command], arrivals: &Future) -> Option<Plan> {
        let query = Query { script, arrivals, survive: None };
        self.search.solve(query, self.nodes).plan()
    }

    /// How many futures `command` loses, counting no further than `enough`.
    fn futures_lost(&mut self, command: Command, enough: usize) -> usize {
        let (mut lost, mut next) = (0, 0);
        while next < self.futures.len() && lost < enough {
            let future = self.futures[next].clone();
            if self.win(&[command], &future).is_none() {
                let Some(rescue) = self.win(&[], &future) else {
                    // No command wins it, so it cannot tell the candidates apart.
                    self.futures.remove(next);
                    continue;
                };
                self.candidates.push(rescue[0]);
                // The hard futures go first, to be done sooner with the next poor candidate.
                self.futures.swap(lost, next);
                lost += 1;
            }
            next += 1;
        }
        lost
    }
}
