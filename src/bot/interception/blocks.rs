//! Blocks: rotations that stop a rock, or close an entrance. They are tried first, because a danger
//! that is removed now needs no turn later, when there may be none to spare.

use crate::bot::analysis::{Analysis, Line};
use crate::game::{Command, Mover, Rocks, State};

/// The blocks for the rocks in view, and then for the entrances that threaten `line`, soonest first.
pub fn blocks(here: &Analysis, line: &Line) -> Vec<Command> {
    let state = here.state;
    // A rock that the plan leaves alone is harmless, so blocking it would waste a turn. On a very
    // long plan it is blocked anyway, because every rolling rock slows each search.
    let is_planned =
        |pos| !line.visits(pos) && line.plan.iter().any(|later| later.room() == Some(pos));
    let matters =
        |&rock: &Mover| state.way_ahead(rock).any(|rock| line.is_long() || is_planned(rock.pos));
    let mut rocks: Rocks = state.rocks.iter().copied().filter(matters).collect();
    let mut is_listed = vec![false; here.entrances.len()];
    for ghost in line.threats.iter() {
        if !std::mem::replace(&mut is_listed[ghost.entrance], true) {
            rocks.push(here.entrances[ghost.entrance]);
        }
    }
    // A block on Indy's route would have to be undone, so it is left for the search to find.
    let is_aside = |block: &Command| block.room().is_some_and(|pos| !line.visits(pos));
    rocks.iter().flat_map(|&rock| first_blocks(state, rock)).filter(is_aside).collect()
}

/// The commands that stop `rock` at its first rotatable room where a quarter turn can.
fn first_blocks(state: &State, rock: Mover) -> Vec<Command> {
    let blocks_at = |ahead: Mover| {
        let room = state.grid.room(ahead.pos);
        let spins = room.spins().iter().filter(|&&spin| ahead.through(room.turned(spin)).is_none());
        spins.map(|&spin| Command::Rotate(ahead.pos, spin)).collect::<Vec<_>>()
    };
    let free = state.grid.lane(rock).filter(|ahead| state.refusal(ahead.pos).is_none());
    free.map(blocks_at).find(|blocks| !blocks.is_empty()).unwrap_or_default()
}
