//! A turn's state in which each rock has its letter. The protocol gives rocks no identity, so each
//! is followed from the turn on which it appears.

use crate::bot::search::{Plan, Verdict, solve};
use crate::game::{
    Arrival, Command, Letter, Loss, Mover, Outcome, Playout, Pos, Refusal, Rock, State,
};
use crate::referee::{Ending, Game, Level};

#[derive(Clone, Debug)]
pub struct Position {
    pub turn: usize,
    pub state: State,
    /// One for each of the state's rocks, in the same order.
    rocks: Vec<Rock>,
}

impl Position {
    /// For a state that comes without its game, so that its rocks are lettered as they are listed.
    pub fn alone(state: &State, turn: usize) -> Position {
        let rock = |(number, &rock)| Rock {
            letter: Letter::Real(number),
            arrival: Arrival { turn, rock },
        };
        Position {
            turn,
            state: state.clone(),
            rocks: state.rocks.iter().enumerate().map(rock).collect(),
        }
    }

    /// One for each of the game's inputs.
    pub fn all(game: &Game) -> Vec<Position> {
        let mut all = vec![Position::alone(&game.turns[0].state, 0)];
        for turn in &game.turns[1..] {
            all.push(all[all.len() - 1].followed_by(turn.state.clone(), &game.level));
        }
        all
    }

    /// The board after the last move, if that was made. `all` are the game's positions.
    pub fn at_the_end(game: &Game, all: &[Position]) -> Option<Position> {
        let last = &all[game.played_turns().len() - 1];
        Some(last.followed_by(game.end_state()?, &game.level))
    }

    /// The next turn's `state`, in which each rock is new or is the one from the room behind it.
    fn followed_by(&self, state: State, level: &Level) -> Position {
        let turn = self.turn + 1;
        let (mut new, mut old) = (level.rocks(turn, turn), Vec::from_iter(self.rocks()));
        let identify = |&mover: &Mover| {
            let mut take_from = |pos: Pos| {
                old.iter().position(|(_, was)| was.pos == pos).map(|at| old.remove(at).0)
            };
            let arrived = new.iter().position(|rock| rock.arrival.rock == mover);
            arrived
                .map(|at| new.remove(at))
                .or_else(|| take_from(mover.came_from()))
                // The picture of a head-on loss leaves the rock where it was.
                .or_else(|| take_from(mover.pos))
                .unwrap_or(Rock { letter: Letter::Unknown, arrival: Arrival { turn, rock: mover } })
        };
        Position { turn, rocks: state.rocks.iter().map(identify).collect(), state }
    }

    /// Each rock in view, and where it is.
    pub fn rocks(&self) -> impl Iterator<Item = (Rock, Mover)> + '_ {
        self.rocks.iter().copied().zip(self.state.rocks.iter().copied())
    }

    pub fn place_of(&self, rock: Rock) -> Option<Mover> {
        self.rocks().find_map(|(other, mover)| (other == rock).then_some(mover))
    }

    pub fn rock_in(&self, pos: Pos) -> Option<Rock> {
        self.rocks().find_map(|(rock, mover)| (mover.pos == pos).then_some(rock))
    }

    /// The rocks that have just appeared. Those of turn 0 do not count as new.
    pub fn new_rocks(&self) -> Vec<Rock> {
        let is_new = |rock: &Rock| self.turn > 0 && rock.arrival.turn == self.turn;
        self.rocks.iter().copied().filter(is_new).collect()
    }

    pub fn without(&self, is_gone: impl Fn(Rock) -> bool) -> Position {
        let (rocks, movers) = self.rocks().filter(|&(rock, _)| !is_gone(rock)).unzip();
        Position { turn: self.turn, state: State { rocks: movers, ..self.state.clone() }, rocks }
    }

    /// The arrivals of those rocks that are still to come, with their turns counted from this one.
    pub fn arrivals(&self, later: &[Rock]) -> Vec<Arrival> {
        counted_from(self.turn, later.iter().map(|rock| rock.arrival))
    }

    /// The reverse of `arrivals`: gives these imagined rocks the game's own turns, and letters.
    pub fn imagine(&self, arrivals: impl IntoIterator<Item = Arrival>) -> Vec<Rock> {
        let rock = |(number, Arrival { turn, rock })| Rock {
            letter: Letter::Imagined(number),
            arrival: Arrival { turn: self.turn + turn, rock },
        };
        arrivals.into_iter().enumerate().map(rock).collect()
    }

    /// Searches for a win that begins with `commands`, as a player would who knew the `later` rocks.
    pub fn win_after(&self, commands: &[Command], later: &[Rock], nodes: u64) -> Verdict {
        let arrivals = self.arrivals(later);
        let mut game = Playout::new(&self.state, commands, &arrivals);
        let turns = game.by_ref().take(commands.len()).count();
        let rest = match game.outcome {
            Some(Outcome::Won) => Verdict::Found(Plan::new()),
            Some(Outcome::Lost(_)) => Verdict::Impossible,
            None => solve(&game.state, &counted_from(turns, arrivals.iter().copied()), nodes),
        };
        let Verdict::Found(rest) = rest else { return rest };
        Verdict::Found(commands[..turns].iter().copied().chain(rest).collect())
    }
}

/// The rock that killed Indy, or that was in the room which the bot tried to turn.
pub fn rock_at_the_end(game: &Game) -> Option<Rock> {
    let Ending::Played(Outcome::Lost(loss)) = game.ending else { return None };
    let all = &Position::all(game);
    match loss {
        Loss::Crushed(pos) => {
            Position::at_the_end(game, all).as_ref().unwrap_or(&all[0]).rock_in(pos)
        }
        Loss::MetHeadOn(pos) | Loss::IllegalRotation(pos, Refusal::HoldsRock) => {
            all[game.last_turn].rock_in(pos)
        }
        _ => None,
    }
}

fn counted_from(now: usize, arrivals: impl Iterator<Item = Arrival>) -> Vec<Arrival> {
    let later = arrivals.filter(|arrival| arrival.turn > now);
    later.map(|Arrival { turn, rock }| Arrival { turn: turn - now, rock }).collect()
}
