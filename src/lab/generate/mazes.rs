//! Grids in which every room is random. They have the most routes and entrances for their size.

use super::Random;
use super::edit::{locked, room};
use crate::game::{Pos, Side, Tile};
use crate::referee::LevelBuilder;
use rand::RngExt;

pub fn maze(width: i16, height: i16, random: &mut Random) -> LevelBuilder {
    let locks = random.random_range(0.05..0.4);
    let rows = (0..height).map(|_| (0..width).map(|_| random_tile(locks, random)).collect());
    let rows = rows.collect();
    let [start, exit] = [(); 2].map(|()| random.random_range(0..width));
    let mut draft = LevelBuilder::of(rows).start(start, 0, Side::Top).exit(exit);
    *draft.tile(Pos { x: start, y: 0 }) = locked(3);
    *draft.tile(Pos { x: exit, y: height - 1 }) = locked(1);
    draft
}

/// `locks` is the chance that the room is locked.
pub fn random_tile(locks: f64, random: &mut Random) -> Tile {
    Tile { room: room(random.random_range(1..=13)), locked: random.random_bool(locks) }
}
