//! Changes to a level: a random variant, and the steps that making, varying and shrinking share.

use super::Random;
use super::proof::MAX_SIDE;
use crate::game::{Mover, Pos, Room, Side, Spin, Tile};
use crate::referee::{Level, LevelBuilder};
use rand::RngExt;

const MOST_TURNS_MOVED: usize = 3;
const MOST_ROOMS_CHANGED: usize = 4;

/// For each room type, its mirror image.
const MIRRORED: [u8; Room::TYPES] = [0, 1, 2, 3, 5, 4, 6, 9, 8, 7, 11, 10, 13, 12];

pub const STONE: Tile = Tile { room: Room::SOLID, locked: false };

pub fn room(number: u8) -> Room {
    Room::new(number).expect("a room type")
}

pub fn locked(number: u8) -> Tile {
    Tile { room: room(number), locked: true }
}

/// `locks` is the chance that the room is locked.
pub fn random_tile(locks: f64, random: &mut Random) -> Tile {
    Tile { room: room(random.random_range(1..=13)), locked: random.random_bool(locks) }
}

/// What a hidden validator might make of a level: mirrored, shifted, a few rooms changed, and its
/// rocks retimed.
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

impl LevelBuilder {
    /// The level as seen in a mirror, left for right.
    pub(crate) fn mirrored(mut self) -> LevelBuilder {
        let last = self.width() - 1;
        for row in &mut self.rows {
            row.reverse();
            for tile in row {
                tile.room = room(MIRRORED[usize::from(tile.room.number())]);
            }
        }
        self.exit = last.saturating_sub(self.exit);
        for mover in self.movers() {
            mover.pos.x = last.saturating_sub(mover.pos.x);
            mover.side = match mover.side {
                Side::Top => Side::Top,
                Side::Left => Side::Right,
                Side::Right => Side::Left,
            };
        }
        self
    }

    pub(in crate::lab) fn width(&self) -> i16 {
        self.rows.first().map_or(0, Vec::len) as i16
    }

    pub(in crate::lab) fn tile(&mut self, pos: Pos) -> &mut Tile {
        &mut self.rows[pos.y as usize][pos.x as usize]
    }

    fn movers(&mut self) -> impl Iterator<Item = &mut Mover> {
        self.arrivals.iter_mut().map(|arrival| &mut arrival.rock).chain([&mut self.start])
    }

    /// Moves everything a column to the right. An entrance on the left gets one more room in front of
    /// it, and its late rocks start there a turn sooner.
    pub(in crate::lab) fn add_left_column(&mut self) {
        for row in &mut self.rows {
            let entrance = Mover { pos: Pos { x: 0, y: 0 }, side: Side::Left };
            let is_entrance = row[0].locked && entrance.through(row[0].room).is_some();
            row.insert(0, if is_entrance { locked(2) } else { STONE });
        }
        self.exit += 1;
        self.movers().for_each(|mover| mover.pos.x += 1);
        for arrival in &mut self.arrivals {
            if arrival.turn > 0 && (arrival.rock.pos.x, arrival.rock.side) == (1, Side::Left) {
                (arrival.rock.pos.x, arrival.turn) = (0, arrival.turn - 1);
            }
        }
    }

    /// Whoever started in the column now starts in the one that takes its place.
    pub(in crate::lab) fn remove_column(&mut self, x: i16) {
        for row in &mut self.rows {
            row.remove(x as usize);
        }
        let last = self.width() - 1;
        let moved = |from: i16| (from - i16::from(from > x)).min(last);
        self.exit = moved(self.exit);
        self.movers().for_each(|mover| mover.pos.x = moved(mover.pos.x));
    }

    /// Like `remove_column`, for a row.
    pub(in crate::lab) fn remove_row(&mut self, y: i16) {
        self.rows.remove(y as usize);
        let last = self.rows.len() as i16 - 1;
        self.movers()
            .for_each(|mover| mover.pos.y = (mover.pos.y - i16::from(mover.pos.y > y)).min(last));
    }

    /// Locks each room in which a late rock appears, as the official levels do.
    pub(in crate::lab) fn lock_entrances(&mut self) {
        for arrival in self.arrivals.clone().iter().filter(|arrival| arrival.turn > 0) {
            let row = self.rows.get_mut(arrival.rock.pos.y as usize);
            if let Some(tile) = row.and_then(|row| row.get_mut(arrival.rock.pos.x as usize)) {
                tile.locked = true;
            }
        }
    }
}
