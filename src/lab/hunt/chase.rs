//! The suspect's games during a hunt: playing them, and checking a loss before it counts.

use super::doubt::deciding_rules;
use super::find::Find;
use super::report::Watcher;
use crate::game::Rules;
use crate::lab::batch::ends_alike;
use crate::lab::fault::Fault;
use crate::referee::{Game, Level, play};
use anyhow::Result;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

/// How often in a row a find must be lost again, with nothing else running. A hunt plays thousands
/// of games, so a bot that loses at random would pass a few repeats.
pub const REPEATS: usize = 10;

/// Plays a level by our rules or by the given ones. `None` if it cannot be given any.
pub type Quarry<'a> = &'a (dyn Fn(&Level, Option<Rules>) -> Option<Result<Game>> + Sync);

pub struct Chase<'a> {
    suspect: Quarry<'a>,
    pub watcher: &'a dyn Watcher,
    games: AtomicUsize,
    start: Instant,
    /// For the search, and as much again for all that follows it.
    pub time: Duration,
}

impl<'a> Chase<'a> {
    pub fn new(suspect: Quarry<'a>, watcher: &'a dyn Watcher, time: Duration) -> Chase<'a> {
        Chase { suspect, watcher, games: AtomicUsize::new(0), start: Instant::now(), time }
    }

    pub fn games(&self) -> usize {
        self.games.load(Ordering::Relaxed)
    }

    pub fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    /// When all work must end, counted from the start.
    pub fn end(&self) -> Duration {
        self.time.saturating_mul(2)
    }

    pub fn is_before(&self, deadline: Duration) -> bool {
        self.elapsed() < deadline && !self.watcher.wants_to_stop()
    }

    /// `None` once the watcher wants to stop, as that may cut a game short.
    pub fn play(&self, level: &Level, rules: Option<Rules>) -> Result<Option<Game>> {
        if self.watcher.wants_to_stop() {
            return Ok(None);
        }
        let Some(game) = (self.suspect)(level, rules).transpose()? else { return Ok(None) };
        self.watcher.played(self.games.fetch_add(1, Ordering::Relaxed) + 1);
        Ok(Some(game).filter(|_| !self.watcher.wants_to_stop()))
    }

    /// Notes on which unsettled rules either of the find's games rests, if any.
    pub fn check_rules(&self, find: &mut Find) -> Result<()> {
        let Find { level, theirs, ours, .. } = find;
        let has_time = || self.is_before(self.end());
        let suspect = |rules| if has_time() { self.play(level, Some(rules)) } else { Ok(None) };
        let mut rules = deciding_rules(ours, level, |rules| Ok(play(level, rules).ok()))?;
        if rules.is_empty() {
            rules = deciding_rules(theirs, level, suspect)?;
        }
        find.doubts = rules.iter().map(|rule| [rule.other_reading, rule.sequel].concat()).collect();
        find.is_doubtful = !rules.is_empty();
        Ok(())
    }

    /// Whether the find is lost in the same way on each of so many more `times`. Slow games get
    /// fewer: once the `least` have been played, all together have a tenth of the hunt's time.
    pub fn repeats(&self, find: &Find, least: usize, times: usize) -> Result<bool> {
        let deadline = self.elapsed().saturating_add(self.time / 10).min(self.end());
        for done in 0..times {
            if done >= least && self.elapsed() >= deadline {
                break;
            } else if done > 0 && self.elapsed() >= self.end() {
                return Ok(false);
            }
            let Some(game) = self.play(&find.level, None)? else { return Ok(done >= least) };
            if Fault::of(&game).as_ref() != Some(&find.fault) || !ends_alike(&find.theirs, &game) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

pub fn our_win(level: &Level) -> Option<Game> {
    play(level, Rules::default()).ok().filter(Game::is_won)
}
