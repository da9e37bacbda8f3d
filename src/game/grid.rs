//! The grid of rooms, and places in it.

use super::room::{Passage, Room, Side, Spin};
use std::fmt;
use std::hash::{Hash, Hasher};
use std::iter::successors;

/// The most rooms along either side of a grid. The puzzle's own limit is 20.
pub const MAX_SIZE: usize = 32;

/// A place, on the grid or off it. `(0, 0)` is the top left room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// The column, from the left.
    pub x: i16,
    /// The row, from the top.
    pub y: i16,
}

impl Pos {
    /// The three ways to be in this room: having entered by the top, the left or the right.
    pub(crate) fn movers(self) -> [Mover; 3] {
        let by = |side| Mover { pos: self, side };
        [by(Side::Top), by(Side::Left), by(Side::Right)]
    }

    /// The place as the protocol writes it: `X Y`.
    pub(crate) fn answer(self) -> String {
        format!("{} {}", self.x, self.y)
    }
}

/// Indy or a rock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mover {
    /// The room that it is in.
    pub pos: Pos,
    /// The side by which it came.
    pub side: Side,
}

impl Mover {
    /// Where the mover would go next if its room had this type. `None` at a wall or a dead end.
    pub(crate) fn through(self, room: Room) -> Option<Mover> {
        let Passage::Onward(side) = room.passage(self.side) else { return None };
        let (dx, dy) = side.step();
        Some(Mover { pos: Pos { x: self.pos.x + dx, y: self.pos.y + dy }, side })
    }

    /// The room that it has just left.
    pub(crate) fn came_from(self) -> Pos {
        let (dx, dy) = self.side.step();
        Pos { x: self.pos.x - dx, y: self.pos.y - dy }
    }

    /// Where a rock is if it has just traded rooms with this mover. Nothing moves up, so a mover
    /// that fell cannot have traded.
    pub(crate) fn oncoming(self) -> Option<Mover> {
        let side = match self.side {
            Side::Top => return None,
            Side::Left => Side::Right,
            Side::Right => Side::Left,
        };
        Some(Mover { pos: self.came_from(), side })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub room: Room,
    pub locked: bool,
}

/// The rooms as they are now turned, which of them are locked, and the exit. It displays as the
/// protocol's opening lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub(crate) width: i16,
    pub(crate) tiles: Vec<Tile>,
    pub(crate) exit: Pos,
}

impl Grid {
    /// The number of columns.
    pub fn width(&self) -> i16 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> i16 {
        self.exit.y + 1
    }

    /// The room that Indy must reach.
    pub fn exit(&self) -> Pos {
        self.exit
    }

    /// Every room, row by row.
    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<> {
        let width = self.width;
        (0..self.height()).flat_map(move |y| (0..width).map(move |x| Pos { x, y }))
    }

    /// Whether the place is on the grid.
    pub fn contains(&self, pos: Pos) -> bool {
        0 <= pos.x && pos.x < self.width && 0 <= pos.y && pos.y <= self.exit.y
    }

    fn index(&self, pos: Pos) -> usize {
        (pos.y * self.width + pos.x) as usize
    }

    /// The room's type. Everything off the grid is solid.
    pub fn room(&self, pos: Pos) -> Room {
        if self.contains(pos) { self.tiles[self.index(pos)].room } else { Room::SOLID }
    }

    /// Whether the room's type is negative in the protocol.
    pub fn is_locked(&self, pos: Pos) -> bool {
        self.contains(pos) && self.tiles[self.index(pos)].locked
    }

    /// Whether the room may be turned while nobody is in it.
    pub fn is_rotatable(&self, pos: Pos) -> bool {
        self.contains(pos) && !self.is_locked(pos) && pos != self.exit
    }

    /// Where the mover's room sends it, if anywhere. The next room may still have a wall there.
    pub fn next(&self, mover: Mover) -> Option<Mover> {
        mover.through(self.room(mover.pos))
    }

    /// The rooms that the rock rolls through if none is rotated, beginning with its own.
    pub fn lane(&self, rock: Mover) -> impl Iterator<Item = Mover> + '_ {
        successors(Some(rock), |&rock| self.next(rock)).filter(|&rock| self.next(rock).is_some())
    }

    /// Turns a room that is known to be on the grid.
    pub(crate) fn rotate(&mut self, pos: Pos, spin: Spin) {
        let index = self.index(pos);
        self.tiles[index].room = self.tiles[index].room.turned(spin);
    }

    pub(crate) fn passage(&self, mover: Mover) -> Passage {
        self.room(mover.pos).passage(mover.side)
    }

    /// Whether a mover gets into its room, if only to be stuck there.
    pub(crate) fn admits(&self, mover: Mover) -> bool {
        !matches!(self.passage(mover), Passage::Wall)
    }

    /// Whether the mover has just come in over the border, as new rocks do.
    pub(crate) fn is_from_outside(&self, mover: Mover) -> bool {
        !self.contains(mover.came_from())
    }

    /// Whether the rock has come in over the border, and its room leads on into the grid.
    pub(crate) fn rolls_in(&self, rock: Mover) -> bool {
        self.is_from_outside(rock) && self.next(rock).is_some_and(|next| self.contains(next.pos))
    }
}

// The rooms are mixed into one number first, which is much faster than hashing each of them.
impl Hash for Grid {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let mix = |sum: u64, tile: &Tile| sum.wrapping_mul(31) ^ u64::from(tile.room.number());
        hasher.write_u64(self.tiles.iter().fold(0, mix));
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

impl fmt::Display for Mover {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.pos.answer(), self.side.name())
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{} {}", self.width(), self.height())?;
        for pos in self.positions() {
            let sign = if self.is_locked(pos) { "-" } else { "" };
            let end = if pos.x + 1 == self.width() { '\n' } else { ' ' };
            write!(f, "{sign}{}{end}", self.room(pos).number())?;
        }
        writeln!(f, "{}", self.exit().x)
    }
}
