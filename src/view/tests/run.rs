//! A game's states, as recorded or as they would be with other commands.

use crate::bot::search::{Verdict, solve};
use crate::game::{Arrival, Command, Loss, Mover, Outcome, Pos, Refusal, Rules, State};
use crate::referee::{Ending, Game};

/// Ample for any search that an explanation has finished.
const NODES: u64 = 40_000_000;

#[derive(Clone)]
pub struct Run {
    /// By turn, from turn 0 to the state after the last command.
    pub states: Vec<State>,
    pub outcome: Option<Outcome>,
    pub rules: Rules,
}

impl Run {
    /// What really happened.
    pub fn recorded(game: &Game) -> Run {
        let mut states = Vec::from_iter(game.played_turns().iter().map(|turn| turn.state.clone()));
        states.extend(game.aftermath.clone());
        let outcome = if let Ending::Played(outcome) = game.ending { Some(outcome) } else { None };
        Run { states, outcome, rules: Rules::default() }
    }

    /// The game before the command of this turn.
    pub fn before(game: &Game, turn: usize) -> Run {
        let states = Vec::from_iter(game.turns[..=turn].iter().map(|turn| turn.state.clone()));
        Run { outcome: states[turn].outcome(), states, rules: Rules::default() }
    }

    pub fn last_turn(&self) -> usize {
        self.states.len() - 1
    }

    pub fn state(&self) -> &State {
        &self.states[self.last_turn()]
    }

    pub fn keeping_rocks(mut self, keep: impl Fn(Mover) -> bool) -> Run {
        self.states.last_mut().unwrap().rocks.retain(|rock| keep(*rock));
        Run { outcome: self.state().outcome(), ..self }
    }

    /// Plays these commands, or as many as the game lasts for.
    pub fn then(mut self, commands: &[Command], rocks: &[Arrival]) -> Run {
        for &command in commands {
            if self.outcome.is_none() {
                let due = rocks.iter().filter(|it| it.turn == self.states.len());
                let (mut next, due) = (self.state().clone(), Vec::from_iter(due.map(|it| it.rock)));
                self.outcome = next.play(command, &due, self.rules);
                self.states.push(next);
            }
        }
        self
    }

    /// Plays these commands, and then waits to the end.
    pub fn finished(self, commands: &[Command], rocks: &[Arrival]) -> Run {
        self.then(commands, rocks).then(&[Command::Wait; 1100], rocks)
    }

    pub fn is_won(&self) -> bool {
        self.outcome == Some(Outcome::Won)
    }

    pub fn life(&self) -> usize {
        if self.is_won() { usize::MAX } else { self.states.len() }
    }

    /// A win from here, which is then played. That there is none rests on the search, which
    /// `walks` holds to brute force.
    pub fn win(&self, rocks: &[Arrival]) -> Option<Run> {
        if self.outcome.is_some() {
            return self.is_won().then(|| self.clone());
        }
        let now = self.last_turn();
        let later = rocks
            .iter()
            .filter(|it| it.turn > now)
            .map(|&it| Arrival { turn: it.turn - now, ..it });
        let verdict = solve(self.state(), &Vec::from_iter(later), NODES);
        assert_ne!(verdict, Verdict::Unknown);
        let won = self.clone().then(&verdict.plan()?, rocks);
        assert!(won.is_won());
        Some(won)
    }

    /// Follows the rock from its arrival.
    pub fn place(&self, rock: Arrival, turn: usize) -> Option<Mover> {
        let Arrival { turn: since, rock: first } = rock;
        let states = self
            .states
            .get(since..=turn)
            .filter(|it| it.first().is_some_and(|it| it.rocks.contains(&first)))?;
        let roll =
            |rock, pair: &[State]| pair[0].heading(rock).filter(|it| pair[1].rocks.contains(it));
        states.windows(2).try_fold(first, roll)
    }

    /// The first turn from `from` on whose move takes the rock, or else Indy, to the room.
    pub fn visit(&self, who: Option<Arrival>, pos: Pos, from: usize) -> Option<(usize, Mover)> {
        (from..self.last_turn()).find_map(|turn| {
            let state = &self.states[turn];
            let next = match who {
                Some(rock) if rock.turn == turn + 1 => Some(rock.rock),
                Some(rock) => state.heading(self.place(rock, turn)?),
                None => state.grid.next(state.indy),
            };
            Some((turn, next.filter(|next| next.pos == pos)?))
        })
    }

    /// Whether the two share this room, or the first enters it as they trade rooms.
    pub fn collides(&self, rock: Arrival, other: Arrival, at: Pos) -> bool {
        (0..self.states.len()).any(|turn| {
            let Some((ours, theirs)) = self.place(rock, turn).zip(self.place(other, turn)) else {
                return false;
            };
            let heads =
                |mover, pos| self.states[turn].heading(mover).is_some_and(|it| it.pos == pos);
            let are_gone = [rock, other].iter().all(|&it| self.place(it, turn + 1).is_none());
            theirs.pos == at
                && are_gone
                && (ours.pos == at || heads(ours, at) && heads(theirs, ours.pos))
        })
    }

    /// Whether the rock is the one that ends this run.
    pub fn is_ended_by(&self, rock: Arrival) -> bool {
        let (pos, turn) = match self.outcome {
            Some(Outcome::Lost(Loss::Crushed(pos))) => (pos, self.last_turn()),
            Some(Outcome::Lost(
                Loss::MetHeadOn(pos) | Loss::IllegalRotation(pos, Refusal::HoldsRock),
            )) => (pos, self.last_turn() - 1),
            _ => return false,
        };
        self.place(rock, turn).is_some_and(|it| it.pos == pos)
    }
}
