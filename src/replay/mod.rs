//! What happened in a game that was played elsewhere? A `Review` has all that `crusade replay` works out.
//!
//! It has `read` turn a text into a game, checks that game's `agreement` with our rules, and lists the
//! `differences` between its answers and another player's.

mod agreement;
mod differences;
mod read;

pub use agreement::Disagreement;
pub use differences::Difference;
pub use read::{Recording, has_tags};

use crate::explain::{Account, Bot};
use crate::referee::{Game, Level, Referee};
use anyhow::Result;
use differences::{departure, from_our_bot, is_by_our_bot};

pub struct Review {
    pub recording: Recording,
    /// The recording's game. Bare input has no commands, so its loss is not diagnosed.
    pub recorded: Account,
    /// Where our bot answers differently.
    pub differences: Option<Vec<Difference>>,
    /// The recorded level, played afresh. A loss is diagnosed if the user's program played it.
    pub fresh: Result<Account>,
    /// Whether the fresh game was played by the user's program, and not by our bot.
    pub is_by_program: bool,
}

impl Review {
    /// `program` plays a level with the user's program.
    pub fn of(
        mut recording: Recording,
        program: Option<impl FnOnce(&Level) -> Result<Game>>,
    ) -> Review {
        let (level, episode) = (recording.game.level.clone(), recording.game.episode);
        let is_by_program = program.is_some();
        // A program is timed, so it plays before anything else runs.
        let by_program = program.map(|program| program(&level));
        let referee = Referee { episode, ..Referee::default() };
        let (fresh, differences) = rayon::join(
            || by_program.unwrap_or_else(|| referee.play(&level, &mut Bot::default())),
            || recording.is_checked.then(|| from_our_bot(&mut recording.game)),
        );
        let account = |game: Game, is_diagnosed: bool| {
            let mut account = if is_diagnosed {
                Account::new(game, &level)
            } else {
                Account::undiagnosed(game, &level)
            };
            account.rocks_known_to = Some(recording.last_input());
            account
        };
        let mut recorded = account(recording.game.clone(), recording.is_checked);
        recorded.rocks_known_to.take_if(|_| recording.game.is_won());
        let fresh = fresh.map(|game| account(game, is_by_program));
        Review { recording, recorded, differences, fresh, is_by_program }
    }

    pub fn explain_moves(&mut self) {
        self.fresh.iter_mut().chain([&mut self.recorded]).for_each(Account::explain_moves);
    }

    pub fn is_of_our_bot(&self) -> bool {
        is_by_our_bot(&self.recording.game)
    }

    pub fn fresh_player(&self) -> &'static str {
        if self.is_by_program { "your bot" } else { "crusade's own bot" }
    }

    /// The game of the user's program, if it can be compared with the recorded one.
    pub fn comparable(&self) -> Option<&Game> {
        let fresh = self.fresh.as_ref().ok().map(|fresh| &fresh.game);
        fresh.filter(|_| self.is_by_program && self.recording.is_checked)
    }

    /// The first turn on which the user's program answers differently.
    pub fn departure(&self) -> Option<Difference> {
        departure(&self.recording.game, self.comparable()?)
    }

    /// The game to draw in a terminal: the recorded one, or the fresh one for bare input that shows
    /// no loss.
    pub fn main_game(&self) -> &Account {
        let Recording { game, is_bare, .. } = &self.recording;
        self.fresh
            .as_ref()
            .ok()
            .filter(|_| *is_bare && !game.ending.is_loss())
            .unwrap_or(&self.recorded)
    }
}

#[cfg(test)]
mod tests;
