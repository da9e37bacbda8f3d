//! One turn's movement inside the search: a faster version of `State::advance`.

use super::board::{Board, MoverId, RockSet, RoomId, Turns};
use crate::game::{MAX_ROCKS, Mover, State};
use smallvec::SmallVec;

/// Indy is lost, and these rocks had a part in it.
pub struct DeadEnd(pub RockSet);

/// A mover on the way from one room to the next.
#[derive(Clone, Copy)]
pub struct Runner {
    pub from: RoomId,
    pub to: MoverId,
    /// The rock's own bit, or none for Indy.
    pub itself: RockSet,
    /// Its own bit, and those of the rocks that used a rotatable room on its way before it did.
    pub involves: RockSet,
}

impl Runner {
    pub fn rock(number: usize, from: RoomId, to: Mover) -> Runner {
        let itself = rock_bit(number);
        Runner { from, to: MoverId::of(to), itself, involves: itself }
    }

    pub fn is_indy(self) -> bool {
        self.itself == 0
    }

    fn joins(self, other: Runner) -> bool {
        self.to.room_id() == other.to.room_id()
    }

    fn trades_with(self, other: Runner) -> bool {
        self.to.room_id() == other.from && other.to.room_id() == self.from
    }

    fn meets(self, other: Runner) -> bool {
        self.joins(other) || self.trades_with(other)
    }
}

fn rock_bit(number: usize) -> RockSet {
    1 << (number % RockSet::BITS as usize)
}

/// Indy and then the rocks that roll on, or nobody if Indy is lost already.
pub fn first_runners(state: &State, board: &mut Board) -> Vec<Runner> {
    let mut runners = Vec::with_capacity(256);
    if let (Some(to), None) = (state.grid.next(state.indy), state.outcome()) {
        let from = RoomId::at(state.indy.pos);
        board.hold(from, 1, 0);
        runners.push(Runner { from, to: MoverId::of(to), itself: 0, involves: 0 });
        for (number, &rock) in state.rocks.iter().enumerate() {
            let from = RoomId::at(rock.pos);
            board.hold(from, 1, rock_bit(number));
            runners.extend(state.heading(rock).map(|to| Runner::rock(number, from, to)));
        }
    }
    runners
}

/// Moves `runners[first..]` into the rooms where they are at the start of `turn`. Each that can go
/// on from there is added to the end of the list, as a runner for that turn.
pub fn move_everyone(
    runners: &mut Vec<Runner>,
    first: usize,
    board: &mut Board,
    turn: Turns,
) -> Result<(), DeadEnd> {
    let (indy, end) = (runners[first], runners.len());
    let mut entering = SmallVec::<[Runner; MAX_ROCKS]>::new();
    let mut is_crowded = false;
    for &rock in &runners[first + 1..end] {
        if board.is_walled(rock.to) && rock.from != RoomId::OUTSIDE {
            board.hold(rock.to.room_id(), turn, rock.involves);
        } else {
            is_crowded |= entering.iter().any(|&other| rock.meets(other));
            entering.push(rock);
        }
    }

    // Rocks that trade rooms are destroyed on the way, so they hit nobody in either room.
    let has_traded = |rock: Runner| entering.iter().any(|&other| rock.trades_with(other));
    if let Some(rock) = entering.iter().find(|&&rock| rock.meets(indy) && !has_traded(rock)) {
        return Err(DeadEnd(indy.involves | rock.involves));
    }

    let mut enter = |runner: Runner, is_alone: bool| {
        let from = runner.to.room_id();
        board.hold(from, turn + 1, runner.involves);
        if let (Some(to), true) = (board.next(runner.to), is_alone) {
            runners.push(Runner { from, to, ..runner });
        }
    };
    enter(indy, true);
    for &rock in &entering {
        // Rocks seldom meet, so most turns skip both tests.
        if !is_crowded {
            enter(rock, true);
        } else if !has_traded(rock) {
            let is_here = |&&other: &&Runner| rock.joins(other) && !has_traded(other);
            enter(rock, entering.iter().filter(is_here).count() == 1);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests;
