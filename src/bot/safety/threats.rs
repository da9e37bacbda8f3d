//! Threats: the ghosts that could spoil a winning plan.
//!
//! A rock spoils a plan only by meeting Indy, by standing in a room as the plan turns it, or by
//! meeting a rock in view while the plan still counts on a crash. So the plan is played backwards,
//! and each such place is traced back, a room a turn, through the rooms as they stood then. A trace
//! that ends at an entrance is a threat. That includes a ghost in Indy's footsteps, once a room
//! behind him is turned and sends it another way.
//!
//! Any number of the other ghosts can come and the plan still wins: rocks never push each other,
//! so all that they can do is destroy rocks. Most new rocks therefore need no search.

use super::analysis::Analysis;
use super::ghosts::{Ghost, Ghosts};
use crate::game::{Command, Grid, Mover, Passage, Pos, Rocks};
use smallvec::SmallVec;

/// A game of hundreds of turns can have too many places to trace. Then every ghost counts.
const MOST_NODES: u64 = 20_000;

/// How a plan went, with no new rock. The lists begin with the present turn.
pub struct Course<'a> {
    pub plan: &'a [Command],
    pub route: &'a [Mover],
    /// The rocks in view, up to the last turn on which a crash destroys some.
    pub crashing_rocks: &'a [Rocks],
    pub last_grid: Grid,
}

pub fn find_threats(here: &Analysis, course: Course) -> Ghosts {
    let Course { plan, route, crashing_rocks, last_grid: mut grid } = course;
    let end = here.budget.spent() + MOST_NODES;
    let mut threats = Ghosts::default();
    if here.entrances.is_empty() {
        return threats;
    }
    // The places where a rock must not be on this turn, and on the turn before.
    let (mut places, mut earlier) = (Vec::<Mover>::with_capacity(32), Vec::with_capacity(32));
    for turn in (1..=plan.len()).rev() {
        here.budget.spend(4 + places.len() as u64);
        if here.budget.spent() > end {
            let on_turn =
                |turn| (0..here.entrances.len()).map(move |entrance| Ghost { turn, entrance });
            (1..=turn).flat_map(on_turn).for_each(|ghost| threats.insert(ghost));
            break;
        }

        let mut rooms = SmallVec::<[Pos; 8]>::new();
        if let Some(&Command::Rotate(pos, _)) = plan.get(turn) {
            rooms.push(pos);
        }
        let rocks = crashing_rocks.get(turn).map_or(&[][..], |rocks| rocks);
        for mover in rocks.iter().chain([&route[turn]]) {
            rooms.push(mover.pos);
            if let Some(rock) = mover.oncoming() {
                places.push(rock);
            }
        }
        places.retain(|place| !rooms.contains(&place.pos));
        for &pos in &rooms {
            places.extend_from_slice(&pos.movers());
        }

        while let Some(place) = places.pop() {
            let from = place.came_from();
            if !grid.admits(place) {
                continue;
            } else if grid.contains(from) {
                let room = grid.room(from);
                for rock in &from.movers() {
                    if room.passage(rock.side) == Passage::Onward(place.side) {
                        earlier.push(*rock);
                    }
                }
            } else if let Some(entrance) = here.entrances.iter().position(|&rock| rock == place) {
                threats.insert(Ghost { turn, entrance });
            }
        }
        std::mem::swap(&mut places, &mut earlier);
        if let Command::Rotate(pos, spin) = plan[turn - 1] {
            grid.rotate(pos, spin.reversed());
        }
    }
    threats
}

#[cfg(test)]
mod tests;
