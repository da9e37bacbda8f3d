//! What the winning line does that the game did not. Both lines really are played, so nothing here
//! speaks of a wall or a rock that only some third line would meet.

use crate::explain::decision::purpose::{Duty, left_alone};
use crate::explain::facts::{Collision, Rock};
use crate::explain::trace::{Trace, Trail};
use crate::game::{Arrival, Command, Mover, Pos, Spin, State};
use crate::referee::Game;

/// A game from one turn on, beside a line that wins from there.
pub struct Fork<'a> {
    pub now: usize,
    pub state: &'a State,
    pub arrivals: &'a [Arrival],
    pub plan: &'a [Command],
    pub winning: Trace,
    pub commands: Vec<Command>,
    pub played: Trace,
}

#[derive(Clone, Debug)]
pub enum Visitor {
    Indy,
    Rock(Rock),
}

/// A room that treats a mover differently in the two lines.
#[derive(Clone, Debug)]
pub struct Mistake {
    pub pos: Pos,
    pub visitor: Visitor,
    /// Whether Indy passes the room in the winning line.
    pub is_on_route: bool,
    pub better: Treatment,
    /// `None` if the game ended before the mover came.
    pub played: Option<Treatment>,
    /// What comes of a rock that the winning line sends on.
    pub collision: Option<Collision>,
}

#[derive(Clone, Copy, Debug)]
pub struct Treatment {
    /// How many right turns the room has had since the fork, from 0 to 3.
    pub quarters: usize,
    pub onward: Option<Mover>,
    pub leaves_grid: bool,
}

impl<'a> Fork<'a> {
    pub fn new(
        game: &'a Game,
        now: usize,
        plan: &'a [Command],
        arrivals: &'a [Arrival],
    ) -> Fork<'a> {
        let state = &game.turns[now].state;
        let commands = game.commands_from(now);
        let [winning, played] = [plan, &commands].map(|plan| Trace::new(state, plan, arrivals));
        Fork { now, state, arrivals, plan, winning, commands, played }
    }

    /// Indy and the rocks of the winning line. A rock has its number.
    pub fn trails(&self) -> impl Iterator<Item = (Option<usize>, &Trail)> {
        [(None, &self.winning.indy)].into_iter().chain((0..).map(Some).zip(&self.winning.rocks))
    }

    pub fn visitor(&self, rock: Option<usize>) -> Visitor {
        rock.map_or(Visitor::Indy, |rock| {
            Visitor::Rock(Rock::of(&self.winning.rocks[rock], self.now))
        })
    }
}

impl Mistake {
    /// In the room of the better command, or else in that of the `played` one, or else in one that
    /// the winning line turns before its first spare turn.
    pub fn of(fork: &Fork, played: Option<Command>) -> Option<Mistake> {
        let of_better = || {
            let pos = fork.plan[0].room()?;
            let (state, plan) = left_alone(fork.state, fork.plan, None);
            let rock =
                match Duty::of(pos, &fork.winning, &Trace::new(&state, &plan, fork.arrivals))? {
                    Duty::Route => None,
                    Duty::Stop { culprit: rock } | Duty::Steer { rock, .. } => Some(rock),
                };
            Mistake::in_room(fork, pos, rock).or_else(|| Mistake::first_in(fork, pos))
        };
        let due = fork.plan.iter().map_while(|command| command.room());
        let mut others = played.and_then(Command::room).into_iter().chain(due);
        of_better().or_else(|| others.find_map(|pos| Mistake::first_in(fork, pos)))
    }

    fn first_in(fork: &Fork, pos: Pos) -> Option<Mistake> {
        fork.trails().find_map(|(rock, _)| Mistake::in_room(fork, pos, rock))
    }

    fn in_room(fork: &Fork, pos: Pos, rock: Option<usize>) -> Option<Mistake> {
        let visit =
            |line: &Trace| rock.map_or(Some(&line.indy), |rock| line.rocks.get(rock))?.visit(pos);
        let (turn, mover) = visit(&fork.winning)?;
        let [better, played] =
            [(&fork.winning, fork.plan), (&fork.played, &fork.commands)].map(|(line, plan)| {
                let times = |spin| {
                    plan.iter()
                        .take(turn + 1)
                        .filter(|&&command| command == Command::Rotate(pos, spin))
                        .count()
                };
                let quarters = (times(Spin::Right) + 3 * times(Spin::Left)) % 4;
                let onward = mover.through(line.room(pos, turn));
                let leaves_grid = onward.is_some_and(|to| !fork.state.grid.contains(to.pos));
                Treatment { quarters, onward, leaves_grid }
            });
        (better.onward != played.onward).then(|| Mistake {
            pos,
            visitor: fork.visitor(rock),
            is_on_route: fork.winning.indy.visit(pos).is_some(),
            better,
            played: (visit(&fork.played) == Some((turn, mover))).then_some(played),
            collision: rock
                .filter(|_| better.onward.is_some())
                .and_then(|rock| Collision::of(&fork.winning, rock, fork.now)),
        })
    }
}
