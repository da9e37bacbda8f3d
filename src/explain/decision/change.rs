//! How our bot's plan differs from the one that it announced a turn ago, and why.

use super::witness::Witness;
use crate::explain::facts::Doom;
use crate::explain::trace::Trace;
use crate::game::{Command, Rocks};
use crate::referee::{Game, Turn};

pub struct Change {
    pub new_rocks: Rocks,
    /// Empty if the plan stays as it was.
    pub shifts: Vec<Shift>,
    pub motive: Motive,
}

/// A rotation's turn in the old plan and in the new one.
pub struct Shift {
    pub command: Command,
    pub from: Option<usize>,
    pub to: Option<usize>,
}

pub enum Motive {
    /// The old plan loses so, and the new one does better or is all that is left.
    Beaten(Doom),
    /// This turn goes to a command that has a reason of its own.
    ThisCommand,
    Guards(Witness),
    /// It only leaves out rotations, and wins all the same.
    Simpler,
    Unknown,
}

impl Change {
    /// `None` if no rock is new on this turn, and the plan is the same.
    pub fn of(game: &Game, turn: usize) -> Option<Change> {
        let Turn { state, decision, .. } = &game.turns[turn];
        let (before, decision) =
            (game.turns[turn.checked_sub(1)?].decision.as_ref()?, decision.as_ref()?);
        let (old, new) = (before.plan.get(1..)?, &decision.plan[..]);
        let (new_rocks, shifts) = (game.level.rocks_new_on(turn), shifts(old, new, turn));
        let motive = if shifts.is_empty() {
            Motive::Unknown
        } else if let Some(doom) = Doom::of(&Trace::new(state, old, &[]), turn) {
            Motive::Beaten(doom)
        } else if decision.command != Command::Wait && old.first() != new.first() {
            Motive::ThisCommand
        } else if shifts.iter().all(|shift| shift.to.is_none()) {
            Motive::Simpler
        } else {
            Witness::find([(state, new), (state, old)], None, turn)
                .map_or(Motive::Unknown, Motive::Guards)
        };
        (!new_rocks.is_empty() || !shifts.is_empty()).then_some(Change {
            new_rocks,
            shifts,
            motive,
        })
    }
}

fn shifts(old: &[Command], new: &[Command], now: usize) -> Vec<Shift> {
    let moved = |plan: &[Command], other: &[Command]| {
        let turns = (0..plan.len())
            .filter(|&turn| plan[turn] != Command::Wait && other.get(turn) != plan.get(turn));
        Vec::from_iter(turns.map(|turn| (plan[turn], now + turn)))
    };
    let (mut shifts, mut added) = (Vec::new(), moved(new, old));
    for (command, from) in moved(old, new) {
        let to = added.iter().position(|&(added, _)| added == command).map(|at| added.remove(at).1);
        shifts.push(Shift { command, from: Some(from), to });
    }
    shifts.extend(added.into_iter().map(|(command, to)| Shift {
        command,
        from: None,
        to: Some(to),
    }));
    shifts
}
