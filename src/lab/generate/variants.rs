//! What a hidden validator might make of a level: mirrored, shifted, a few rooms changed, and its
//! rocks retimed.

use super::Random;
use super::edit::STONE;
use super::grids::random_tile;
use super::proof::MAX_SIDE;
use crate::game::{Pos, Spin};
use crate::referee::{Level, LevelBuilder};
use rand::RngExt;

const MOST_TURNS_MOVED: usize = 3;
const MOST_ROOMS_CHANGED: usize = 4;

pub fn variant(level: &Level, random: &mut Random) -> LevelBuilder {
    let mut draft = level.to_builder();
    let (width, height) = (level.grid.width(), level.grid.height());
    for _ in 0..random.random_range(0..=MOST_ROOMS_CHANGED) {
        let pos = Pos { x: random.random_range(0..width), y: random.random_range(0..height) };
        let holds_mover =
            pos == level.start.pos || level.arrivals.iter().any(|arrival| arrival.rock.pos == pos);
        let tile = draft.tile(pos);
        match random.random_range(0..4) {
            _ if holds_mover || pos == level.grid.exit() => {}
            0 => *tile = random_tile(0.3, random),
            1 => tile.locked ^= *tile != STONE,
            _ => {
                tile.room = tile.room.turned(if random.random() { Spin::Left } else { Spin::Right })
            }
        }
    }
    if random.random_ratio(3, 4) {
        for arrival in draft.arrivals.iter_mut().filter(|arrival| arrival.turn > 0) {
            let later = arrival.turn + random.random_range(0..=2 * MOST_TURNS_MOVED);
            arrival.turn = later.saturating_sub(MOST_TURNS_MOVED).max(1);
        }
    }
    // Mirroring before and after puts the new columns on either side.
    for _ in 0..2 {
        if random.random() {
            draft = draft.mirrored();
        }
        if draft.width() < MAX_SIDE && random.random_ratio(1, 3) {
            draft.add_left_column();
        }
    }
    draft
}
