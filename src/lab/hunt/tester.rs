//! Plays all the suspect's games of one hunt, counts them, and keeps the time.

use super::find::Find;
use crate::explain::{Account, play};
use crate::game::Rules;
use crate::lab::batch::ends_alike;
use crate::lab::fault::Fault;
use crate::referee::{Game, Level};
use anyhow::Result;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

/// How often in a row a find must be lost again, with nothing else running. A hunt plays thousands
/// of games, so a bot that loses at random would pass a few repeats.
pub const REPEATS: usize = 10;

/// Plays a whole game of the level, by the given rules, with a new player. Several run at once.
pub type Suspect<'a> = &'a (dyn Fn(&Level, Rules) -> Result<Game> + Sync);

/// Follows a hunt, and may end it early.
pub trait Watcher: Sync {
    /// Called after each game of the suspect, with the number that it has played so far.
    fn played(&self, games: usize);

    /// Called when the shrinking of a find begins, and again each time that it gets smaller.
    fn found(&self, find: &Find);

    /// Return `true` to end the hunt. Games in progress are then ignored, so their bots may be killed.
    fn wants_to_stop(&self) -> bool;
}

/// Every deadline of a hunt is a `Duration`, counted from `start`.
pub struct Tester<'a> {
    pub suspect: Suspect<'a>,
    pub watcher: &'a dyn Watcher,
    pub games: AtomicUsize,
    pub start: Instant,
    /// The time for the survey. Checking and shrinking its finds may take as long again.
    pub time: Duration,
}

impl Tester<'_> {
    /// The deadline for the whole hunt.
    pub fn end(&self) -> Duration {
        self.time.saturating_mul(2)
    }

    /// Whether work with this deadline may go on.
    pub fn is_before(&self, deadline: Duration) -> bool {
        self.start.elapsed() < deadline && !self.watcher.wants_to_stop()
    }

    /// `None` once the watcher wants to stop, because stopping may have cut the game short.
    pub fn play(&self, level: &Level, rules: Rules) -> Result<Option<Game>> {
        if self.watcher.wants_to_stop() {
            return Ok(None);
        }
        let game = (self.suspect)(level, rules)?;
        self.watcher.played(self.games.fetch_add(1, Ordering::Relaxed) + 1);
        Ok(Some(game).filter(|_| !self.watcher.wants_to_stop()))
    }

    /// Plays the find again up to `most` times, and returns whether it is always lost in the same way.
    /// It always takes `least` games to say yes. The rest are skipped once this check has taken a
    /// tenth of the hunt's time, so that a slow bot gets fewer.
    pub fn repeats(&self, find: &Find, least: usize, most: usize) -> Result<bool> {
        let deadline = self.start.elapsed().saturating_add(self.time / 10).min(self.end());
        for done in 0..most {
            if done >= least && self.start.elapsed() >= deadline {
                break;
            } else if done > 0 && self.start.elapsed() >= self.end() {
                return Ok(false);
            }
            let Some(game) = self.play(find.level(), Rules::default())? else {
                return Ok(done >= least);
            };
            // The same game has the same fault, and need not be diagnosed again.
            let is_same = game == find.theirs.game && Fault::own_error(&game).is_none();
            let has_the_fault =
                |game| Fault::of(&Account::new(game, find.level())).as_ref() == Some(&find.fault);
            if !(is_same || ends_alike(&find.theirs.game, &game) && has_the_fault(game)) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// Our bot's game of the level, if it wins.
pub fn our_win(level: &Level) -> Option<Game> {
    play(level, Rules::default()).ok().filter(Game::is_won)
}
