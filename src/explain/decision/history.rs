//! The rotations that nobody has met yet. The next one in the same room finishes or undoes them.

use crate::game::{Command, Pos, Room, Spin, State};
use crate::referee::Earlier;

impl Earlier {
    pub fn begun(self) -> Option<Spin> {
        if let Earlier::Begun { spin, .. } = self { Some(spin) } else { None }
    }
}

struct Rotation {
    turn: usize,
    pos: Pos,
    spin: Spin,
    before: Room,
}

#[derive(Default)]
pub struct History(Vec<Rotation>);

impl History {
    /// Takes note of a turn's command, and gives the earlier one that it follows up.
    pub fn add(&mut self, turn: usize, command: Command, state: &State) -> Option<Earlier> {
        let mut earlier = None;
        if let Command::Rotate(pos, spin) = command {
            let room = state.grid.room(pos);
            let last = self.0.iter().position(|last| last.pos == pos).map(|at| self.0.remove(at));
            earlier = last.filter(|last| last.before.turned(last.spin) == room).map(|last| {
                if room.turned(spin) == last.before {
                    Earlier::Undone { turn: last.turn }
                } else {
                    Earlier::Begun { turn: last.turn, spin }
                }
            });
            self.0.extend(earlier.is_none().then_some(Rotation { turn, pos, spin, before: room }));
        }
        for to in
            state.rocks.iter().chain([&state.indy]).filter_map(|&mover| state.grid.next(mover))
        {
            self.0.retain(|rotation| rotation.pos != to.pos);
        }
        earlier
    }
}
