//! A lower bound on the spare turns that Indy needs to reach the exit, rocks aside.
//!
//! It cuts off dead ends and routes with more rotations than turns before the search walks them.

use super::board::{Board, Cell, Door, Orientation, Turn};
use crate::game::Side;

/// More than any route needs, yet safe to add to.
pub const HOPELESS: Turn = Turn::MAX / 2;

pub struct Bound {
    /// By cell and side: the turns, up to and with the one on which Indy enters, that must be free.
    /// `None` where he cannot come.
    needs: Vec<[Option<Turn>; 3]>,
    exit: Cell,
}

impl Bound {
    pub fn new(board: &Board, first: Option<Door>, exit: Cell) -> Bound {
        let needs = vec![[None; 3]; board.cell_count()];
        let mut bound = Bound { needs, exit };
        if let Some(door) = first {
            bound.fill(board, door);
        }
        bound
    }

    /// Movers never go up or turn back, so the recursion ends.
    fn fill(&mut self, board: &Board, door: Door) {
        if self.needs[door.cell.index()][door.side as usize].is_some() {
            return;
        }
        let mut least = HOPELESS;
        for orientation in board.slot(door.cell).orientations() {
            let next = door.through(orientation.room);
            if let Some(next) = next.filter(|_| door.cell != self.exit) {
                self.fill(board, next);
            }
            least = least.min(self.need_with(door, orientation));
        }
        self.needs[door.cell.index()][door.side as usize] = Some(least);
    }

    pub fn need(&self, door: Door) -> Turn {
        self.needs[door.cell.index()][door.side as usize].unwrap_or(HOPELESS)
    }

    /// The need at `door` if its room is given this orientation.
    pub fn need_with(&self, door: Door, orientation: Orientation) -> Turn {
        match door.through(orientation.room).map(|next| self.need(next)) {
            Some(_) if door.cell == self.exit => 0,
            None | Some(HOPELESS) => HOPELESS,
            // Crossing this room brings one more turn.
            Some(later) => orientation.quarters + later.saturating_sub(1),
        }
    }

    /// Whether some route to the exit passes through the cell.
    pub fn is_on_a_route(&self, cell: Cell) -> bool {
        Side::ALL.into_iter().any(|side| self.need(Door { cell, side }) < HOPELESS)
    }
}
