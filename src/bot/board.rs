//! The search's grid: flat, ringed with solid rooms to save border checks, and with undo.

use super::*;

/// A number of turns, or the turn that many after the present one.
pub type Turn = u16;
// A bit for each rock. Past 32 rocks the bits are shared, which only widens a search.
pub type RockSet = u32;

const STRIDE: i16 = MAX_SIZE as i16 + 2;
const NEVER: Turn = Turn::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cell(u16);

impl Cell {
    // Where new rocks come from: a solid room that nothing can enter.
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

/// A room and a side of it, in one number: the search's form of a mover's place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Door(u16);

/// The room-transition table as what to add to a `Door` to get the next, or 0 if there is none.
const STEPS: [[i16; 4]; 16] = steps();

const fn steps() -> [[i16; 4]; 16] {
    let mut table = [[0; 4]; 16];
    let mut entry = 0;
    while let Some(room) = Room::new(entry / 3) {
        let from = Side::ALL[entry as usize % 3];
        if let Passage::Onward(to) = room.passage(from) {
            let (dx, dy) = to.step();
            table[room.number() as usize][from as usize] =
                4 * (dy * STRIDE + dx) + to as i16 - from as i16;
        }
        entry += 1;
    }
    table
}

impl Door {
    pub fn of(mover: Mover) -> Door {
        Door(4 * Cell::at(mover.pos).0 + mover.side as u16)
    }

    pub fn cell(self) -> Cell {
        Cell(self.0 / 4)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn through(self, room: Room) -> Option<Door> {
        match STEPS[room.number() as usize % 16][self.0 as usize % 4] {
            0 => None,
            step => Some(Door(self.0.wrapping_add_signed(step))),
        }
    }
}

/// A room's type after some quarter turns in one direction.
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
    // What each change overwrote, oldest first.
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

    pub fn next(&self, door: Door) -> Option<Door> {
        door.through(self.slot(door.cell()).room)
    }

    // Returns the room that it turns.
    pub fn apply(&mut self, command: Command) -> Option<Cell> {
        let Command::Rotate(pos, spin) = command else { return None };
        let slot = self.edit(Cell::at(pos));
        slot.room = slot.room.turned(spin);
        Some(Cell::at(pos))
    }

    pub fn is_walled(&self, door: Door) -> bool {
        self.slot(door.cell()).room.passage(Side::ALL[door.index() % 4]) == Passage::Wall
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
