//! All that `crusade replay` works out about a recording.

use super::differences::{Difference, departure, from_our_bot, is_by_our_bot};
use super::read::Recording;
use crate::bot::Bot;
use crate::explain::Diagnostic;
use crate::referee::{Game, Level, Referee};
use anyhow::Result;

pub struct Review {
    pub recording: Recording,
    /// Why the recorded game was lost. Bare input has no commands, so it gets none.
    pub diagnostic: Option<Diagnostic>,
    /// Where today's bot answers differently.
    pub differences: Option<Vec<Difference>>,
    /// The recorded level, played afresh.
    pub fresh: Result<Game>,
    /// Why that game was lost, if the user's program played it.
    pub fresh_diagnostic: Option<Diagnostic>,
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
        let diagnose = |game: &Game| Diagnostic::of(game, &level);
        let diagnostic = Some(&recording.game).filter(|_| recording.is_checked).and_then(diagnose);
        let fresh_diagnostic = fresh.as_ref().ok().filter(|_| is_by_program).and_then(diagnose);
        Review { recording, diagnostic, differences, fresh, fresh_diagnostic, is_by_program }
    }

    pub fn is_of_our_bot(&self) -> bool {
        is_by_our_bot(&self.recording.game)
    }

    pub fn fresh_player(&self) -> &'static str {
        if self.is_by_program { "your bot" } else { "today's bot" }
    }

    /// The game of the user's program, if it can be compared with the recorded one.
    pub fn comparable(&self) -> Option<&Game> {
        self.fresh.as_ref().ok().filter(|_| self.is_by_program && self.recording.is_checked)
    }

    /// The first turn on which the user's program answers differently.
    pub fn departure(&self) -> Option<Difference> {
        departure(&self.recording.game, self.comparable()?)
    }

    /// The game to draw in a terminal: the recorded one, or the fresh one for bare input that shows
    /// no loss.
    pub fn main_game(&self) -> &Game {
        let Recording { game, is_bare, .. } = &self.recording;
        self.fresh.as_ref().ok().filter(|_| *is_bare && !game.ending.is_loss()).unwrap_or(game)
    }
}
