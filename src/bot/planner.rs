//! One turn, from start to end: a win, then a safe line, then the best use of the turn. A plan and
//! its proof hold until a new rock spoils them, so most turns skip the first two.

use super::interception::{Choice, Forecast, intercept};
use super::safety::{Analysis, Ghosts, Line, Unbeatable, entrances, safe_line};
use super::search::{Budget, Clock, Job, Plan, Verdict};
use super::status::{Move, Outlook};
use crate::game::{Mover, Playout, Rules, State};

/// The bot during one game of episode 2 or 3. It believes each state over its own prediction.
#[derive(Default)]
pub struct Planner {
    turn: usize,
    /// They are locked rooms, so they never change.
    entrances: Option<Vec<Mover>>,
    plan: Plan,
    /// The state from which `plan` is known to be safe.
    safe_from: Option<State>,
    unbeatable: Unbeatable,
    /// The threats to the first plan of the game.
    obvious: Ghosts,
}

impl Planner {
    /// Chooses the next turn's command.
    pub fn choose(&mut self, state: &State, clock: Clock) -> Move {
        let budget = Budget::new(clock);
        let entrances = self.entrances.take().unwrap_or_else(|| entrances(&state.grid));
        let here = &mut Analysis::new(state, &entrances, &budget);
        let (plan, outlook) = match self.win(here) {
            Ok(line) => self.guard(here, line),
            Err(outlook) => self.survive(here, outlook),
        };
        let out_of_time = budget.was_cut_by_clock();
        let chosen = Move { turn: self.turn, plan, outlook, out_of_time };
        self.advance(state, &chosen);
        self.entrances = Some(entrances);
        chosen
    }

    /// Last turn's plan if it still wins, or else a new one.
    fn win(&self, here: &mut Analysis) -> Result<Line, Outlook> {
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

    /// Makes the line safe if it can be, and then intercepts.
    fn guard(&mut self, here: &mut Analysis, mut line: Line) -> (Plan, Outlook) {
        if self.turn == 0 {
            self.obvious = line.threats.clone();
        }
        here.budget.begin(Job::SafeLine, self.turn);
        let mut is_safe = self.safe_from.take().is_some_and(|state| state.is_like(here.state));
        if !is_safe {
            self.unbeatable = Unbeatable::find(here, &line);
            if let Some(safe) = safe_line(here, &line, &self.unbeatable.ghosts) {
                (line, is_safe) = (safe, true);
            }
        }

        here.budget.begin(Job::Choice, self.turn);
        let Unbeatable { ghosts: unbeatable, is_proved } = &self.unbeatable;
        let forecast = Forecast { turn: self.turn, obvious: &self.obvious, unbeatable };
        let Choice { line, risk } = intercept(here, &line, is_safe, &forecast);
        if is_safe && *is_proved {
            (line.plan, Outlook::Safe { unbeatable: unbeatable.iter().count() })
        } else {
            (line.plan, Outlook::Win(risk))
        }
    }

    /// With no win in sight, the longest life. That search may yet come upon a win.
    fn survive(&self, here: &mut Analysis, outlook: Outlook) -> (Plan, Outlook) {
        here.budget.begin(Job::Choice, self.turn);
        let lifetime = Playout::new(here.state, &self.plan, &[]).count().saturating_sub(1);
        let known = self.plan.iter().copied().take(lifetime).collect();
        let plan = here.search().longest_survival(known);
        let wins = Line::play(here, plan.clone()).is_some();
        (plan, if wins { Outlook::Win(None) } else { outlook })
    }

    fn advance(&mut self, state: &State, chosen: &Move) {
        let mut next = state.clone();
        next.play(chosen.command(), &[], Rules::default());
        self.safe_from = matches!(chosen.outlook, Outlook::Safe { .. }).then_some(next);
        self.plan = chosen.plan.iter().copied().skip(1).collect();
        self.unbeatable.ghosts = self.unbeatable.ghosts.next_turn();
        self.obvious = self.obvious.next_turn();
        self.turn += 1;
    }
}
