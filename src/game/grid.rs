//! The grid of rooms, and places in it.

use super::*;
use std::fmt;

/// A place, on the grid or off it. `(0, 0)` is the top left room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    pub x: i16,
    pub y: i16,
}

/// Indy or a rock: the room that it is in, and the side by which it came.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mover {
    pub pos: Pos,
    pub side: Side,
}

impl Mover {
    /// The mover one room on, if it is in a room of this type and that leads anywhere.
    pub(crate) fn through(self, room: Room) -> Option<Mover> {
        let Passage::Onward(side) = room.passage(self.side) else {
            return None;
        };
        let (dx, dy) = side.step();
        let (x, y) = (self.pos.x + dx, self.pos.y + dy);
        let pos = Pos { x, y };
        Some(Mover { pos, side })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tile {
    pub room: Room,
    pub locked: bool,
}

/// The rooms as they are now turned, which of them are locked, and the exit.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub(crate) width: i16,
    pub(crate) tiles: Vec<Tile>,
    pub(crate) exit: Pos,
}

impl Grid {
    pub fn width(&self) -> i16 {
        self.width
    }

    pub fn height(&self) -> i16 {
        self.exit.y + 1
    }

    pub fn exit(&self) -> Pos {
        self.exit
    }

    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<> {
        let width = self.width;
        (0..self.height()).flat_map(move |y| (0..width).map(move |x| Pos { x, y }))
    }

    pub(crate) fn contains(&self, pos: Pos) -> bool {
        (0..self.width).contains(&pos.x) && (0..self.height()).contains(&pos.y)
    }

    fn index(&self, pos: Pos) -> Option<usize> {
        self.contains(pos).then(|| (pos.y * self.width + pos.x) as usize)
    }

    /// Everything off the grid is solid.
    pub fn room(&self, pos: Pos) -> Room {
        self.index(pos).map_or(Room::SOLID, |i| self.tiles[i].room)
    }

    pub fn is_locked(&self, pos: Pos) -> bool {
        self.index(pos).is_some_and(|i| self.tiles[i].locked)
    }

    pub(crate) fn is_rotatable(&self, pos: Pos) -> bool {
        self.contains(pos) && !self.is_locked(pos) && pos != self.exit
    }

    /// Carries out a command that is known to be legal.
    pub(crate) fn apply(&mut self, command: Command) {
        if let Command::Rotate(pos, spin) = command {
            let i = self.index(pos).expect("a room on the grid");
            self.tiles[i].room = self.tiles[i].room.turned(spin);
        }
    }

    pub(crate) fn passage(&self, mover: Mover) -> Passage {
        self.room(mover.pos).passage(mover.side)
    }

    /// Whether a mover gets into its room, if only to be stuck there.
    pub(crate) fn admits(&self, mover: Mover) -> bool {
        self.passage(mover) != Passage::Wall
    }

    /// Where the mover's room sends it, if anywhere. The next room may still turn it away.
    pub(crate) fn next(&self, mover: Mover) -> Option<Mover> {
        mover.through(self.room(mover.pos))
    }

    /// Whether the mover has just come in over the border, as new rocks do.
    pub(crate) fn is_from_outside(&self, mover: Mover) -> bool {
        match mover.side {
            Side::Top => mover.pos.y == 0,
            Side::Left => mover.pos.x == 0,
            Side::Right => mover.pos.x == self.width - 1,
        }
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

impl fmt::Display for Mover {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}", self.pos.x, self.pos.y, self.side.name())
    }
}

/// The protocol's opening lines.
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
