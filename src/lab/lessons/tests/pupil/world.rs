//! The game as a pupil believes it to be.

use super::{Flaw, Mind};
use crate::game::{Command, Grid, Mover, Passage, Pos, Room, Side, Spin};
use std::array::from_fn;

/// The puzzle's limit on a grid's width and height.
const SIZE: usize = 20;
const TYPES: usize = 14;

#[derive(Clone)]
pub struct Tables {
    /// By room type and side.
    pub passages: [[Passage; 3]; TYPES],
    /// By room type and spin.
    pub turned: [[u8; 2]; TYPES],
}

impl Tables {
    pub fn with(flaws: &[Flaw]) -> Tables {
        let room = |number: usize| Room::new(number as u8).unwrap();
        let mut spins = [Spin::Left, Spin::Right];
        if flaws.contains(&Flaw::SwapsLeftAndRight) {
            spins.reverse();
        }
        let mut passages = from_fn(|number| Side::ALL.map(|side| room(number).passage(side)));
        if flaws.contains(&Flaw::ForgetsTheSidesOfType1) {
            passages[1][1..].fill(Passage::Wall);
        }
        if flaws.contains(&Flaw::FallsFromStuckSides) {
            let stuck = passages.as_flattened_mut().iter_mut().filter(|it| **it == Passage::Stuck);
            stuck.for_each(|passage| *passage = Passage::Onward(Side::Top));
        }
        let turned = from_fn(|number| spins.map(|spin| room(number).turned(spin).number()));
        Tables { passages, turned }
    }

    pub(super) fn passage(&self, room: u8, side: Side) -> Passage {
        self.passages[usize::from(room)][side as usize]
    }

    pub(super) fn after(&self, room: u8, spins: &[Spin]) -> u8 {
        spins.iter().fold(room, |room, &spin| self.turned[usize::from(room)][spin as usize])
    }
}

/// The turn on which a rock was first listed, and its place in that list.
pub type RockId = (usize, usize);

#[derive(Clone)]
pub struct World {
    pub rooms: [[u8; SIZE]; SIZE],
    pub turn: usize,
    pub indy: Mover,
    pub rocks: Vec<(RockId, Mover)>,
}

impl World {
    pub fn of(grid: &Grid, indy: Mover) -> World {
        let rooms = from_fn(|y| from_fn(|x| grid.room(Pos { x: x as i16, y: y as i16 }).number()));
        World { rooms, turn: 0, indy, rocks: Vec::new() }
    }

    pub fn room(&self, pos: Pos) -> u8 {
        self.rooms[pos.y as usize][pos.x as usize]
    }

    pub fn without_rocks(&self) -> World {
        World { rocks: Vec::new(), ..*self }
    }

    pub fn rocks_in(&self, pos: Pos) -> usize {
        self.rocks.iter().filter(|(_, rock)| rock.pos == pos).count()
    }
}

impl Mind<'_> {
    /// The mover in the neighbouring room that it enters by `side`, unless that is off the grid.
    pub fn moved(&self, mover: Mover, side: Side) -> Option<Mover> {
        let (dx, dy) = [(0, 1), (1, 0), (-1, 0)][side as usize];
        let pos = Pos { x: mover.pos.x + dx, y: mover.pos.y + dy };
        self.grid.contains(pos).then_some(Mover { pos, side })
    }

    pub fn passage(&self, world: &World, mover: Mover) -> Passage {
        self.pupil.tables.passage(world.room(mover.pos), mover.side)
    }

    pub fn ahead(&self, world: &World, mover: Mover) -> Option<Mover> {
        let Passage::Onward(side) = self.passage(world, mover) else { return None };
        self.moved(mover, side)
    }

    /// The ways to turn a room, cheapest first.
    pub fn spin_choices(&self, pos: Pos) -> &'static [&'static [Spin]] {
        use Spin::{Left, Right};
        let is_fixed = self.grid.is_locked(pos) && !self.has(Flaw::IgnoresLocks)
            || pos == self.grid.exit() && !self.has(Flaw::TurnsTheExit);
        let choices: &[&[Spin]] = match self.pupil.ties.spin {
            _ if self.has(Flaw::OnlyTurnsRight) => &[&[], &[Right], &[Right; 2], &[Right; 3]],
            _ if self.has(Flaw::NoHalfTurns) => &[&[], &[Right], &[Left]],
            _ if self.has(Flaw::TriesAHalfTurnBeforeLeft) => &[&[], &[Right], &[Right; 2], &[Left]],
            Left => &[&[], &[Left], &[Right], &[Left; 2]],
            Right => &[&[], &[Right], &[Left], &[Right; 2]],
        };
        if is_fixed { &choices[..1] } else { choices }
    }

    pub fn apply(&self, command: Command, world: &mut World) {
        if let Command::Rotate(pos, spin) = command {
            let room = &mut world.rooms[pos.y as usize][pos.x as usize];
            *room = self.pupil.tables.after(*room, &[spin]);
        }
    }

    /// Moves everyone. If Indy dies, the error names the rock that killed him, if one did.
    pub fn step(&self, world: &mut World) -> Result<(), Option<RockId>> {
        let indy = self.ahead(world, world.indy).ok_or(None)?;
        let rocks_collide = !self.has(Flaw::RocksNeverCollide);
        let roll = |&(id, rock): &(RockId, Mover)| {
            let next = self.ahead(world, rock)?;
            let is_destroyed = rocks_collide && world.rocks_in(rock.pos) > 1;
            let gets_in = match self.passage(world, next) {
                Passage::Onward(_) => true,
                Passage::Stuck => !self.has(Flaw::TakesStuckRocksToBeGone),
                Passage::Wall => {
                    next.pos == indy.pos && self.has(Flaw::FearsRocksAtTheWallOfHisRoom)
                }
            };
            (gets_in && !is_destroyed).then_some((id, next))
        };
        let moved = Vec::from_iter(world.rocks.iter().filter_map(roll));
        let have_traded = |a: Mover, b: Mover| {
            let sides = (a.side, b.side, a.pos.x - b.pos.x);
            a.pos.y == b.pos.y
                && matches!(sides, (Side::Left, Side::Right, 1) | (Side::Right, Side::Left, -1))
        };
        let kills = |&&(_, rock): &&(RockId, Mover)| {
            let is_in_his_room = match self.has(Flaw::SeesRocksOneRoomAhead) {
                true => self.ahead(world, rock).is_some_and(|next| next.pos == indy.pos),
                false => rock.pos == indy.pos,
            };
            is_in_his_room || have_traded(indy, rock) && !self.has(Flaw::IgnoresHeadOnRocks)
        };
        if let Some(&(id, _)) = moved.iter().find(kills) {
            return Err(Some(id));
        }
        world.rocks.clone_from(&moved);
        world.rocks.retain(|a| !rocks_collide || moved.iter().all(|b| !have_traded(a.1, b.1)));
        (world.indy, world.turn) = (indy, world.turn + 1);
        Ok(())
    }
}
