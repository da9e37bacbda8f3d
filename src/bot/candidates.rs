//! The commands worth trying on a turn. Blocks come first, since a rock that is stopped or a lane
//! that is closed needs no turn later, when there may be none to spare.

use super::*;

/// A queue of legal commands, each given out once.
pub struct Candidates<'a> {
    state: &'a State,
    commands: Vec<Command>,
    tried: usize,
}

impl<'a> Candidates<'a> {
    /// Blocks of the rocks in view and of the lanes that threaten `line`, its rotations, and `WAIT`.
    pub fn new(here: &Position<'a>, line: &Line) -> Candidates<'a> {
        let state = here.state;
        let is_rolling = |&rock: &Mover| state.heading(rock).is_some();
        let mut rocks = Vec::from_iter(state.rocks.iter().copied().filter(is_rolling));
        for ghost in line.threats.iter().take(1000) {
            let rock = here.entrances[ghost.entrance];
            rocks.extend((!rocks.contains(&rock)).then_some(rock));
        }
        // A block in Indy's way has to be undone, so it waits until some plan asks for it.
        let is_aside = |block: &Command| block.room().is_some_and(|pos| !line.visits(pos));
        let blocks = rocks.iter().flat_map(|&rock| first_blocks(state, rock));
        let (commands, tried) = (Vec::new(), 0);
        let mut candidates = Candidates { state, commands, tried };
        candidates.add(blocks.filter(is_aside));
        candidates.add(rotations(&line.plan));
        candidates.add([Command::Wait]);
        candidates
    }

    pub fn add(&mut self, commands: impl IntoIterator<Item = Command>) {
        for command in commands {
            if self.state.allows(command) && !self.commands.contains(&command) {
                self.commands.push(command);
            }
        }
    }

    // Ahead of the commands not tried yet.
    pub fn add_first(&mut self, plan: &[Command]) {
        let later = self.commands.split_off(self.tried);
        self.add(rotations(plan).chain(later));
    }

    pub fn add_rescue(&mut self, here: &mut Position, ghost: Ghost, nodes: u64) {
        self.add_first(&here.solve(None, &[ghost], nodes).plan().unwrap_or_default());
    }

    pub fn pop(&mut self) -> Option<Command> {
        let command = *self.commands.get(self.tried)?;
        self.tried += 1;
        Some(command)
    }
}

fn rotations(plan: &[Command]) -> impl Iterator<Item = Command> + '_ {
    plan.iter().copied().filter(|&command| command != Command::Wait)
}

/// The rock, then each room that it rolls through if nothing is turned.
pub fn lane(grid: &Grid, rock: Mover) -> impl Iterator<Item = Mover> + '_ {
    let rooms = std::iter::successors(Some(rock), |&rock| grid.next(rock));
    rooms.filter(|&rock| grid.next(rock).is_some())
}

/// The commands that stop `rock` at its first rotatable room where a quarter turn can.
fn first_blocks(state: &State, rock: Mover) -> Vec<Command> {
    let blocks = |ahead: Mover| {
        let room = state.grid.room(ahead.pos);
        let spins = room.spins().iter().filter(|&&spin| ahead.through(room.turned(spin)).is_none());
        Vec::from_iter(spins.map(|&spin| Command::Rotate(ahead.pos, spin)))
    };
    let free = lane(&state.grid, rock).filter(|ahead| state.refusal(ahead.pos).is_none());
    free.map(blocks).find(|blocks| !blocks.is_empty()).unwrap_or_default()
}
