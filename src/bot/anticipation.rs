//! Guesses at the rocks that have not appeared yet.
//!
//! Rocks come in through locked, open border rooms, and levels time them to meet Indy. So for each
//! of his routes we follow every such entrance's lane to where it joins the route, and work out
//! when a rock would have to start to be there with him. A future is a random choice of those
//! threats, each as a short burst of rocks at about that time.

use super::board::Cell;
use super::dfs::{Order, Query, Route, Search};
use super::rng::Rng;
use crate::game::{Arrival, Grid, MAX_ROCKS, Mover, Side, State};
use smallvec::SmallVec;
use std::iter::successors;

/// Searches in random order that look for other routes than the plan's.
const ROUTE_PROBES: usize = 6;
/// How many futures are drawn each turn.
const FUTURES: usize = 48;
/// The chance that a threat comes true in a future.
const THREAT_PERCENT: usize = 60;
/// The turn of a burst's first rock, relative to a direct hit. One that runs just ahead of Indy is
/// dangerous too, since it keeps his rooms from being turned.
const BURST_STARTS: [isize; 6] = [-1, -1, 0, 0, 0, 1];
const LONGEST_BURST: usize = 3;

/// Rocks that may come, sorted by turn.
pub type Future = SmallVec<[Arrival; MAX_ROCKS]>;

#[derive(Clone, Copy)]
struct Threat {
    entrance: Mover,
    /// The turn on which a rock must appear there to hit Indy. It may be just past.
    turn: isize,
}

/// The threats to each of Indy's routes, shortest route first.
pub struct Threats(Vec<Vec<Threat>>);

impl Threats {
    /// `planned` is the plan's route. Each search for another may take `nodes`.
    pub fn find(search: &mut Search, state: &State, planned: &Route, nodes: u64) -> Threats {
        let grid = &state.grid;
        let entrances = open_entrances(search, state);
        if entrances.is_empty() {
            return Threats(Vec::new());
        }
        let mut routes = vec![planned.clone()];
        let wander = Order { wander: true, ..Order::default() };
        for _ in 0..ROUTE_PROBES {
            let found = search.dfs(Query::default(), wander, nodes).plan();
            let route = found.map(|_| search.route());
            routes.extend(route.filter(|route| !routes.contains(route)));
        }
        routes.sort_by_key(Route::len);
        let threats_to = |route| {
            let threats = entrances.iter().flat_map(|&rock| threat(grid, rock, route));
            threats.collect()
        };
        Threats(routes.iter().map(threats_to).collect())
    }

    /// The entrances that threaten some route, the most urgent first.
    pub fn entrances(&self) -> impl Iterator<Item = Mover> {
        let mut threats = self.0.concat();
        threats.sort_by_key(|threat| threat.turn);
        threats.into_iter().map(|threat| threat.entrance)
    }

    /// Draws futures that bring some rock. With no threats there are none.
    pub fn futures(&self, rng: &mut Rng) -> Vec<Future> {
        let count = if self.0.is_empty() { 0 } else { FUTURES };
        let futures = (0..count).map(|_| self.future(rng));
        futures.filter(|future| !future.is_empty()).collect()
    }

    fn future(&self, rng: &mut Rng) -> Future {
        // A shortcut is often an accident of the layout, with the rocks timed for the long way.
        let route = rng.below(self.0.len()).max(rng.below(self.0.len()));
        let mut future = Future::new();
        for threat in &self.0[route] {
            if rng.below(100) < THREAT_PERCENT {
                let first = threat.turn + BURST_STARTS[rng.below(BURST_STARTS.len())];
                let burst = (first..).take(1 + rng.below(LONGEST_BURST));
                future.extend(
                    burst
                        .filter(|&turn| turn > 0)
                        .map(|turn| Arrival { turn: turn as usize, rock: threat.entrance }),
                );
            }
        }
        future.sort_unstable();
        future
    }
}

/// The places where a rock may appear and then roll into one of Indy's routes. A lane that gets
/// there only on his heels does not count.
fn open_entrances(search: &Search, state: &State) -> Vec<Mover> {
    let grid = &state.grid;
    let may_meet_indy = |&entrance: &Mover| {
        let mut lane = lane(grid, entrance).take_while(|&rock| rock != state.indy);
        lane.any(|rock| search.may_visit(rock.pos))
    };
    grid.positions()
        .filter(|&pos| grid.is_locked(pos))
        .flat_map(|pos| Side::ALL.map(|side| Mover { pos, side }))
        .filter(|&rock| grid.is_from_outside(rock) && grid.next(rock).is_some())
        .filter(may_meet_indy)
        .collect()
}

/// The rock, then each room that it rolls to if nothing is turned.
pub fn lane(grid: &Grid, rock: Mover) -> impl Iterator<Item = Mover> + use<'_> {
    successors(Some(rock), |&rock| grid.next(rock))
}

/// The threat from `entrance`, if its lane joins the route and it is not too late for a burst.
fn threat(grid: &Grid, entrance: Mover, route: &Route) -> Option<Threat> {
    let turn = lane(grid, entrance).zip(0..).find_map(|(rock, steps)| {
        let joins = route.iter().position(|&cell| cell == Cell::at(rock.pos))?;
        Some(joins as isize + 1 - steps)
    })?;
    (turn + LONGEST_BURST as isize > 0).then_some(Threat { entrance, turn })
}
