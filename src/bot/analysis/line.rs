//! A `Line` is a winning plan together with Indy's route and the ghosts that threaten the plan.

use super::Analysis;
use super::ghosts::Ghosts;
use super::threats::{PlayedPlan, find_threats};
use crate::bot::search::Plan;
use crate::game::{Command, Mover, Pos, State};

#[derive(Clone)]
pub struct Line {
    pub plan: Plan,
    /// Indy on each turn, from the present one to the exit.
    pub route: Vec<Mover>,
    pub threats: Ghosts,
}

impl Line {
    /// Plays the plan by the rules, with no new rock. Returns `None` unless it wins.
    pub fn play(here: &Analysis, plan: Plan) -> Option<Line> {
        let mut state = here.state.clone();
        let mut route = Vec::with_capacity(plan.len() + 1);
        route.push(state.indy);
        let (mut rocks, mut until_last_crash) = (Vec::with_capacity(64), 0);
        rocks.extend(state.rocks.iter().map(|&rock| (0, rock)));
        for (turn, &command) in (1..).zip(plan.iter()) {
            here.budget.spend(2 + state.rocks.len() as u64);
            let before = rocks.len() - state.rocks.len()..rocks.len();
            if state.outcome().is_some() || state.advance(command).is_err() {
                return None;
            }
            route.push(state.indy);
            let State { grid, rocks: after, .. } = &state;
            rocks.extend(after.iter().map(|&rock| (turn, rock)));
            // If more rocks are gone than walls account for, some have destroyed each other.
            let rolls_on =
                |entry: &&(_, Mover)| grid.next(entry.1).is_some_and(|to| grid.admits(to));
            let before = &rocks[before];
            if before.len() > after.len() && before.iter().filter(rolls_on).count() > after.len() {
                until_last_crash = rocks.len();
            }
        }
        if plan.is_empty() || state.indy.pos != state.grid.exit() {
            return None;
        }
        rocks.truncate(until_last_crash);
        let played = PlayedPlan { plan: &plan, route: &route, rocks, last_grid: state.grid };
        Some(Line { threats: find_threats(here, played), plan, route })
    }

    /// A win that begins with `command`. It first tries moving the command to the front of this
    /// plan, and searches only if that loses.
    pub fn starting_with(&self, command: Command, here: &mut Analysis, nodes: u64) -> Option<Line> {
        if command == self.plan[0] {
            return Some(self.clone());
        }
        let mut plan = self.plan.clone();
        if let Some(pos) = command.room().filter(|_| !plan.contains(&command)) {
            // A new block makes the planned blocks further along the rock's way needless.
            let lanes = pos.movers().map(|rock| here.state.grid.lane(rock));
            for rock in lanes.into_iter().flatten().filter(|rock| !self.visits(rock.pos)) {
                let blocks = plan.iter_mut().filter(|later| later.room() == Some(rock.pos));
                blocks.for_each(|later| *later = Command::Wait);
            }
        }
        let turn_of = |wanted| plan.iter().position(|&planned| planned == wanted);
        let edited = turn_of(command).or(turn_of(Command::Wait)).and_then(|turn| {
            plan[..=turn].rotate_right(1);
            plan[0] = command;
            Line::play(here, plan)
        });
        edited.or_else(|| {
            here.solve(Some(command), None, nodes).plan().and_then(|plan| Line::play(here, plan))
        })
    }

    /// This plan without its first rotation, if that still wins and adds no threat.
    pub fn without_needless_start(&self, here: &Analysis) -> Option<Line> {
        self.plan[0].room().filter(|_| !self.is_long())?;
        let line = Line::play(here, without_first(here.state, &self.plan))?;
        line.threats.without(&self.threats).is_empty().then_some(line)
    }

    /// What is left after its first command.
    pub fn next_turn(&self) -> Line {
        Line {
            plan: self.plan[1..].into(),
            route: self.route[1..].into(),
            threats: self.threats.next_turn(),
        }
    }

    /// A node limit that grows with the number of turns left.
    pub fn nodes(&self, per_turn: u64) -> u64 {
        per_turn * (self.plan.len() as u64 + 10)
    }

    /// On a plan this long, threats may be too many to trace, and searches are slow.
    pub fn is_long(&self) -> bool {
        self.plan.len() > 100
    }

    pub fn visits(&self, pos: Pos) -> bool {
        self.route.iter().any(|indy| indy.pos == pos)
    }
}

/// The turn on which the plan takes back its first rotation, if it does.
pub fn undoing(state: &State, plan: &[Command]) -> Option<usize> {
    let Command::Rotate(pos, spin) = plan[0] else { return None };
    let room = state.grid.room(pos);
    let undoes = |back| room.turned(spin).turned(back) == room;
    let is_undoing =
        |command| matches!(command, Command::Rotate(at, back) if at == pos && undoes(back));
    (1..plan.len()).find(|&turn| is_undoing(plan[turn]))
}

/// Replaces the first rotation with `WAIT`, and also the one that undoes it. If none undoes it, all
/// rotations of that room are replaced.
pub fn without_first(state: &State, plan: &[Command]) -> Plan {
    let undoing = undoing(state, plan);
    let goes = |turn: usize| {
        plan[turn].room() == plan[0].room() && undoing.is_none_or(|last| [0, last].contains(&turn))
    };
    (0..plan.len()).map(|turn| if goes(turn) { Command::Wait } else { plan[turn] }).collect()
}
