//! A depth-first search for Indy's routes, which never looks at a rock.

use super::plans::{Goal, Plan, Want};
use super::world::World;
use super::{Flaw, Mind, Preference};
use crate::game::{Mover, Passage, Pos, Side};
use std::cmp::Reverse;
use std::collections::HashSet;

const MAX_ROUTES: usize = 100;

#[derive(Default)]
struct Search {
    route: Plan,
    /// Each with its count of rotations.
    found: Vec<(Plan, usize)>,
    dead_ends: HashSet<(Mover, usize)>,
    visited: HashSet<Pos>,
}

impl Mind<'_> {
    /// The best one first, by the pupil's tie-break.
    pub fn routes(&self, world: &World) -> Vec<Plan> {
        let mut search = Search::default();
        if let Some(indy) = self.ahead(world, world.indy) {
            self.explore(&mut search, world, indy, 0);
        }
        let mut found = search.found;
        match self.pupil.ties.prefers {
            Preference::FewRotations => found.sort_by_key(|&(_, rotations)| rotations),
            Preference::ShortRoutes => found.sort_by_key(|(route, _)| route.len()),
            Preference::LongRoutes => found.sort_by_key(|(route, _)| Reverse(route.len())),
            _ => {}
        }
        let most = if self.has(Flaw::TriesOneRoute) { 1 } else { MAX_ROUTES };
        found.into_iter().take(most).map(|(route, _)| route).collect()
    }

    /// Tries each way out of the room that Indy is entering, after so many `rotations`.
    fn explore(&self, search: &mut Search, world: &World, indy: Mover, rotations: usize) {
        let (depth, found_before) = (search.route.len(), search.found.len());
        let spare = (depth + 1).saturating_sub(rotations);
        if found_before >= MAX_ROUTES
            || search.dead_ends.contains(&(indy, spare))
            || self.overlooks(indy, depth)
            || self.has(Flaw::VisitsEachRoomOnce) && !search.visited.insert(indy.pos)
        {
            return;
        }
        for (way, spins) in self.ways_out(world, indy) {
            if spins > spare && !self.has(Flaw::NeverCountsTurns) {
                continue;
            }
            search.route.push(Goal { turn: world.turn + depth, mover: indy, want: Want::Way(way) });
            if self.ends_the_route(indy, way) {
                search.found.push((search.route.clone(), rotations + spins));
            } else if let Some(next) = self.moved(indy, way) {
                self.explore(search, world, next, rotations + spins);
            }
            search.route.pop();
        }
        if search.found.len() == found_before {
            search.dead_ends.insert((indy, spare));
        }
    }

    /// Each way with the fewest rotations that give it.
    fn ways_out(&self, world: &World, indy: Mover) -> Vec<(Side, usize)> {
        if indy.pos == self.grid.exit() && self.has(Flaw::EntersTheExitAnywhere) {
            return vec![(Side::Top, 0)];
        }
        // A wrong table could send Indy to and fro for ever.
        let goes_back = |way: Side| indy.side != Side::Top && way != Side::Top && way != indy.side;
        let priced = |way| Some((way, self.spins_for(world, indy, Want::Way(way))?.len()));
        let ways = self.pupil.ties.ways.into_iter().filter(|&way| !goes_back(way));
        let mut ways = Vec::from_iter(ways.filter_map(priced));
        match self.pupil.ties.prefers {
            Preference::UnturnedRooms => ways.sort_by_key(|&(_, spins)| spins),
            Preference::TurnedRooms => ways.sort_by_key(|&(_, spins)| spins == 0),
            _ => {}
        }
        if self.has(Flaw::NeverGoesBack) {
            ways = Vec::from_iter(ways.into_iter().min_by_key(|&(_, spins)| spins));
        }
        ways
    }

    fn overlooks(&self, indy: Mover, depth: usize) -> bool {
        let is_exit = indy.pos == self.grid.exit();
        self.has(Flaw::AvoidsTheFirstColumn) && indy.pos.x == 0
            || self.has(Flaw::EntersTheExitFromTheTop) && is_exit && indy.side != Side::Top
            || self.has(Flaw::Plans25RoomsAhead) && depth >= 25
    }

    fn ends_the_route(&self, indy: Mover, way: Side) -> bool {
        let falls_out = indy.pos.y == self.grid.exit().y && way == Side::Top;
        indy.pos == self.grid.exit() || falls_out && self.has(Flaw::LeavesByAnyBottomRoom)
    }

    /// Whether a room of this type is what the mover's goal wants.
    pub fn meets(&self, room: u8, mover: Mover, want: Want) -> bool {
        match want {
            Want::Way(way) => self.pupil.tables.passage(room, mover.side) == Passage::Onward(way),
            Want::Type(wanted, _) => room == wanted,
        }
    }
}
