//! The bot. Indy falls a room a turn, and one room may be turned each turn so that he reaches the
//! exit and no rock hits him. A turn has three steps:
//!
//! 1. Win. A turn-limited DFS over the rooms' orientations finds a plan that beats the rocks in
//!    view. Two const tables tell it how rooms behave and rotate.
//! 2. Be safe. A second search, over commands, makes that a line which still leaves a win whichever
//!    one new rock appears. The line holds until a rock does, so most turns skip both steps.
//! 3. Intercept. A spare turn blocks a rock, or closes a lane, at its first rotatable room. Among
//!    the commands that keep the safe line, sampled futures with several new rocks decide.

// In reading order, which the bundle keeps.
mod decision;

mod dfs;

mod board;
mod bound;
mod schedule;

mod planner;

mod ghosts;
mod line;
mod position;
mod safety;

mod interception;

mod anticipation;
mod candidates;

mod budget;
mod rng;
mod run;

pub use decision::{Decision, Outlook, Purpose, Risk};
pub use dfs::Verdict;
pub(crate) use ghosts::entrances;
pub use planner::solve;
pub(crate) use run::{next_room, run};
pub use schedule::Plan;

use crate::game::*;
use arrayvec::ArrayVec;
use smallvec::SmallVec;
use std::time::Instant;
use {anticipation::*, board::*, bound::*, budget::*, candidates::*, dfs::*, ghosts::*};
use {interception::*, line::Line, position::*, rng::*, safety::*, schedule::*};

/// The bot during one game of episode 2 or 3. It believes each state over its own prediction.
#[derive(Default)]
pub struct Bot {
    turn: usize,
    plan: Plan,
    // The state from which `plan` is known to be safe.
    safe_from: Option<State>,
    unfair: Unfair,
    // The threats to the first plan of the game.
    obvious: Ghosts,
}

impl Bot {
    /// Decides the next turn. It reads no clock, so the same states give the same decisions.
    pub fn decide(&mut self, state: &State) -> Decision {
        self.decide_timed(state, None)
    }

    /// The time limit counts from `start`.
    pub(crate) fn decide_timed(&mut self, state: &State, start: Option<Instant>) -> Decision {
        let (budget, entrances) = (Budget::new(self.turn, start), entrances(&state.grid));
        let here = &mut Position::new(state, &entrances, &budget);
        // Each turn draws its own futures, so one unlucky draw does not shape the whole game.
        here.search.rng = Rng::new(self.turn);
        let (plan, outlook) = match self.win(here) {
            Ok(line) => self.guard(here, line),
            Err(outlook) => {
                budget.begin(Job::Choice);
                let plan = here.search.longest_survival(survived_part(&self.plan, state));
                let wins = Line::play(here, plan.clone()).is_some();
                (plan, if wins { Outlook::Win(None) } else { outlook })
            }
        };
        let decision = Decision {
            turn: self.turn,
            command: plan.first().copied().unwrap_or(Command::Wait),
            purpose: Purpose::of(&plan, state, &entrances),
            plan,
            outlook,
            out_of_time: budget.was_cut_by_clock(),
        };
        self.advance(state, &decision);
        decision
    }

    /// Last turn's plan if it still wins, or else a new one.
    fn win(&self, here: &mut Position) -> Result<Line, Outlook> {
        here.budget.begin(Job::Win);
        if let Some(line) = Line::play(here, self.plan.clone()) {
            return Ok(line);
        }
        match here.solve(None, &[], here.budget.left()) {
            Verdict::Found(plan) => Line::play(here, plan).ok_or(Outlook::NoWinFound),
            Verdict::Impossible => Err(Outlook::NoWinExists),
            Verdict::Unknown => Err(Outlook::NoWinFound),
        }
    }

    /// Steps 2 and 3.
    fn guard(&mut self, here: &mut Position, mut line: Line) -> (Plan, Outlook) {
        if self.turn == 0 {
            self.obvious = line.threats.clone();
        }
        here.budget.begin(Job::SafeLine);
        let mut is_safe = self.safe_from.take().is_some_and(|state| state.is_like(here.state));
        if !is_safe {
            self.unfair = Unfair::find(here, &line);
            if let Some(safe) = safe_line(here, &line, &self.unfair.ghosts) {
                (line, is_safe) = (safe, true);
            }
        }
        here.budget.begin(Job::Choice);
        let (line, risk) = intercept(self, here, &line, is_safe);
        let unbeatable = self.unfair.ghosts.iter().count();
        match is_safe && self.unfair.is_proved {
            true => (line.plan, Outlook::Safe { unbeatable }),
            false => (line.plan, Outlook::Win(risk)),
        }
    }

    fn advance(&mut self, state: &State, decision: &Decision) {
        let mut next = state.clone();
        next.play(decision.command, &[], Rules::default());
        self.safe_from = decision.is_safe().then_some(next);
        self.plan = decision.plan.iter().copied().skip(1).collect();
        self.unfair.ghosts = self.unfair.ghosts.next_turn();
        self.obvious = self.obvious.next_turn();
        self.turn += 1;
    }
}

fn survived_part(plan: &Plan, state: &State) -> Plan {
    let mut state = state.clone();
    let survives = |&command: &Command| state.play(command, &[], Rules::default()).is_none();
    plan.iter().copied().take_while(survives).collect()
}
