//! Plays one level with one player.

use super::judge::judge;
use super::level::Level;
use super::player::{Input, Player, Reply};
use super::record::{Answer, Ending, Failure, Game, Turn};
use crate::game::{Episode, Loss, MAX_ROCKS, Outcome, Rules, State};
use anyhow::{Result, ensure};
use std::time::{Duration, Instant};

/// How long answers may take. The default is no limit, so that a busy machine changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// For turn 0.
    pub first_turn: Option<Duration>,
    /// For each turn after it.
    pub later_turns: Option<Duration>,
}

impl Limits {
    /// The puzzle's own.
    pub const CODINGAME: Limits = Limits {
        first_turn: Some(Duration::from_millis(1000)),
        later_turns: Some(Duration::from_millis(150)),
    };
}

/// The default plays episodes 2 and 3, by our reading of the rules and with no time limit.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Referee {
    /// The protocol.
    pub episode: Episode,
    /// How the unsettled rules are read.
    pub rules: Rules,
    /// How long answers may take.
    pub limits: Limits,
}

impl Referee {
    /// Whatever the player does gives a game. Only a level that cannot be played is an error.
    pub fn play(&self, level: &Level, player: &mut dyn Player) -> Result<Game> {
        ensure!(
            self.episode.has_commands() || level.arrivals.is_empty(),
            "the level has rocks, and episode 1 has none"
        );
        let (mut turns, mut state) = (Vec::new(), level.opening());
        let last_event = loop {
            let number = turns.len();
            ensure!(
                state.rocks.len() <= MAX_ROCKS,
                "the level puts more than {MAX_ROCKS} rocks in view on turn {number}"
            );
            if state.outcome() == Some(Outcome::Won) {
                // Indy starts in the exit.
                turns.push(Turn::new(state, None));
                break Ending::Unfinished;
            }
            let (turn, answer) = self.ask(player, &state, number);
            turns.push(turn);
            let answer = match answer {
                Ok(_) if state.outcome().is_some() => break Ending::Unfinished,
                Ok(answer) => answer,
                Err(failure) => break Ending::Failed(failure),
            };
            let new_rocks = level.rocks_new_on(number + 1);
            match judge(&mut state, &answer, &new_rocks, self.episode, self.rules) {
                None => {}
                // CodinGame still sends this input and reads an answer, which changes nothing.
                Some(Ending::Played(lost @ Outcome::Lost(Loss::Crushed(_))))
                    if state.outcome() == Some(lost) => {}
                Some(ending) => break ending,
            }
        };
        Ok(Game::concluded(self.episode, self.rules, level.clone(), turns, last_event))
    }

    fn ask(
        &self,
        player: &mut dyn Player,
        state: &State,
        turn: usize,
    ) -> (Turn, Result<Answer, Failure>) {
        let limit = if turn == 0 { self.limits.first_turn } else { self.limits.later_turns };
        let start = Instant::now();
        let mut reply = player.reply(&Input { turn, state, episode: self.episode, limit });
        let took = reply.took.unwrap_or_else(|| start.elapsed());
        let is_cut_off = matches!(reply.answer, Err(Failure::TimedOut(_))) && Some(took) == limit;
        let mut is_late = false;
        // A crash may take a while to end the program.
        if limit.is_some_and(|limit| took > limit)
            && !matches!(reply.answer, Err(Failure::Crashed(_)))
        {
            is_late = reply.answer.is_ok();
            (reply.answer, reply.our_move) = (Err(Failure::TimedOut(limit)), None);
        }
        let Reply { stderr, our_move, .. } = reply;
        let turn = Turn::new(state.clone(), reply.answer.clone().ok());
        let turn = Turn { stderr, our_move, took: Some(took), is_late, is_cut_off, ..turn };
        (turn, reply.answer)
    }
}
