//! The steps by which a find gets smaller. Each must reduce its `size`, so shrinking ends.

use super::find::Find;
use crate::game::{Arrival, Pos, Side, Tile};
use crate::lab::generate::{Oddities, STONE};
use crate::referee::{Level, LevelBuilder};
use std::collections::HashSet;

#[derive(Clone, Copy)]
pub enum Step {
    /// Start from this turn of our game or the suspect's, and drop the rows above Indy.
    StartOn {
        turn: usize,
        is_ours: bool,
    },
    /// Move the exit to Indy's room on this turn of our game, and drop the rows below it.
    ExitOn(usize),
    /// Turn to stone every room that neither game touches.
    ClearIdleRooms,
    RemoveRock(usize),
    /// This and the next shorten Indy's way, so they also shift the late rocks by that many turns.
    RemoveRow(i16, isize),
    RemoveColumn(i16, isize),
    Clear(Pos),
    /// Lock a room in the orientation that it has at the end of our game.
    Lock(Pos),
    /// Bring this rock a turn sooner, or with `None` all late rocks.
    Hasten(Option<usize>),
}

/// Every step to try on this find. Those that may remove the most come first.
pub fn steps(find: &Find) -> Vec<Step> {
    let (level, ours, theirs) = (find.level(), &find.ours.game, &find.theirs.game);
    let (grid, rocks) = (&level.grid, 0..level.arrivals.len());
    let mut steps = vec![Step::ClearIdleRooms];
    steps.extend(rocks.clone().map(Step::RemoveRock));
    for (game, is_ours) in [(ours, true), (theirs, false)] {
        let falls = (1..game.turns.len())
            .rev()
            .filter(|&turn| game.turns[turn].state.indy.side == Side::Top);
        steps.extend(falls.map(|turn| Step::StartOn { turn, is_ours }));
    }
    steps.extend((1..ours.turns.len()).map(Step::ExitOn));
    let has_late_rocks = level.arrivals.iter().any(|arrival| arrival.turn > 0);
    for &shift in if has_late_rocks { &[0, -1, -2, 1][..] } else { &[0] } {
        steps.extend((0..grid.height()).map(|y| Step::RemoveRow(y, shift)));
        steps.extend((0..grid.width()).map(|x| Step::RemoveColumn(x, shift)));
    }
    let rooms = || grid.positions().filter(|&pos| grid.room(pos) != STONE.room);
    steps.extend(rooms().map(Step::Clear));
    steps.extend(rooms().filter(|&pos| !grid.is_locked(pos)).map(Step::Lock));
    steps.extend([None].into_iter().chain(rocks.map(Some)).map(Step::Hasten));
    steps
}

/// Levels are compared by their rooms, then rocks, tunnels, unlocked tunnels, and the rocks' turns.
fn size(level: &Level) -> [usize; 5] {
    let tunnels = || level.grid.tiles.iter().filter(|tile| tile.room != STONE.room);
    let turns = level.arrivals.iter().map(|arrival| arrival.turn).sum();
    let free = tunnels().filter(|tile| !tile.locked).count();
    [level.grid.tiles.len(), level.arrivals.len(), tunnels().count(), free, turns]
}

impl Step {
    /// The level after this step, if it is smaller and has no new `Oddities`.
    pub fn apply(self, find: &Find) -> Option<Level> {
        let (mut draft, allowed) = (self.draft(find), Oddities::of(find.level()));
        draft.lock_entrances();
        allowed.mend(&mut draft);
        draft.build().ok().filter(|level| allowed.cover(level) && size(level) < size(find.level()))
    }

    fn draft(self, find: &Find) -> LevelBuilder {
        let (level, ours, theirs) = (find.level(), &find.ours.game, &find.theirs.game);
        let mut draft = level.to_builder();
        let shift = |draft: &mut LevelBuilder, turns| {
            let late = draft.arrivals.iter_mut().filter(|arrival| arrival.turn > 0);
            late.for_each(|arrival| arrival.turn = arrival.turn.saturating_add_signed(turns));
        };
        match self {
            Step::StartOn { turn, is_ours } => {
                let state = &if is_ours { ours } else { theirs }.turns[turn].state;
                let in_view = state.rocks.iter().map(|&rock| Arrival { turn: 0, rock });
                let mut arrivals = Vec::from_iter(in_view.chain(level.arrivals_after(turn)));
                arrivals.retain(|arrival| arrival.rock.pos.y >= state.indy.pos.y);
                draft =
                    Level { grid: state.grid.clone(), start: state.indy, arrivals }.to_builder();
                (0..state.indy.pos.y).for_each(|_| draft.remove_row(0));
            }
            Step::ExitOn(turn) => {
                let state = &ours.turns[turn].state;
                let exit = state.indy.pos;
                draft.tile(exit).room = state.grid.room(exit);
                draft.rows.truncate(exit.y as usize + 1);
                draft.arrivals.retain(|arrival| arrival.rock.pos.y <= exit.y);
                draft.exit = exit.x;
            }
            Step::ClearIdleRooms => {
                let mut busy = HashSet::from([level.grid.exit()]);
                busy.extend(theirs.ending.place());
                for turn in ours.turns.iter().chain(&theirs.turns) {
                    let movers = turn.state.rocks.iter().chain([&turn.state.indy]);
                    busy.extend(movers.map(|mover| mover.pos));
                    busy.extend(turn.command().and_then(|command| command.room()));
                }
                let idle = level.grid.positions().filter(|pos| !busy.contains(pos));
                idle.for_each(|pos| *draft.tile(pos) = STONE);
                draft.arrivals.retain(|arrival| busy.contains(&arrival.rock.pos));
            }
            Step::RemoveRock(rock) => _ = draft.arrivals.remove(rock),
            Step::RemoveRow(y, turns) => {
                draft.remove_row(y);
                shift(&mut draft, turns);
            }
            Step::RemoveColumn(x, turns) => {
                draft.remove_column(x);
                shift(&mut draft, turns);
            }
            Step::Clear(pos) => *draft.tile(pos) = STONE,
            Step::Lock(pos) => {
                let end = ours.aftermath.as_ref().map_or(&level.grid, |state| &state.grid);
                *draft.tile(pos) = Tile { room: end.room(pos), locked: true };
            }
            Step::Hasten(None) => shift(&mut draft, -1),
            Step::Hasten(Some(rock)) => {
                draft.arrivals[rock].turn = draft.arrivals[rock].turn.saturating_sub(1)
            }
        }
        draft
    }
}
