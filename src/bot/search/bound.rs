//! A lower bound on the spare turns that Indy needs to reach the exit, rocks aside.
//!
//! Cutting what falls short of it loses no win. Indy never enters a room twice, so each room of his
//! route needs quarter turns of its own before he comes, and each room that he crosses brings one
//! more turn. The bound is the least shortfall over all routes. Rocks can only take turns and
//! routes away. A quarter turn made for a rock may also be one of his, so the search counts it as
//! credit until he has passed its room.

use super::board::{Board, Door, Orientation, RoomId, Turns};

/// More than any route needs, yet safe to add to.
pub const HOPELESS: Turns = Turns::MAX / 2;
/// For a door to which Indy cannot come.
const UNREACHED: Turns = HOPELESS + 1;

pub struct Bound {
    /// By door: the turns, up to and with the one on which Indy enters, that must be free.
    needs: Box<[Turns]>,
    exit: RoomId,
}

impl Bound {
    pub fn new(board: &Board, first: Option<Door>, exit: RoomId) -> Bound {
        let mut bound = Bound { needs: vec![UNREACHED; 4 * board.size()].into(), exit };
        if let Some(door) = first {
            bound.work_out(board, door);
        }
        bound
    }

    /// Movers never go up or turn back, so the recursion ends.
    fn work_out(&mut self, board: &Board, door: Door) {
        let mut least = HOPELESS;
        for &orientation in board.slot(door.room_id()).orientations() {
            let Some(next) = door.through(orientation.room) else { continue };
            if self.need(next) == UNREACHED && door.room_id() != self.exit {
                self.work_out(board, next);
            }
            least = least.min(self.need_with(door, orientation));
        }
        self.needs[door.index()] = least;
    }

    pub fn need(&self, door: Door) -> Turns {
        self.needs[door.index()]
    }

    pub fn need_with(&self, door: Door, orientation: Orientation) -> Turns {
        match door.through(orientation.room) {
            Some(_) if door.room_id() == self.exit => 0,
            // Crossing this room brings one more turn.
            Some(next) if self.need(next) < HOPELESS => {
                orientation.quarters + self.need(next).saturating_sub(1)
            }
            _ => HOPELESS,
        }
    }

    pub fn is_on_a_route(&self, room_id: RoomId) -> bool {
        self.needs[4 * room_id.index()..][..3].iter().any(|&need| need < HOPELESS)
    }
}
