//! One turn, from start to end: a win, then a safe line, then the best use of the turn. A plan and
//! its proof hold until a new rock spoils them, so most turns skip the first two.

use super::decision::{Decision, Outlook};
use super::history::{Earlier, History};
use super::interception::{Choice, Forecast, intercept};
use super::purpose::Purpose;
use super::safety::{Analysis, Ghosts, Line, Unbeatable, entrances, safe_line};
use super::search::{Budget, Clock, Job, Plan, Verdict};
use crate::game::{Command, Mover, Playout, Rules, State};
use std::time::Duration;

/// The bot during one game of episode 2 or 3. It believes each state over its own prediction.
#[derive(Default)]
pub struct Bot {
    turn: usize,
    /// They are locked rooms, so they never change.
    entrances: Option<Vec<Mover>>,
    plan: Plan,
    /// The state from which `plan` is known to be safe.
    safe_from: Option<State>,
    unbeatable: Unbeatable,
    /// The threats to the first plan of the game.
    obvious: Ghosts,
    history: History,
}

impl Bot {
    /// Decides the next turn. It reads no clock, so the same states give the same decisions.
    pub fn decide(&mut self, state: &State) -> Decision {
        self.decide_timed(state, &|| Duration::ZERO)
    }

    pub(crate) fn decide_timed(&mut self, state: &State, clock: Clock) -> Decision {
        let budget = Budget::new(clock);
        let entrances = self.entrances.take().unwrap_or_else(|| entrances(&state.grid));
        let here = &mut Analysis::new(state, &entrances, &budget);
        let (plan, outlook) = match self.win(here) {
            Ok(line) => self.guard(here, line),
            Err(outlook) => self.survive(here, outlook),
        };
        let command = plan.first().copied().unwrap_or(Command::Wait);
        let earlier = self.history.add(self.turn, command, state);
        let decision = Decision {
            turn: self.turn,
            command,
            out_of_time: budget.was_cut_by_clock(),
            purpose: Purpose::of(&plan, here, earlier.and_then(Earlier::begun)),
            earlier,
            plan,
            outlook,
        };
        self.advance(state, &decision);
        self.entrances = Some(entrances);
        decision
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

    fn advance(&mut self, state: &State, decision: &Decision) {
        let mut next = state.clone();
        next.play(decision.command, &[], Rules::default());
        self.safe_from = decision.is_safe().then_some(next);
        self.plan = decision.plan.iter().copied().skip(1).collect();
        self.unbeatable.ghosts = self.unbeatable.ghosts.next_turn();
        self.obvious = self.obvious.next_turn();
        self.turn += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::Bot;
    use crate::bot::Outlook;
    use crate::game::{Outcome, Rules};
    use crate::lab::{Kind, Recipe};
    use crate::referee::Level;
    use std::cell::Cell;
    use std::time::Duration;

    /// Time runs out at the first, second, fourth... look at the clock, so every job is cut somewhere.
    #[test]
    fn a_turn_that_the_clock_cuts_says_so_and_claims_only_what_holds() {
        let recipe = Recipe { kind: Some(Kind::Visible), ..Recipe::default() };
        let (mut cuts, mut without_a_win) = (0, 0);
        // Setting up the search on so large a grid is enough for a look.
        let large = Level::builder(&[[3; 32]; 32]).unwrap().build().unwrap();
        for level in (0..40).map(|number| recipe.level(number).unwrap()).chain([large]) {
            let state = level.opening();
            let unhurried = Bot::default().decide(&state);
            for in_time in (0..8).map(|power| (1 << power) - 1) {
                let looks = Cell::new(0);
                let clock =
                    || Duration::from_secs(u64::from(looks.replace(looks.get() + 1) >= in_time));
                let decision = Bot::default().decide_timed(&state, &clock);
                assert!(state.allows(decision.command));
                if !decision.out_of_time {
                    assert_eq!(decision, unhurried);
                    continue;
                }
                cuts += 1;
                assert!(decision.to_string().ends_with("cut short by the clock"));
                assert!(
                    looks.get() < in_time + 12,
                    "it thought on for {} looks",
                    looks.get() - in_time
                );
                assert_ne!(decision.outlook, Outlook::NoWinExists);
                assert!(!decision.is_safe() || unhurried.is_safe());
                let mut end = state.clone();
                let outcome = decision
                    .plan
                    .iter()
                    .find_map(|&command| end.play(command, &[], Rules::default()));
                let claims_a_win = decision.outlook != Outlook::NoWinFound;
                assert_eq!(outcome, claims_a_win.then_some(Outcome::Won));
                without_a_win += usize::from(!claims_a_win);
            }
        }
        assert!(cuts > 50 && without_a_win > 0, "{cuts} cuts, {without_a_win} without a win");
    }
}
