//! Makes a level harder, by changes that each defeat the last winning plan but leave another.

use super::oddities::Oddities;
use super::proof::{MOST_ROCKS, Proved, wins};
use super::{Kind, Random, Style};
use crate::bot::analysis::entrances;
use crate::game::{Arrival, Mover, Pos, Rules, Spin};
use rand::RngExt;
use rand::seq::IndexedRandom;

/// How many random changes are tried for each that is wanted.
const TRIES: usize = 50;

/// `None` unless the rocks matter, which means that the plan for the level without them now loses.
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
            draft.arrivals = random_arrivals(&places, blind_plan.len(), wanted, random)?;
            proved.harden(draft).then_some(())
        })?;
    } else {
        for _ in 0..wanted {
            (0..TRIES).find(|_| try_rock(&mut proved, &places, kind, random) == Some(true));
        }
    }
    let matter = !wins(&proved.level, &blind_plan, Rules::default());
    (matter && !Oddities::of(&proved.level).breaks_statement).then_some(proved)
}

/// Tries one random rock, and returns whether it was kept. A late one may be followed by a second.
fn try_rock(
    proved: &mut Proved,
    places: &[Mover],
    kind: Kind,
    random: &mut Random,
) -> Option<bool> {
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
fn random_arrivals(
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

/// Locks and turns random rooms, so that fewer plans win.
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
        if draft.clone().build().is_ok_and(|level| !Oddities::of(&level).breaks_statement) {
            proved.harden(draft);
        }
    }
}
