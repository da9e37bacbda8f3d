//! The turn limit, as a scheduling problem that is solved earliest deadline first.
//!
//! Each quarter turn needs a game turn of its own: after its room was last used, and no later than
//! the turn on which the mover enters. The search meets these deadlines in order, so booking the
//! earliest free turn is always a best choice. It also keeps the later turns for unseen rocks.

use super::board::{RoomId, Turns};
use super::query::Plan;
use crate::game::{Command, MAX_SIZE, Spin};

/// Indy never enters a room twice, so no game is longer.
const MAX_TURNS: usize = MAX_SIZE * MAX_SIZE;

struct Booking {
    turn: Turns,
    room_id: RoomId,
    spin: Spin,
}

pub struct Schedule {
    /// The present turn's command, if the query fixes it. That turn is then not free.
    first: Option<Command>,
    bookings: Vec<Booking>,
    is_taken: [bool; MAX_TURNS],
}

impl Schedule {
    pub fn new() -> Schedule {
        Schedule { first: None, bookings: Vec::with_capacity(64), is_taken: [false; MAX_TURNS] }
    }

    pub fn begin_with(&mut self, first: Option<Command>) {
        self.first = first;
        self.is_taken[0] = first.is_some();
    }

    /// How many turns up to and including `turn` are still free.
    pub fn free_turns(&self, turn: Turns) -> Turns {
        turn + 1 - self.bookings.len() as Turns - Turns::from(self.first.is_some())
    }

    /// Books a quarter turn on the earliest free turn in `from..=deadline`, if there is one.
    pub fn book(&mut self, room_id: RoomId, spin: Spin, from: Turns, deadline: Turns) -> bool {
        let mut turn = from;
        while turn <= deadline && self.is_taken[turn as usize] {
            turn += 1;
        }
        if turn <= deadline {
            self.is_taken[turn as usize] = true;
            self.bookings.push(Booking { turn, room_id, spin });
        }
        turn <= deadline
    }

    pub fn bookings(&self) -> usize {
        self.bookings.len()
    }

    pub fn undo_to(&mut self, bookings: usize) {
        for booking in &self.bookings[bookings..] {
            self.is_taken[booking.turn as usize] = false;
        }
        self.bookings.truncate(bookings);
    }

    pub fn plan(&self, turns: Turns) -> Plan {
        let mut plan = Plan::from_elem(Command::Wait, turns as usize);
        plan[0] = self.first.unwrap_or(Command::Wait);
        for booking in &self.bookings {
            plan[booking.turn as usize] = Command::Rotate(booking.room_id.pos(), booking.spin);
        }
        plan
    }
}
