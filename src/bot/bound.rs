//! A lower bound on the spare turns that Indy needs to reach the exit, rocks aside.
//!
//! Cutting the lines that fall short of it loses no win. Indy never enters a room twice, so each
//! room of his route needs quarter turns of its own before he comes, and each room that he crosses
//! brings one more turn. The bound is the least shortfall over all routes. Rocks can only take
//! turns and routes away. A quarter turn made for a rock may also be one of his, so the search
//! counts each such turn as credit until he has passed its room.

use super::*;

// More than any route needs, yet safe to add to.
pub const HOPELESS: Turn = Turn::MAX / 2;

pub struct Bound {
    // By cell and side: the turns, up to and with the one on which Indy enters, that must be free.
    // `None` where he cannot come.
    needs: Vec<Option<Turn>>,
    exit: Cell,
}

impl Bound {
    pub fn new(board: &Board, first: Option<Door>, exit: Cell) -> Bound {
        let needs = vec![None; 4 * board.cell_count()];
        let mut bound = Bound { needs, exit };
        if let Some(door) = first {
            bound.work_out(board, door);
        }
        bound
    }

    // Movers never go up or turn back, so the recursion ends.
    fn work_out(&mut self, board: &Board, door: Door) {
        if self.needs[door.index()].is_some() {
            return;
        }
        let orientations = board.slot(door.cell()).orientations();
        for orientation in &orientations {
            let next = door.through(orientation.room);
            if let Some(next) = next.filter(|_| door.cell() != self.exit) {
                self.work_out(board, next);
            }
        }
        let needs = orientations.iter().map(|&orientation| self.need_with(door, orientation));
        self.needs[door.index()] = needs.reduce(Turn::min);
    }

    pub fn need(&self, door: Door) -> Turn {
        self.needs[door.index()].unwrap_or(HOPELESS)
    }

    pub fn need_with(&self, door: Door, orientation: Orientation) -> Turn {
        match door.through(orientation.room).map(|next| self.need(next)) {
            Some(_) if door.cell() == self.exit => 0,
            None | Some(HOPELESS) => HOPELESS,
            // Crossing this room brings one more turn.
            Some(later) => orientation.quarters + later.saturating_sub(1),
        }
    }

    pub fn is_on_a_route(&self, cell: Cell) -> bool {
        let doors = &self.needs[4 * cell.index()..][..3];
        doors.iter().flatten().any(|&need| need < HOPELESS)
    }
}
