//! A play-out that follows Indy and each rock to the end.

use crate::game::{Arrival, Command, Grid, Loss, Mover, Outcome, Playout, Pos, Room, State};

/// Where one mover is on each turn, for as long as it lasts.
#[derive(Clone, Debug)]
pub struct Trail {
    pub since: usize,
    pub way: Vec<Mover>,
    /// Where it was heading when a wall, the border or an oncoming rock ended it.
    pub barred: Option<Mover>,
}

impl Trail {
    fn new(since: usize, mover: Mover) -> Trail {
        let mut way = Vec::with_capacity(32);
        way.push(mover);
        Trail { since, way, barred: None }
    }

    pub fn on(&self, turn: usize) -> Option<Mover> {
        self.way.get(turn.checked_sub(self.since)?).copied()
    }

    /// The turn whose move brings it to the room, if only to a wall, and how it comes.
    pub fn visit(&self, pos: Pos) -> Option<(usize, Mover)> {
        let mut steps = (self.since..).zip(self.way.iter().chain(&self.barred));
        steps.find_map(|(turn, &to)| Some((turn.checked_sub(1)?, to)).filter(|_| to.pos == pos))
    }
}

pub struct Trace {
    pub indy: Trail,
    /// Those in view, and then the others as they arrive.
    pub rocks: Vec<Trail>,
    pub turns: usize,
    pub outcome: Outcome,
    grid: Grid,
    plan: Vec<Command>,
}

impl Trace {
    pub fn new(state: &State, plan: &[Command], arrivals: &[Arrival]) -> Trace {
        let mut game = Playout::new(state, plan, arrivals);
        let mut indy = Trail::new(0, state.indy);
        let mut rocks = Vec::from_iter(state.rocks.iter().map(|&rock| Trail::new(0, rock)));
        let outcome = loop {
            if let Some(outcome) = game.outcome {
                break outcome;
            }
            let (turn, new_rocks) = (game.turns, game.new_rocks());
            indy.barred = game.state.grid.next(game.state.indy);
            for trail in &mut rocks {
                trail.barred = trail.on(turn).map_or(trail.barred, |rock| game.state.heading(rock));
            }
            game.next();
            indy.way.extend(indy.barred.take_if(|to| *to == game.state.indy));
            // After an illegal command nobody moves.
            if !matches!(game.outcome, Some(Outcome::Lost(Loss::IllegalRotation(..)))) {
                for trail in rocks.iter_mut().filter(|trail| trail.on(turn).is_some()) {
                    trail.way.extend(trail.barred.take_if(|to| game.state.rocks.contains(to)));
                }
                rocks.extend(new_rocks.iter().map(|&rock| Trail::new(turn + 1, rock)));
            }
        };
        Trace {
            indy,
            rocks,
            turns: game.turns,
            outcome,
            grid: state.grid.clone(),
            plan: plan.into(),
        }
    }

    /// The room once the command of `turn` is carried out.
    pub fn room(&self, pos: Pos, turn: usize) -> Room {
        self.plan.iter().take(turn + 1).fold(self.grid.room(pos), |room, &command| match command {
            Command::Rotate(turned, spin) if turned == pos => room.turned(spin),
            _ => room,
        })
    }

    /// Whether this rock kills Indy, or holds a room as the plan turns it.
    pub fn is_culprit(&self, rock: &Trail) -> bool {
        let is_in = |pos, turn| rock.on(turn).is_some_and(|rock| rock.pos == pos);
        match self.outcome {
            Outcome::Lost(Loss::Crushed(pos)) => is_in(pos, self.turns),
            Outcome::Lost(Loss::MetHeadOn(pos) | Loss::IllegalRotation(pos, _)) => {
                is_in(pos, self.turns - 1)
            }
            _ => false,
        }
    }
}
