//! The search's grid: one flat array with an undo log. A border of solid rooms saves checking
//! whether a mover has left it.

use crate::game::{Grid, MAX_SIZE, Mover, Passage, Pos, Room, Side, Spin};

/// A number of turns, often counted from the present one.
pub type Turns = u16;
/// A bit for each rock. Beyond 32 rocks some share a bit, which costs time but loses no win.
pub type RockSet = u32;

const STRIDE: i16 = MAX_SIZE as i16 + 2;
const NEVER: Turns = Turns::MAX;

/// The search's form of a `Pos`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct RoomId(u16);

impl RoomId {
    /// Where new rocks come from: a solid room that nothing can enter.
    pub const OUTSIDE: RoomId = RoomId(0);

    pub fn at(pos: Pos) -> RoomId {
        RoomId((pos.y * STRIDE + pos.x + 1) as u16)
    }

    pub fn pos(self) -> Pos {
        Pos { x: self.0 as i16 % STRIDE - 1, y: self.0 as i16 / STRIDE }
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// The search's form of a `Mover`: four times its room's id, plus its side.
#[derive(Clone, Copy)]
pub struct MoverId(u16);

impl MoverId {
    pub fn of(mover: Mover) -> MoverId {
        MoverId(4 * RoomId::at(mover.pos).0 + mover.side as u16)
    }

    pub fn room_id(self) -> RoomId {
        RoomId(self.0 / 4)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn through(self, room: Room) -> Option<MoverId> {
        match STEPS[room.number() as usize][self.0 as usize % 4] {
            0 => None,
            step => Some(MoverId((self.0 as i16 + step) as u16)),
        }
    }
}

/// `TRANSITIONS` as what to add to a `MoverId` to get the next, or 0 if there is none.
static STEPS: [[i16; 4]; Room::TYPES] = {
    let mut table = [[0; 4]; Room::TYPES];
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
};

/// A room's type after some quarter turns in one direction.
#[derive(Clone, Copy)]
pub struct Orientation {
    pub room: Room,
    pub spin: Spin,
    pub quarters: Turns,
}

/// By room type: as it is, turned left, turned right, and turned twice.
static ORIENTATIONS: [[Orientation; 4]; Room::TYPES] = {
    let mut table = [[Orientation { room: Room::SOLID, spin: Spin::Left, quarters: 0 }; 4]; _];
    let mut number = 0;
    while let Some(room) = Room::new(number) {
        let left = room.turned(Spin::Left);
        table[number as usize] = [
            Orientation { room, spin: Spin::Left, quarters: 0 },
            Orientation { room: left, spin: Spin::Left, quarters: 1 },
            Orientation { room: room.turned(Spin::Right), spin: Spin::Right, quarters: 1 },
            Orientation { room: left.turned(Spin::Left), spin: Spin::Left, quarters: 2 },
        ];
        number += 1;
    }
    table
};

/// What the search knows of one room.
#[derive(Clone, Copy)]
pub struct RoomInfo {
    pub room: Room,
    /// How many different types rotating can give it, its present type included.
    types: u8,
    /// The first turn on which it may be rotated. Until then a mover is in it, or relies on it.
    pub free_from: Turns,
    /// The rocks that have affected its orientation or its `free_from`.
    pub visitors: RockSet,
    /// Quarter turns already made here, which may happen to be ones that Indy needs.
    pub credit: Turns,
}

impl RoomInfo {
    /// The orientations that it can be given, those with the fewest quarter turns first.
    pub fn orientations(self) -> &'static [Orientation] {
        &ORIENTATIONS[self.room.number() as usize][..self.types as usize]
    }
}

pub struct Board {
    rooms: Box<[RoomInfo]>,
    /// What each change overwrote, oldest first.
    trail: Vec<(RoomId, RoomInfo)>,
}

impl Board {
    pub fn new(grid: &Grid) -> Board {
        let fixed =
            RoomInfo { room: Room::SOLID, types: 1, free_from: NEVER, visitors: 0, credit: 0 };
        let mut rooms = vec![fixed; ((grid.height() + 1) * STRIDE) as usize].into_boxed_slice();
        for pos in grid.positions() {
            let info = &mut rooms[RoomId::at(pos).index()];
            info.room = grid.room(pos);
            let spins = info.room.spins().len() as u8;
            if spins > 0 && grid.is_rotatable(pos) {
                (info.types, info.free_from) = (2 * spins, 0);
            }
        }
        Board { rooms, trail: Vec::with_capacity(256) }
    }

    pub fn size(&self) -> usize {
        self.rooms.len()
    }

    pub fn info(&self, room_id: RoomId) -> RoomInfo {
        self.rooms[room_id.index()]
    }

    pub fn next(&self, mover: MoverId) -> Option<MoverId> {
        mover.through(self.rooms[mover.index() / 4].room)
    }

    pub fn is_walled(&self, mover: MoverId) -> bool {
        let (room, side) = (self.rooms[mover.index() / 4].room, Side::ALL[mover.index() % 4]);
        matches!(room.passage(side), Passage::Wall)
    }

    /// Gives access to a room for a change that `undo_to` can take back.
    pub fn edit(&mut self, room_id: RoomId) -> &mut RoomInfo {
        let info = &mut self.rooms[room_id.index()];
        self.trail.push((room_id, *info));
        info
    }

    /// Notes that `visitors` keep the room from being rotated before the turn `free_from`.
    pub fn hold(&mut self, room_id: RoomId, free_from: Turns, visitors: RockSet) {
        if self.rooms[room_id.index()].free_from != NEVER {
            let info = self.edit(room_id);
            info.free_from = info.free_from.max(free_from);
            info.visitors |= visitors;
        }
    }

    pub fn changes(&self) -> usize {
        self.trail.len()
    }

    pub fn undo_to(&mut self, changes: usize) {
        for &(room_id, info) in self.trail[changes..].iter().rev() {
            self.rooms[room_id.index()] = info;
        }
        self.trail.truncate(changes);
    }
}
