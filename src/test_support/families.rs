//! Numbered families of small levels.

use crate::game::{Grid, Mover, Passage, Pos, Room, Side, Spin};
use crate::referee::Level;
use chacha20::ChaCha8Rng;
use itertools::{Itertools, iproduct};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const SIGNED_TYPES: usize = 27;
pub const TINY_GRIDS: usize = SIGNED_TYPES.pow(3);

/// Indy falls from the top left of 2 x 3 rooms. The rooms `a`, `b` and `c` have every type and
/// lock, and the levels of each grid have every set of up to two rocks in its top two rows.
pub fn tiny(grid: usize) -> Vec<Level> {
    let [a, b, c] =
        [0, 1, 2].map(|place| (grid / SIGNED_TYPES.pow(place) % SIGNED_TYPES) as i8 - 13);
    let calm = Level::builder(&[[-3, a], [b, c], [-1, -10]]).unwrap();
    let with = |rocks: Vec<(i16, i16, Side)>| {
        rocks
            .into_iter()
            .fold(calm.clone(), |level, (x, y, side)| level.rock(x, y, side, 0))
            .build()
            .unwrap()
    };
    (0..=2)
        .flat_map(|rocks| iproduct!(0..2, 0..2, Side::ALL).combinations_with_replacement(rocks))
        .map(with)
        .collect()
}

/// 3 to 6 rooms a side, most of them locked, with a route for Indy and three to eight rocks.
pub fn crowded(seed: u64) -> Level {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let [width, height] = [(); 2].map(|()| random.random_range(3..=6));
    // Level tunnels and junctions are where rocks meet.
    let room = |random: &mut ChaCha8Rng| {
        Room::new(
            *[1, 2, 2, 2, 3, 4, 4, 5, 5, 6, 6, 7, 8, 9, 10, 11, 12, 13].choose(random).unwrap(),
        )
        .unwrap()
    };
    let mut rooms = (0..height)
        .map(|_| (0..width).map(|_| -(room(random).number() as i8)).collect_vec())
        .collect_vec();

    let start = random.random_range(0..width);
    let (mut x, mut y, mut side) = (start, 0, Side::Top);
    while y < height {
        let room = room(random);
        let Passage::Onward(next) = room.passage(side) else { continue };
        let (next_x, next_y) = [(x, y + 1), (x + 1, y), (x - 1, y)][next as usize];
        if (0..width).contains(&next_x) {
            rooms[y as usize][x as usize] = -(room.number() as i8);
            (x, y, side) = (next_x, next_y, next);
        }
    }
    for _ in 0..random.random_range(1..=4) {
        let tile = &mut rooms[random.random_range(0..height as usize)]
            [random.random_range(0..width as usize)];
        let room = Room::new(tile.unsigned_abs()).unwrap();
        *tile = if random.random() { room.turned(Spin::Left) } else { room }.number() as i8;
    }

    let mut level = Level::builder(&rooms).unwrap().start(start, 0, Side::Top).exit(x);
    let grid = level.clone().build().unwrap().opening().grid;
    let places = iproduct!(grid.positions(), Side::ALL).map(|(pos, side)| Mover { pos, side });
    let places = places.filter(|&rock| grid.next(rock).is_some()).collect_vec();
    let entrances = entrances(&grid);
    for _ in 0..random.random_range(3..=8) {
        let is_late = random.random_ratio(1, 4) && !entrances.is_empty();
        let (places, turn) =
            if is_late { (&entrances, random.random_range(1..=4)) } else { (&places, 0) };
        let Mover { pos: Pos { x, y }, side } = *places.choose(random).unwrap();
        level = level.rock(x, y, side, turn);
    }
    level.build().unwrap()
}

/// Where new rocks may appear, by the manual's definition.
pub fn entrances(grid: &Grid) -> Vec<Mover> {
    let (last_x, last_y) = (grid.width() - 1, grid.height() - 1);
    let is_entrance = |&Mover { pos, side }: &Mover| {
        let is_outer = [pos.y == 0, pos.x == 0, pos.x == last_x][side as usize];
        let has_next = |to| [pos.y < last_y, pos.x < last_x, pos.x > 0][to as usize];
        is_outer
            && grid.is_locked(pos)
            && matches!(grid.room(pos).passage(side), Passage::Onward(to) if has_next(to))
    };
    grid.positions()
        .flat_map(|pos| Side::ALL.map(|side| Mover { pos, side }))
        .filter(is_entrance)
        .collect()
}
