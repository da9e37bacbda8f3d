//! Plays a plan turn by turn, for the tools that need to watch it.

use super::command::Command;
use super::grid::Mover;
use super::turn::{Arrival, Outcome, Rocks, Rules, State};

/// An iterator that plays one turn at each step, and yields Indy's place after it. When the plan
/// has run out it plays `WAIT`.
pub struct Playout<'a> {
    pub state: State,
    /// How many turns it has played.
    pub turns: usize,
    /// It is set from the start if the game is already over.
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

    /// Plays to the end of the game, and says whether Indy won.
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
