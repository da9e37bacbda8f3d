//! Our bot as the library and the tools use it: the planner of the paste, with a purpose added to
//! each of its commands.

use super::reason::purpose;
use crate::bot::planner::Planner;
use crate::bot::search::Clock;
use crate::bot::status::Move;
use crate::explain::position::Position;
use crate::game::{Rules, State};
use crate::referee::record::Decision;
use crate::referee::{Game, Input, Level, Player, Referee, Reply};
use anyhow::Result;
use std::time::{Duration, Instant};

/// The bot during one game of episode 2 or 3. It believes each state over its own prediction.
#[derive(Default)]
pub struct Bot {
    planner: Planner,
}

impl Bot {
    /// Decides the next turn. It reads no clock, so the same states give the same decisions.
    pub fn decide(&mut self, state: &State) -> Decision {
        self.decide_timed(state, &|| Duration::ZERO)
    }

    fn decide_timed(&mut self, state: &State, clock: Clock) -> Decision {
        let chosen = self.planner.choose(state, clock);
        let command = chosen.command();
        let Move { turn, plan, outlook, out_of_time } = chosen;
        let purpose = purpose(&Position::alone(state, turn), &plan);
        Decision { turn, command, purpose, plan, outlook, out_of_time }
    }
}

/// It reads the clock only if the turn has a limit.
impl Player for Bot {
    fn reply(&mut self, input: &Input) -> Reply {
        if let Some(answer) = input.episode.only_answer(input.state) {
            return answer.into();
        }
        let start = Instant::now();
        let decision = match input.limit {
            Some(_) => self.decide_timed(input.state, &|| start.elapsed()),
            None => self.decide(input.state),
        };
        Reply { decision: Some(decision.clone()), ..decision.command.into() }
    }
}

/// Plays a level of episode 2 or 3 with our bot, which a busy machine cannot make lose on time.
pub fn play(level: &Level, rules: Rules) -> Result<Game> {
    Referee { rules, ..Referee::default() }.play(level, &mut Bot::default())
}

#[cfg(test)]
mod tests {
    use super::Bot;
    use crate::bot::status::Outlook;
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
