//! Who answers: our bot in this process, or any program.

use super::Ending;
use super::process::Process;
use crate::bot::{self, Bot};
use crate::game::{Episode, State};
use anyhow::{Context, Result};
use std::time::{Duration, Instant};

pub struct Reply {
    /// The line that was answered, or why there was none.
    pub answer: Result<String, Ending>,
    pub took: Duration,
}

/// A bot during one game.
pub trait Player {
    /// Gets the answer to `state`, whose protocol text is `input`. Need not wait past `limit`.
    fn ask(&mut self, state: &State, input: String, limit: Duration) -> Reply;
}

#[derive(Clone, Copy)]
pub enum Contestant<'a> {
    OurBot,
    OurBotUntimed,
    /// A shell command.
    Program(&'a str),
}

impl Contestant<'_> {
    pub(super) fn start(self, episode: Episode) -> Result<Box<dyn Player>> {
        Ok(match self {
            Contestant::OurBot | Contestant::OurBotUntimed => {
                Box::new(OurBot { episode, bot: Bot::default() })
            }
            Contestant::Program(command) => {
                Box::new(Process::start(command).context("cannot start the bot")?)
            }
        })
    }
}

struct OurBot {
    episode: Episode,
    bot: Bot,
}

impl Player for OurBot {
    fn ask(&mut self, state: &State, _: String, _: Duration) -> Reply {
        let start = Instant::now();
        let answer = match self.episode {
            Episode::One => bot::next_room(&state.grid, state.indy).answer(),
            Episode::TwoOrThree => self.bot.decide(state).command.to_string(),
        };
        Reply { answer: Ok(answer), took: start.elapsed() }
    }
}
