//! Brute force under the plain rules: every command on every turn, with no cleverness to get wrong.

use super::events::Events;
use crate::game::{Arrival, Command, Mover, Outcome, Rocks, Rules, Spin, State};
use std::collections::HashSet;

/// The best that any commands can do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Best {
    Wins,
    Survives(usize),
}

/// `WAIT`, and each legal rotation that gives another grid than those before it.
pub fn commands(state: &State) -> impl Iterator<Item = Command> {
    let rotations = |pos| {
        let room = state.grid.room(pos);
        let [left, right] = [Spin::Left, Spin::Right].map(|spin| room.turned(spin));
        let spins = [(left != room).then_some(Spin::Left), (right != left).then_some(Spin::Right)];
        spins.into_iter().flatten().map(move |spin| Command::Rotate(pos, spin))
    };
    let rooms = state.grid.positions().filter(|&pos| state.refusal(pos).is_none());
    [Command::Wait].into_iter().chain(rooms.flat_map(rotations))
}

pub fn due(arrivals: &[Arrival], turn: usize) -> Rocks {
    arrivals.iter().filter(|arrival| arrival.turn == turn).map(|arrival| arrival.rock).collect()
}

/// It counts the events on its way.
#[derive(Default)]
pub struct Brute(pub Events);

impl Brute {
    /// For a player who knows the `arrivals`, whose turns count from `state`.
    pub fn best(&mut self, state: &State, arrivals: &[Arrival]) -> Best {
        self.0.count(state, &due(arrivals, 1));
        match state.outcome() {
            Some(_) => Best::Survives(0),
            None => self.best_from(state, 0, arrivals, &mut HashSet::new()),
        }
    }

    fn best_from(
        &mut self,
        state: &State,
        turn: usize,
        arrivals: &[Arrival],
        seen: &mut HashSet<(usize, State)>,
    ) -> Best {
        let mut longest = turn;
        for command in commands(state) {
            let mut next = state.clone();
            match next.play(command, &due(arrivals, turn + 1), Rules::default()) {
                Some(Outcome::Won) => return Best::Wins,
                None if seen.insert((turn, next.clone())) => {
                    self.0.count(&next, &due(arrivals, turn + 2));
                    let Best::Survives(turns) = self.best_from(&next, turn + 1, arrivals, seen)
                    else {
                        return Best::Wins;
                    };
                    longest = longest.max(turns);
                }
                _ => {}
            }
        }
        Best::Survives(longest)
    }

    /// Whether the game can still be won after the command, if the `new_rocks` then appear.
    pub fn leaves_a_win(&mut self, state: &State, command: Command, new_rocks: &[Mover]) -> bool {
        let mut next = state.clone();
        match next.play(command, new_rocks, Rules::default()) {
            Some(outcome) => outcome == Outcome::Won,
            None => self.best(&next, &[]) == Best::Wins,
        }
    }

    /// Whether the command of this turn leaves a win, whichever of the `ghosts` comes next, if any.
    pub fn is_safe(
        &mut self,
        state: &State,
        turn: usize,
        command: Command,
        ghosts: &[Arrival],
    ) -> bool {
        self.leaves_a_win(state, command, &[])
            && due(ghosts, turn + 1).iter().all(|&rock| self.leaves_a_win(state, command, &[rock]))
    }

    pub fn has_safe_line(
        &mut self,
        state: &State,
        turn: usize,
        ghosts: &[Arrival],
        seen: &mut HashSet<(usize, State)>,
    ) -> bool {
        commands(state).any(|command| {
            let mut next = state.clone();
            let is_over = next.play(command, &[], Rules::default()).is_some();
            !seen.contains(&(turn, next.clone()))
                && self.is_safe(state, turn, command, ghosts)
                && (is_over
                    || seen.insert((turn, next.clone()))
                        && self.has_safe_line(&next, turn + 1, ghosts, seen))
        })
    }
}
