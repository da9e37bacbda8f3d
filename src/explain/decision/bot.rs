//! Our bot as the library and the tools use it: the planner of the paste, as a player.

use super::reason::{Purpose, purpose};
use crate::bot::planner::Planner;
use crate::bot::search::Plan;
use crate::bot::status::{Move, Outlook};
use crate::explain::position::Position;
use crate::game::{Command, Rules, State};
use crate::referee::{Game, Input, Level, Player, Referee, Reply};
use anyhow::Result;
use std::time::{Duration, Instant};

/// The bot during one game of episode 2 or 3. It believes each state over its own prediction.
#[derive(Default)]
pub struct Bot {
    planner: Planner,
}

/// What the bot plays on one turn, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    /// The answer.
    pub command: Command,
    /// What the command is for.
    pub purpose: Purpose,
    /// The commands from this turn on, if no new rock comes.
    pub plan: Plan,
    /// What is known of the plan.
    pub outlook: Outlook,
}

impl Bot {
    /// Decides the next turn. It reads no clock, so the same states give the same decisions.
    pub fn decide(&mut self, state: &State) -> Decision {
        let chosen = self.planner.choose(state, &|| Duration::ZERO);
        let command = chosen.command();
        let Move { turn, plan, outlook, .. } = chosen;
        Decision { command, purpose: purpose(&Position::alone(state, turn), &plan), plan, outlook }
    }
}

/// It reads the clock only if the turn has a limit.
impl Player for Bot {
    fn reply(&mut self, input: &Input) -> Reply {
        if let Some(answer) = input.episode.only_answer(input.state) {
            return answer.into();
        }
        let start = Instant::now();
        let clock = || input.limit.map_or(Duration::ZERO, |_| start.elapsed());
        let chosen = self.planner.choose(input.state, &clock);
        let reply = chosen.command().into();
        Reply { our_move: Some(chosen), ..reply }
    }
}

/// Plays a level of episode 2 or 3 with our bot, which a busy machine cannot make lose on time.
pub fn play(level: &Level, rules: Rules) -> Result<Game> {
    Referee { rules, ..Referee::default() }.play(level, &mut Bot::default())
}
