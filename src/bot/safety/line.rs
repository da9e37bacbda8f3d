//! A line: a winning plan, with Indy's route and the ghosts that threaten it.

use super::analysis::Analysis;
use super::ghosts::Ghosts;
use super::threats::{Course, find_threats};
use crate::bot::search::Plan;
use crate::game::{Command, Mover, Outcome, Playout, Pos, State};

#[derive(Clone)]
pub struct Line {
    pub plan: Plan,
    /// Indy on each turn, from the present one to the exit.
    pub route: Vec<Mover>,
    pub threats: Ghosts,
}

impl Line {
    /// `None` unless the plan wins under the plain rules when no new rock comes.
    pub fn play(here: &Analysis, plan: Plan) -> Option<Line> {
        let mut game = Playout::new(here.state, &plan, &[]);
        let mut route = Vec::with_capacity(plan.len() + 1);
        route.push(here.state.indy);
        let (mut rocks, mut last_crash) = (vec![here.state.rocks.clone()], 0);
        while game.turns < plan.len() {
            here.budget.spend(2 + game.state.rocks.len() as u64);
            route.push(game.next()?);
            let Some(before) = rocks.last().filter(|before| !before.is_empty()) else { continue };
            let State { grid, rocks: after, .. } = &game.state;
            let rolls_on = |&&rock: &&Mover| grid.next(rock).is_some_and(|to| grid.admits(to));
            if before.len() > after.len() && before.iter().filter(rolls_on).count() > after.len() {
                last_crash = game.turns;
            }
            rocks.push(after.clone());
        }
        if plan.is_empty() || game.outcome != Some(Outcome::Won) {
            return None;
        }
        let (crashing_rocks, last_grid) = (&rocks[..=last_crash], game.state.grid);
        let course = Course { plan: &plan, route: &route, crashing_rocks, last_grid };
        Some(Line { threats: find_threats(here, course), plan, route })
    }

    /// A line that begins with `command`: this one with that brought forward, or else a new one.
    pub fn starting_with(&self, command: Command, here: &mut Analysis, nodes: u64) -> Option<Line> {
        if command == self.plan[0] {
            return Some(self.clone());
        }
        let mut plan = self.plan.clone();
        if let Some(pos) = command.room().filter(|_| !plan.contains(&command)) {
            // A new block makes those further down the lane needless.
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

    /// The line that leaves its first room alone, if that wins too and has no further threat.
    pub fn without_idle_start(&self, here: &Analysis) -> Option<Line> {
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

    /// A search's allowance, which grows with the game that is left.
    pub fn nodes(&self, per_turn: u64) -> u64 {
        per_turn * (self.plan.len() as u64 + 10)
    }

    /// Such a line may have every ghost for a threat, and each rock that rolls on slows its searches.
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

/// The plan without its first rotation and the undoing of it, or else without any in that room.
pub fn without_first(state: &State, plan: &[Command]) -> Plan {
    let undoing = undoing(state, plan);
    let goes = |turn: usize| {
        plan[turn].room() == plan[0].room() && undoing.is_none_or(|last| [0, last].contains(&turn))
    };
    (0..plan.len()).map(|turn| if goes(turn) { Command::Wait } else { plan[turn] }).collect()
}
