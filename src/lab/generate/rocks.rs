//! Makes a calm level harder, by changes that each break the last winning plan and leave another.

use super::kind::{Kind, Random, Style};
use super::posed::Oddities;
use super::proof::{MOST_ROCKS, Proved, wins};
use crate::bot::entrances;
use crate::game::{Arrival, Mover, Pos, Rules, Spin};
use rand::RngExt;
use rand::seq::IndexedRandom;

/// How many random changes are tried for each that is wanted.
const TRIES: usize = 50;

/// `None` if the level has no room for rocks that matter: a plan that ignores them must lose.
pub fn add_rocks(
    mut proved: Proved,
    kind: Kind,
    style: Style,
    random: &mut Random,
) -> Option<Proved> {
    let (grid, blind_plan) = (proved.level.grid.clone(), proved.plan.clone());
    let wanted = random.random_range(1..=MOST_ROCKS.min(2 + grid.positions().count() / 12));
    let places = match kind {
        Kind::Calm => return Some(proved),
        Kind::Visible => {
            let places = grid.positions().flat_map(Pos::movers);
            let places = places.filter(|&rock| style == Style::Free || grid.is_from_outside(rock));
            places.filter(|&rock| grid.next(rock).is_some() && rock.pos != grid.exit()).collect()
        }
        Kind::Arriving => entrances(&grid),
    };
    if kind == Kind::Arriving && random.random_ratio(1, 3) {
        (0..TRIES / 5).find_map(|_| {
            let mut draft = proved.level.to_builder();
            draft.arrivals = unaimed(&places, blind_plan.len(), wanted, random)?;
            proved.harden(draft).then_some(())
        })?;
    } else {
        for _ in 0..wanted {
            (0..TRIES).find(|_| aim(&mut proved, &places, kind, random).is_some_and(|hit| hit));
        }
    }
    let matter = !wins(&proved.level, &blind_plan, Rules::default());
    (matter && !Oddities::of(&proved.level).is_wild).then_some(proved)
}

/// Tries one rock. A late one may bring another on its heels.
fn aim(proved: &mut Proved, places: &[Mover], kind: Kind, random: &mut Random) -> Option<bool> {
    let rock = *places.choose(random)?;
    let turns = match kind {
        Kind::Arriving => {
            let first = random.random_range(1..=proved.plan.len());
            first..=first + usize::from(random.random_ratio(1, 4))
        }
        _ => 0..=0,
    };
    let mut draft = proved.level.to_builder();
    let is_taken = |other: &Arrival| other.rock.pos == rock.pos && turns.contains(&other.turn);
    let is_free = !draft.arrivals.iter().any(is_taken);
    draft.arrivals.extend(turns.map(|turn| Arrival { turn, rock }));
    Some(is_free && draft.arrivals.len() <= MOST_ROCKS && proved.harden(draft))
}

/// Rocks at random entrances and turns, one by one or in streams.
fn unaimed(
    entrances: &[Mover],
    turns: usize,
    count: usize,
    random: &mut Random,
) -> Option<Vec<Arrival>> {
    let longest_stream = if random.random() { 1 } else { 6 };
    let mut arrivals = Vec::new();
    while arrivals.len() < count + 2 {
        let (rock, first) = (*entrances.choose(random)?, random.random_range(1..=turns));
        let stream =
            (first..).step_by(random.random_range(1..=4)).map(|turn| Arrival { turn, rock });
        arrivals.extend(stream.take(random.random_range(1..=longest_stream)));
    }
    arrivals.sort();
    arrivals.dedup();
    arrivals.truncate(MOST_ROCKS);
    Some(arrivals)
}

/// Locks and turns rooms, until few plans win.
pub fn tighten(proved: &mut Proved, random: &mut Random) {
    let grid = &proved.level.grid;
    let rooms = Vec::from_iter(
        grid.positions()
            .filter(|&pos| grid.is_rotatable(pos) && !grid.room(pos).spins().is_empty()),
    );
    for _ in 0..TRIES {
        let Some(&pos) = rooms.choose(random) else { return };
        let mut draft = proved.level.to_builder();
        let tile = draft.tile(pos);
        match random.random_range(0..3) {
            _ if tile.locked || pos == proved.level.start.pos => continue,
            0 => tile.locked = true,
            1 => tile.room = tile.room.turned(Spin::Left),
            _ => tile.room = tile.room.turned(Spin::Right),
        }
        if draft.clone().build().is_ok_and(|level| !Oddities::of(&level).is_wild) {
            proved.harden(draft);
        }
    }
}
