//! The tables. By room type, `TRANSITIONS` says where a mover goes that comes from the top, the left
//! or the right, and `ROTATIONS` what a left or a right quarter turn makes of the room.

use Passage::{Stuck, Wall};

const TRANSITIONS: [[Passage; 3]; Room::TYPES] = [
    [Wall, Wall, Wall],           // 0
    [DOWN, DOWN, DOWN],           // 1  ┼
    [Wall, RIGHTWARD, LEFTWARD],  // 2  ─
    [DOWN, Wall, Wall],           // 3  │
    [LEFTWARD, Stuck, DOWN],      // 4  ┘┌
    [RIGHTWARD, DOWN, Stuck],     // 5  ┐└
    [Stuck, RIGHTWARD, LEFTWARD], // 6  ┴
    [DOWN, Wall, DOWN],           // 7  ├
    [Wall, DOWN, DOWN],           // 8  ┬
    [DOWN, DOWN, Wall],           // 9  ┤
    [LEFTWARD, Stuck, Wall],      // 10 ┘
    [RIGHTWARD, Wall, Stuck],     // 11 └
    [Wall, Wall, DOWN],           // 12 ┌
    [Wall, DOWN, Wall],           // 13 ┐
];

const DOWN: Passage = Passage::Onward(Side::Top);
const RIGHTWARD: Passage = Passage::Onward(Side::Left);
const LEFTWARD: Passage = Passage::Onward(Side::Right);

const ROTATIONS: [[Room; 2]; Room::TYPES] =
    both_ways([0, 1, 3, 2, 5, 4, 7, 8, 9, 6, 11, 12, 13, 10]);

/// Builds the table for both directions from what a clockwise quarter turn makes of each type.
const fn both_ways(clockwise: [u8; Room::TYPES]) -> [[Room; 2]; Room::TYPES] {
    let mut table = [[Room::SOLID; 2]; Room::TYPES];
    let mut before = 0;
    while before < Room::TYPES {
        let after = clockwise[before];
        table[before][Spin::Right as usize] = Room(after);
        table[after as usize][Spin::Left as usize] = Room(before as u8);
        before += 1;
    }
    table
}

/// A room type, 0 to 13.
///
/// ```
/// use crusade::game::{Passage, Room, Side, Spin};
///
/// //  │                     │
/// //  └─  turned left is   ─┘
/// let corner = Room::new(11).unwrap();
/// assert_eq!(corner.passage(Side::Top), Passage::Onward(Side::Left));
/// assert_eq!(corner.turned(Spin::Left).number(), 10);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Room(u8);

impl Room {
    pub(crate) const TYPES: usize = 14;
    pub(crate) const SOLID: Room = Room(0);

    /// The type with this number, if there is one.
    pub const fn new(number: u8) -> Option<Room> {
        if (number as usize) < Room::TYPES { Some(Room(number)) } else { None }
    }

    /// Its number in the protocol.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// What it does with a mover that comes to this side.
    pub const fn passage(self, side: Side) -> Passage {
        TRANSITIONS[self.0 as usize][side as usize]
    }

    /// The room after a quarter turn.
    pub const fn turned(self, spin: Spin) -> Room {
        ROTATIONS[self.0 as usize][spin as usize]
    }

    /// The spins worth trying: none if the room never changes, and one if both give the same room.
    pub(crate) const fn spins(self) -> &'static [Spin] {
        match self.turned(Spin::Left).0 {
            left if left == self.0 => &[],
            left if left == self.turned(Spin::Right).0 => &[Spin::Left],
            _ => &[Spin::Left, Spin::Right],
        }
    }
}

/// What a room does with a mover that comes to one of its sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passage {
    /// The side is closed.
    Wall,
    /// The side is open but leads nowhere.
    Stuck,
    /// The mover goes on, and enters the next room by this side.
    Onward(Side),
}

/// The side on which a mover enters a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// It falls in from above.
    Top,
    /// It comes from the left.
    Left,
    /// It comes from the right.
    Right,
}

impl Side {
    /// The three sides, in the order of the table.
    pub const ALL: [Side; 3] = [Side::Top, Side::Left, Side::Right];

    /// The `(x, y)` step that brings a mover into a room by this side.
    pub(crate) const fn step(self) -> (i16, i16) {
        match self {
            Side::Top => (0, 1),
            Side::Left => (1, 0),
            Side::Right => (-1, 0),
        }
    }

    pub(crate) const fn name(self) -> &'static str {
        ["TOP", "LEFT", "RIGHT"][self as usize]
    }

    pub(crate) fn parse(word: &str) -> Option<Side> {
        Side::ALL.into_iter().find(|side| side.name().eq_ignore_ascii_case(word))
    }
}

/// A quarter turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spin {
    /// Anticlockwise.
    Left,
    /// Clockwise.
    Right,
}

impl Spin {
    pub(crate) fn reversed(self) -> Spin {
        if self == Spin::Left { Spin::Right } else { Spin::Left }
    }
}
