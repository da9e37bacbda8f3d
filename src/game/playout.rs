//! A plan, played turn by turn under the plain rules.

use super::command::Command;
use super::grid::Mover;
use super::turn::{Arrival, Outcome, Rocks, Rules, State};

/// Plays a turn at each step, and gives Indy's place after it. Past the plan's end it waits.
pub struct Playout<'a> {
    pub state: State,
    /// How many turns it has played.
    pub turns: usize,
    /// A game may be over before the first.
    pub outcome: Option<Outcome>,
    pub rules: Rules,
    plan: &'a [Command],
    arrivals: &'a [Arrival],
}

impl<'a> Playout<'a> {
    /// The turns of the `arrivals` count from `state`.
    pub fn new(state: &State, plan: &'a [Command], arrivals: &'a [Arrival]) -> Playout<'a> {
        let (outcome, rules) = (state.outcome(), Rules::default());
        Playout { state: state.clone(), turns: 0, outcome, rules, plan, arrivals }
    }

    /// The rocks that appear with the next step.
    pub fn new_rocks(&self) -> Rocks {
        let due = self.arrivals.iter().filter(|arrival| arrival.turn == self.turns + 1);
        due.map(|arrival| arrival.rock).collect()
    }

    /// Plays on to the end.
    pub fn wins(&mut self) -> bool {
        self.for_each(drop);
        self.outcome == Some(Outcome::Won)
    }
}

impl Iterator for Playout<'_> {
    type Item = Mover;

    fn next(&mut self) -> Option<Mover> {
        if self.outcome.is_some() {
            return None;
        }
        let command = self.plan.get(self.turns).copied().unwrap_or(Command::Wait);
        self.outcome = self.state.play(command, &self.new_rocks(), self.rules);
        self.turns += 1;
        Some(self.state.indy)
    }
}
