//! Plays a plan to the end, and follows Indy and each rock. Turns have the game's own numbers.

use super::position::Position;
use crate::bot::search::Plan;
use crate::game::{
    Command, Grid, Loss, Mover, Outcome, Passage, Playout, Pos, Refusal, Rock, Room,
};

/// Where one mover is on each turn, for as long as it lasts.
#[derive(Clone, Debug)]
pub struct Trail {
    since: usize,
    pub way: Vec<Mover>,
    /// Where it was heading when a wall, the border or an oncoming rock ended it.
    pub barred: Option<Mover>,
}

impl Trail {
    fn new(since: usize, mover: Mover) -> Trail {
        Trail { since, way: vec![mover], barred: None }
    }

    pub fn on(&self, turn: usize) -> Option<Mover> {
        self.way.get(turn.checked_sub(self.since)?).copied()
    }
}

/// How a plan loses.
#[derive(Clone, Debug)]
pub struct Fate {
    pub turn: usize,
    pub loss: Loss,
    /// The rock that hits Indy, or that is in a room as the plan turns it, and its way there.
    pub culprit: Option<(Rock, Trail)>,
}

impl Fate {
    pub fn rock(&self) -> Option<Rock> {
        self.culprit.as_ref().map(|&(rock, _)| rock)
    }
}

pub struct Trace {
    pub indy: Trail,
    /// Those in view, and then the others as they appear.
    pub rocks: Vec<(Rock, Trail)>,
    /// `None` if the plan wins.
    pub fate: Option<Fate>,
    grid: Grid,
    plan: Plan,
}

impl Trace {
    /// After the plan's last command come `WAIT`s. The `later` rocks appear on their turns.
    pub fn new(start: &Position, plan: &[Command], later: &[Rock]) -> Trace {
        let arrivals = start.arrivals(later);
        let mut game = Playout::new(&start.state, plan, &arrivals);
        let mut indy = Trail::new(start.turn, start.state.indy);
        let mut rocks =
            Vec::from_iter(start.rocks().map(|(rock, at)| (rock, Trail::new(start.turn, at))));
        while game.outcome.is_none() {
            let turn = start.turn + game.turns;
            indy.barred = game.state.grid.next(game.state.indy);
            for (_, trail) in &mut rocks {
                trail.barred = trail.on(turn).map_or(trail.barred, |rock| game.state.heading(rock));
            }
            game.next();
            // After an illegal command nobody moves.
            if !matches!(game.outcome, Some(Outcome::Lost(Loss::IllegalRotation(..)))) {
                indy.way.extend(indy.barred.take_if(|to| *to == game.state.indy));
                for (_, trail) in rocks.iter_mut().filter(|(_, trail)| trail.on(turn).is_some()) {
                    trail.way.extend(trail.barred.take_if(|to| game.state.rocks.contains(to)));
                }
                let new = later.iter().filter(|rock| rock.arrival.turn == turn + 1);
                rocks.extend(new.map(|&rock| (rock, Trail::new(turn + 1, rock.arrival.rock))));
            }
        }
        let end = start.turn + game.turns;
        let fate = match game.outcome {
            Some(Outcome::Lost(loss)) => Some(Fate {
                turn: end.saturating_sub(1),
                loss,
                culprit: culprit(loss, end, &rocks),
            }),
            _ => None,
        };
        Trace { indy, rocks, fate, grid: start.state.grid.clone(), plan: plan.into() }
    }

    /// Whether Indy lives longer here than in the `other` trace. A win counts as the longest life.
    pub fn outlives(&self, other: &Trace) -> bool {
        let life = |trace: &Trace| trace.fate.as_ref().map_or(usize::MAX, |fate| fate.turn);
        life(self) > life(other)
    }

    /// The room once the command of `turn` is carried out.
    pub fn room(&self, pos: Pos, turn: usize) -> Room {
        self.rotations(pos, turn).into_iter().fold(self.grid.room(pos), |room, (_, command)| {
            match command {
                Command::Rotate(_, spin) => room.turned(spin),
                Command::Wait => room,
            }
        })
    }

    /// The turns up to `last` on which the plan rotates the room, each with its command.
    pub fn rotations(&self, pos: Pos, last: usize) -> Vec<(usize, Command)> {
        let commands = (self.indy.since..=last).zip(self.plan.iter().copied());
        commands.filter(|(_, command)| command.room() == Some(pos)).collect()
    }

    /// The turn whose move brings this mover to the room, if only to its wall, and how it comes.
    pub fn visit(&self, trail: &Trail, pos: Pos) -> Option<(usize, Mover)> {
        let steps = (trail.since..).zip(trail.way.iter().chain(&trail.barred));
        let mut moves = steps.filter(|&(turn, _)| turn > self.indy.since);
        moves.find_map(|(turn, &to)| (to.pos == pos).then_some((turn - 1, to)))
    }

    pub fn trail(&self, rock: Rock) -> Option<&Trail> {
        self.rocks.iter().find_map(|(other, trail)| (*other == rock).then_some(trail))
    }

    /// The other rock and the room, if this one ends by joining another or trading rooms with it.
    pub fn collision(&self, rock: Rock) -> Option<(Rock, Pos)> {
        let Trail { since, way, barred } = self.trail(rock)?;
        let (turn, last) = (since + way.len() - 1, way.last()?.pos);
        let pos = barred.map_or(last, |to| to.pos);
        let gets_in = |to: Mover| self.room(to.pos, turn).passage(to.side) != Passage::Wall;
        let meets = |other: &Trail| {
            let is_oncoming = other.barred.is_some_and(|to| to.pos == last && gets_in(to));
            let trades = is_oncoming && other.on(turn + 1).is_none() && barred.is_some_and(gets_in);
            other.on(turn).is_some_and(|other| other.pos == pos) && (barred.is_none() || trades)
        };
        let mut others = self.rocks.iter().filter(|(other, _)| *other != rock);
        others.find(|(_, trail)| meets(trail)).map(|&(other, _)| (other, pos))
    }
}

/// `end` is the turn that would have come next.
fn culprit(loss: Loss, end: usize, rocks: &[(Rock, Trail)]) -> Option<(Rock, Trail)> {
    let (pos, turn) = match loss {
        Loss::Crushed(pos) => (pos, end),
        Loss::MetHeadOn(pos) | Loss::IllegalRotation(pos, Refusal::HoldsRock) => (pos, end - 1),
        _ => return None,
    };
    rocks.iter().find(|(_, trail)| trail.on(turn).is_some_and(|rock| rock.pos == pos)).cloned()
}
