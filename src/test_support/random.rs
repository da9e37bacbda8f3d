//! Seeded random levels.

use crate::game::{Passage, Room, Side, Spin};
use crate::referee::Level;
use proptest::prelude::{Rng, Strategy};
use proptest::test_runner::{Config, RngSeed, TestRng, TestRunner};

/// Checks `cases` values, the same ones on every run.
pub fn check<S: Strategy>(cases: u32, values: S, test: impl Fn(S::Value)) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let passes = |value| {
        test(value);
        Ok(())
    };
    TestRunner::new(config).run(&values, passes).unwrap();
}

/// Levels of up to `size` x `size` rooms, with up to `rocks` rocks.
pub fn levels(size: usize, rocks: usize) -> impl Strategy<Value = Level> {
    (1..=size, 2..=size, 0..=rocks)
        .prop_perturb(|(width, height, rocks), mut rng| level(width, height, rocks, &mut rng))
}

/// Noise with one route carved through it and then scrambled, so that many levels can be won.
fn level(width: usize, height: usize, rocks: usize, rng: &mut TestRng) -> Level {
    let mut below = |bound: usize| rng.next_u32() as usize % bound;
    let mut rooms = vec![vec![0; width]; height];
    for room in rooms.iter_mut().flatten() {
        *room = below(14) as i8 * if below(3) == 0 { -1 } else { 1 };
    }

    let start = below(width);
    let (mut x, mut y, mut side) = (start, 0, Side::Top);
    while y < height {
        let mut room = Room::new(below(14) as u8).unwrap();
        let (next, next_x, next_y) = match room.passage(side) {
            Passage::Onward(Side::Top) => (Side::Top, x, y + 1),
            Passage::Onward(Side::Left) if x + 1 < width => (Side::Left, x + 1, y),
            Passage::Onward(Side::Right) if x > 0 => (Side::Right, x - 1, y),
            _ => continue,
        };
        let is_locked = (x, y) == (start, 0) || next_y == height || below(3) == 0;
        for _ in 0..if is_locked { 0 } else { below(4) } {
            room = room.turned(Spin::Right);
        }
        rooms[y][x] = room.number() as i8 * if is_locked { -1 } else { 1 };
        (x, y, side) = (next_x, next_y, next);
    }

    let mut level =
        Level::builder(&rooms).unwrap().start(start as i16, 0, Side::Top).exit(x as i16);
    for _ in 0..rocks {
        let (x, y, turn) = (below(width) as i16, below(height) as i16, below(height));
        level = match below(6) {
            0 => level.rock(x, 0, Side::Top, turn),
            1 => level.rock(0, y, Side::Left, turn),
            2 => level.rock(width as i16 - 1, y, Side::Right, turn),
            side => level.rock(x, y, Side::ALL[side - 3], 0),
        };
    }
    level.build().unwrap()
}
