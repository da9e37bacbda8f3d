//! The turn limit, as a booking problem.
//!
//! Each quarter turn needs a turn of its own, after its room was last used and no later than the
//! turn on which the mover enters. The search meets these deadlines in order, so the earliest free
//! turn is always a best choice. It also leaves the later turns for rocks not yet seen.

use super::*;

/// Indy never enters a room twice, so no game is longer.
pub const MAX_TURNS: usize = MAX_SIZE * MAX_SIZE;

/// A command for each turn, from the present one on.
pub type Plan = SmallVec<[Command; 64]>;

#[derive(Clone, Copy)]
struct Booking {
    turn: Turn,
    cell: Cell,
    spin: Spin,
}

pub struct Schedule {
    // The present turn's command, if that is given and cannot be booked.
    first: Option<Command>,
    bookings: Vec<Booking>,
    taken: [bool; MAX_TURNS],
}

impl Schedule {
    pub fn new() -> Schedule {
        Schedule { first: None, bookings: Vec::with_capacity(64), taken: [false; MAX_TURNS] }
    }

    pub fn restart(&mut self, first: Option<Command>) {
        self.undo_to(0);
        self.first = first;
        self.taken[0] = first.is_some();
    }

    /// How many turns up to and with `turn` are still free.
    pub fn free_turns(&self, turn: Turn) -> Turn {
        turn + 1 - self.bookings.len() as Turn - Turn::from(self.first.is_some())
    }

    /// Books a quarter turn on the earliest free turn in `from..=deadline`, if there is one.
    pub fn book(&mut self, cell: Cell, spin: Spin, from: Turn, deadline: Turn) -> bool {
        let mut turn = from;
        while turn <= deadline && self.taken[turn as usize] {
            turn += 1;
        }
        if turn <= deadline {
            self.taken[turn as usize] = true;
            self.bookings.push(Booking { turn, cell, spin });
        }
        turn <= deadline
    }

    pub fn booked(&self) -> usize {
        self.bookings.len()
    }

    pub fn undo_to(&mut self, booked: usize) {
        for booking in &self.bookings[booked..] {
            self.taken[booking.turn as usize] = false;
        }
        self.bookings.truncate(booked);
    }

    pub fn plan(&self, turns: Turn) -> Plan {
        let mut plan = Plan::from_iter(self.first);
        plan.resize(turns as usize, Command::Wait);
        for booking in &self.bookings {
            plan[booking.turn as usize] = Command::Rotate(booking.cell.pos(), booking.spin);
        }
        plan
    }
}
