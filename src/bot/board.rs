//! The search's own copy of the grid: flat, ringed with solid rooms so that no step needs a
//! border check, and able to take back its changes.

use crate::game::{Grid, MAX_SIZE, Mover, Passage, Pos, Room, Side, Spin};
use arrayvec::ArrayVec;

/// A number of turns, or the turn that many after the present one.
pub type Turn = u16;
/// A set of rocks, a bit each. Past 32 rocks the bits are shared, which only widens a search.
pub type RockSet = u32;

const STRIDE: i16 = MAX_SIZE as i16 + 2;
const NEVER: Turn = Turn::MAX;

/// A room's place on the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cell(u16);

impl Cell {
    /// Where new rocks come from: a solid room that nothing can enter.
    pub const OUTSIDE: Cell = Cell(0);

    pub fn at(pos: Pos) -> Cell {
        Cell((pos.y * STRIDE + pos.x + 1) as u16)
    }

    pub fn pos(self) -> Pos {
        let (x, y) = (self.0 as i16 % STRIDE - 1, self.0 as i16 / STRIDE);
        Pos { x, y }
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A room and a side of it: the search's form of a mover's place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Door {
    pub cell: Cell,
    pub side: Side,
}

impl Door {
    pub fn of(mover: Mover) -> Door {
        let (cell, side) = (Cell::at(mover.pos), mover.side);
        Door { cell, side }
    }

    /// The next door, if this one belongs to a room of type `room` and leads anywhere.
    pub fn through(self, room: Room) -> Option<Door> {
        let Passage::Onward(side) = room.passage(self.side) else {
            return None;
        };
        let (dx, dy) = side.step();
        let cell = Cell((self.cell.0 as i16 + dy * STRIDE + dx) as u16);
        Some(Door { cell, side })
    }
}

/// One way to leave a room: its type after some quarter turns in one direction.
#[derive(Clone, Copy)]
pub struct Orientation {
    pub room: Room,
    pub spin: Spin,
    pub quarters: Turn,
}

#[derive(Clone, Copy)]
pub struct Slot {
    pub room: Room,
    /// The first turn on which the room may be rotated, now that movers have been in or at it.
    pub free_from: Turn,
    /// The rocks that had a part in how and when the room was last used.
    pub visitors: RockSet,
    /// Quarter turns made here for another's sake, which may yet serve Indy.
    pub credit: Turn,
}

impl Slot {
    pub fn is_fixed(self) -> bool {
        self.free_from == NEVER
    }

    /// The distinct orientations that the room can be given, cheapest first.
    pub fn orientations(self) -> ArrayVec<Orientation, 4> {
        let mut all = ArrayVec::new();
        let mut add = |room, spin, quarters| all.push(Orientation { room, spin, quarters });
        add(self.room, Spin::Left, 0);
        if !self.is_fixed() {
            let left = self.room.turned(Spin::Left);
            let right = self.room.turned(Spin::Right);
            add(left, Spin::Left, 1);
            if right != left {
                add(right, Spin::Right, 1);
                add(left.turned(Spin::Left), Spin::Left, 2);
            }
        }
        all
    }
}

pub struct Board {
    slots: Vec<Slot>,
    /// What each change overwrote, oldest first.
    trail: Vec<(Cell, Slot)>,
}

impl Board {
    pub fn new(grid: &Grid) -> Board {
        let solid = Slot { room: Room::SOLID, free_from: NEVER, visitors: 0, credit: 0 };
        let mut slots = vec![solid; ((grid.height() + 1) * STRIDE) as usize];
        for pos in grid.positions() {
            let slot = &mut slots[Cell::at(pos).index()];
            slot.room = grid.room(pos);
            if grid.is_rotatable(pos) && slot.room.turned(Spin::Left) != slot.room {
                slot.free_from = 0;
            }
        }
        let trail = Vec::with_capacity(256);
        Board { slots, trail }
    }

    pub fn cell_count(&self) -> usize {
        self.slots.len()
    }

    pub fn slot(&self, cell: Cell) -> Slot {
        self.slots[cell.index()]
    }

    /// The door that `door` leads to, as its room is now turned.
    pub fn next(&self, door: Door) -> Option<Door> {
        door.through(self.slot(door.cell).room)
    }

    /// The slot, to change it in a way that `undo_to` takes back.
    pub fn edit(&mut self, cell: Cell) -> &mut Slot {
        let slot = &mut self.slots[cell.index()];
        self.trail.push((cell, *slot));
        slot
    }

    /// Notes that `visitors` keep the room from being rotated before the turn `free_from`.
    pub fn hold(&mut self, cell: Cell, free_from: Turn, visitors: RockSet) {
        if !self.slot(cell).is_fixed() {
            let slot = self.edit(cell);
            slot.free_from = slot.free_from.max(free_from);
            slot.visitors |= visitors;
        }
    }

    pub fn changes(&self) -> usize {
        self.trail.len()
    }

    pub fn undo_to(&mut self, changes: usize) {
        for &(cell, slot) in self.trail[changes..].iter().rev() {
            self.slots[cell.index()] = slot;
        }
        self.trail.truncate(changes);
    }
}
