//! The commands to try on one turn.

use crate::game::{Command, State};

/// A queue that ignores illegal commands and repeats.
pub struct Candidates<'a> {
    state: &'a State,
    commands: Vec<Command>,
    tried: usize,
}

impl<'a> Candidates<'a> {
    /// The `preferred` commands, then the plan's rotations, then `WAIT`.
    pub fn new(state: &'a State, preferred: Vec<Command>, plan: &[Command]) -> Candidates<'a> {
        let mut candidates = Candidates { state, commands: Vec::new(), tried: 0 };
        candidates.add(preferred.into_iter().chain(rotations(plan)).chain([Command::Wait]));
        candidates
    }

    pub fn add(&mut self, commands: impl IntoIterator<Item = Command>) {
        for command in commands {
            if !self.commands.contains(&command) && self.state.allows(command) {
                self.commands.push(command);
            }
        }
    }

    /// Moves the rotations in `commands` to the front of the queue.
    pub fn add_first(&mut self, commands: &[Command]) {
        let later = self.commands.split_off(self.tried);
        self.add(rotations(commands).chain(later));
    }

    pub fn pop(&mut self) -> Option<Command> {
        let command = *self.commands.get(self.tried)?;
        self.tried += 1;
        Some(command)
    }
}

fn rotations(commands: &[Command]) -> impl Iterator<Item = Command> + '_ {
    commands.iter().copied().filter(|&command| command != Command::Wait)
}
