//! A lower bound on the spare turns that Indy needs to reach the exit, ignoring rocks.
//!
//! The search prunes a branch that has fewer, and this loses no win. Indy never enters a room
//! twice, so each room on his route needs its own quarter turns before he gets there, and each room
//! that he crosses gives one more turn. The bound is the smallest shortfall over all routes. Rocks
//! can only take turns and routes away, with one exception: a quarter turn made for a rock may be
//! one that Indy needs too. So the search counts it as "credit" until he has passed that room.

use super::board::{Board, MoverId, Orientation, RoomId, Turns};

/// More than any route needs, yet safe to add to.
pub const HOPELESS: Turns = Turns::MAX / 2;
/// Marks a room and side that Indy cannot reach, or that has not been computed yet.
const UNREACHED: Turns = HOPELESS + 1;

pub struct Bound {
    /// For each room and side: how many turns must be free, up to and including the one on which
    /// Indy enters there.
    needs: Box<[Turns]>,
    exit: RoomId,
}

impl Bound {
    pub fn new(board: &Board, first: Option<MoverId>, exit: RoomId) -> Bound {
        let mut bound = Bound { needs: vec![UNREACHED; 4 * board.size()].into(), exit };
        if let Some(mover) = first {
            bound.compute(board, mover);
        }
        bound
    }

    /// A memoised recursion. It ends because movers never go up or turn back.
    fn compute(&mut self, board: &Board, mover: MoverId) {
        let mut least = HOPELESS;
        for &orientation in board.info(mover.room_id()).orientations() {
            let Some(next) = mover.through(orientation.room) else { continue };
            if self.need(next) == UNREACHED && mover.room_id() != self.exit {
                self.compute(board, next);
            }
            least = least.min(self.need_with(mover, orientation));
        }
        self.needs[mover.index()] = least;
    }

    pub fn need(&self, mover: MoverId) -> Turns {
        self.needs[mover.index()]
    }

    pub fn need_with(&self, mover: MoverId, orientation: Orientation) -> Turns {
        match mover.through(orientation.room) {
            Some(_) if mover.room_id() == self.exit => 0,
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
