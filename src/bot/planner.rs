//! One turn's thinking: find a win, make it safe, then spend the turn as well as possible. A safe
//! plan stays safe until a new rock appears, so most turns skip the first two steps.

use super::analysis::{Analysis, Ghosts, Line, entrances};
use super::interception::{Choice, Forecast, intercept};
use super::safety::{Unbeatable, safe_plan};
use super::search::{Budget, Clock, Job, Plan, Verdict};
use super::status::{Move, Outlook};
use crate::game::{Command, Mover, State};

/// The bot during one game of episode 2 or 3. It trusts each turn's input, even where that
/// differs from what it expected.
#[derive(Default)]
pub struct Planner {
    turn: usize,
    /// Found on the first turn. Entrances are locked rooms, so they never change.
    entrances: Option<Vec<Mover>>,
    plan: Plan,
    /// The state from which `plan` is known to be safe.
    safe_from: Option<State>,
    unbeatable: Unbeatable,
    /// The unseen rocks that would have spoiled the first plan of the game.
    first_threats: Ghosts,
}

impl Planner {
    /// Chooses the next turn's command.
    pub fn choose(&mut self, state: &State, clock: Clock) -> Move {
        let budget = Budget::new(clock);
        let entrances = self.entrances.take().unwrap_or_else(|| entrances(&state.grid));
        let here = &mut Analysis::new(state, &entrances, &budget);
        let (plan, outlook) = match self.find_win(here) {
            Ok(line) => self.make_safe_and_intercept(here, line),
            Err(outlook) => self.survive(here, outlook),
        };
        let out_of_time = budget.was_cut_by_clock();
        let chosen = Move { turn: self.turn, plan, outlook, out_of_time };
        self.remember(state, &chosen);
        self.entrances = Some(entrances);
        chosen
    }

    /// Last turn's plan if it still wins, or else a new one.
    fn find_win(&self, here: &mut Analysis) -> Result<Line, Outlook> {
        here.budget.begin(Job::Win, self.turn);
        if let Some(line) = Line::play(here, self.plan.clone()) {
            return Ok(line);
        }
        match here.solve(None, None, here.budget.left()) {
            Verdict::Found(plan) => Line::play(here, plan).ok_or(Outlook::NoWinFound),
            Verdict::Impossible => Err(Outlook::NoWinExists),
            Verdict::Unknown => Err(Outlook::NoWinFound),
        }
    }

    fn make_safe_and_intercept(&mut self, here: &mut Analysis, mut line: Line) -> (Plan, Outlook) {
        if self.turn == 0 {
            self.first_threats = line.threats.clone();
        }
        here.budget.begin(Job::SafePlan, self.turn);
        let mut is_safe = self.safe_from.take().is_some_and(|state| state.is_like(here.state));
        if !is_safe {
            self.unbeatable = Unbeatable::find(here, &line);
            if let Some(safe) = safe_plan(here, &line, &self.unbeatable.ghosts) {
                (line, is_safe) = (safe, true);
            }
        }

        here.budget.begin(Job::Intercept, self.turn);
        let Unbeatable { ghosts: unbeatable, is_proved } = &self.unbeatable;
        let forecast = Forecast { turn: self.turn, first_threats: &self.first_threats, unbeatable };
        let Choice { line, risk } = intercept(here, &line, is_safe, &forecast);
        if is_safe && *is_proved {
            (line.plan, Outlook::Safe { unbeatable: unbeatable.iter().count() })
        } else {
            (line.plan, Outlook::Win(risk))
        }
    }

    /// With no win found, keeps Indy alive for as long as possible. This search may still find one.
    fn survive(&self, here: &mut Analysis, outlook: Outlook) -> (Plan, Outlook) {
        here.budget.begin(Job::Intercept, self.turn);
        let mut state = here.state.clone();
        let is_survived =
            |&command: &Command| state.outcome().is_none() && state.advance(command).is_ok();
        let known = self.plan.iter().copied().take_while(is_survived).collect();
        let plan = here.search().longest_survival(known);
        let wins = Line::play(here, plan.clone()).is_some();
        (plan, if wins { Outlook::Win(None) } else { outlook })
    }

    /// Keeps what the next turn can reuse, with all turns counted from then.
    fn remember(&mut self, state: &State, chosen: &Move) {
        let mut next = state.clone();
        let is_safe = chosen.outlook.is_safe();
        self.safe_from = (is_safe && next.advance(chosen.command()).is_ok()).then_some(next);
        self.plan = chosen.plan.iter().copied().skip(1).collect();
        self.unbeatable.ghosts = self.unbeatable.ghosts.next_turn();
        self.first_threats = self.first_threats.next_turn();
        self.turn += 1;
    }
}
