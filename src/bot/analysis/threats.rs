//! Threats: the ghosts that could spoil a winning plan.
//!
//! A rock can spoil a plan in only three ways: by meeting Indy, by being in a room when the plan
//! rotates it, or by destroying a rock that the plan needs for a crash. So we play the plan
//! backwards, and trace each such place back, a room a turn, through the rooms as they stood then.
//! A trace that ends at an entrance is a threat. This also finds a rock that follows Indy, and is
//! sent another way when a room behind him is rotated.
//!
//! Any number of the other ghosts can appear and the plan still wins, because all that one rock can
//! do to another is destroy it. So most new rocks need no search.

use super::Analysis;
use super::ghosts::{Ghost, Ghosts};
use crate::game::{Command, Grid, Mover, Passage, Pos};

/// A game of hundreds of turns can have too many places to trace. Past this limit, every
/// ghost on the turns that are left counts as a threat.
const MOST_NODES: u64 = 20_000;

/// What happens when a plan is played and no new rock appears.
pub struct PlayedPlan<'a> {
    pub plan: &'a [Command],
    pub route: &'a [Mover],
    /// Each rock in view on each turn, in order, until the last crash between rocks.
    pub rocks: Vec<(usize, Mover)>,
    pub last_grid: Grid,
}

pub fn find_threats(here: &Analysis, played: PlayedPlan) -> Ghosts {
    let PlayedPlan { plan, route, mut rocks, last_grid: mut grid } = played;
    let end = here.budget.spent() + MOST_NODES;
    let mut threats = Ghosts::default();
    if here.entrances.is_empty() {
        return threats;
    }
    // The places where a rock must not be on this turn, and on the turn before.
    let (mut places, mut earlier) = (Vec::<Mover>::with_capacity(32), Vec::with_capacity(32));
    let mut rooms = Vec::<Pos>::new();
    for turn in (1..=plan.len()).rev() {
        here.budget.spend(4 + places.len() as u64);
        if here.budget.spent() > end {
            let on_turn =
                |turn| (0..here.entrances.len()).map(move |entrance| Ghost { turn, entrance });
            (1..=turn).flat_map(on_turn).for_each(|ghost| threats.insert(ghost));
            break;
        }

        // No rock may be in these rooms on this turn, whichever side it came by.
        rooms.clear();
        if let Some(&Command::Rotate(pos, _)) = plan.get(turn) {
            rooms.push(pos);
        }
        let mut protect = |mover: Mover| {
            rooms.push(mover.pos);
            places.extend(mover.oncoming());
        };
        protect(route[turn]);
        while let Some((_, rock)) = rocks.pop_if(|(when, _)| *when == turn) {
            protect(rock);
        }
        places.retain(|place| !rooms.contains(&place.pos));
        for &pos in &rooms {
            places.extend_from_slice(&pos.movers());
        }

        // Trace each place one room back.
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
