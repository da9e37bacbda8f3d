//! Finds a level that a suspect loses and our bot wins, and shrinks it while that stays so.

use super::shrink::steps;
use super::{Contestant, Recipe, in_order};
use crate::bot::Decision;
use crate::game::{Loss, Outcome, Rules};
use crate::referee::{Ending, Game, Level, play};
use anyhow::Result;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

/// How often in a row a find must be lost again, with nothing else running, before it is reported.
/// A hunt plays thousands of games, so a bot that loses at random would pass a few repeats.
const REPEATS: usize = 10;
/// The same for each step of shrinking. The result gets the full number.
const STEP_REPEATS: usize = 1;
/// A find that may be luck teaches little, so this many more levels are tried for a better one.
const PATIENCE: usize = 150;

/// A search for the levels that a bot loses.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Hunt {
    /// The levels to try.
    pub recipe: Recipe,
    /// How long to search. Shrinking may take as long again.
    pub time: Duration,
}

/// Follows a hunt, and may end it early. `()` does neither.
pub trait Watcher: Sync {
    /// The suspect has played so many games.
    fn played(&self, _games: usize) {}

    /// This is the smallest find so far.
    fn found(&self, _find: &Find) {}

    /// Once this holds, the games under way are not counted, so they may be cut short.
    fn wants_to_stop(&self) -> bool {
        false
    }
}

impl Watcher for () {}

/// A level that the suspect loses and our bot wins.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Find {
    /// The level, shrunk as far as the time allowed.
    pub level: Level,
    /// The game that the suspect loses.
    pub theirs: Game,
    /// The game that our bot wins, with no foresight.
    pub ours: Game,
}

impl Find {
    /// Whether our bot had a safe line on every turn. If not, it may just have guessed better.
    pub fn is_won_safely(&self) -> bool {
        self.ours.turns.iter().flat_map(|turn| &turn.decision).all(Decision::is_safe)
    }
}

/// What a hunt came to.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The find.
    pub find: Option<Find>,
    /// All that the suspect played.
    pub games: usize,
    /// Losses that did not happen again.
    pub unrepeated: usize,
}

impl Hunt {
    /// A hunt for the one find that matters most.
    pub fn new(recipe: Recipe, time: Duration) -> Hunt {
        Hunt { recipe, time }
    }

    /// Searches, and then shrinks what it found.
    pub fn run(&self, suspect: Contestant, watcher: &dyn Watcher) -> Result<Report> {
        let chase = Chase { suspect, watcher, games: AtomicUsize::new(0), time: self.time };
        let (find, unrepeated) = chase.search(&self.recipe)?;
        let find = find.map(|find| chase.shrink(find)).transpose()?;
        Ok(Report { find, games: chase.games.into_inner(), unrepeated })
    }
}

struct Chase<'a> {
    suspect: Contestant<'a>,
    watcher: &'a dyn Watcher,
    games: AtomicUsize,
    time: Duration,
}

impl Chase<'_> {
    fn goes_on(&self, start: Instant) -> bool {
        start.elapsed() < self.time && !self.watcher.wants_to_stop()
    }

    /// The suspect's game, if it is lost.
    fn loss(&self, level: &Level) -> Result<Option<Game>> {
        if self.watcher.wants_to_stop() {
            return Ok(None);
        }
        let game = (self.suspect)(level)?;
        self.watcher.played(self.games.fetch_add(1, Ordering::Relaxed) + 1);
        Ok((!game.is_won() && !self.watcher.wants_to_stop()).then_some(game))
    }

    fn repeats(&self, find: &Find, times: usize) -> Result<bool> {
        for _ in 0..times {
            if !self
                .loss(&find.level)?
                .is_some_and(|game| is_same_way(&game.ending, &find.theirs.ending))
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn search(&self, recipe: &Recipe) -> Result<(Option<Find>, usize)> {
        let start = Instant::now();
        let attempt = |number| -> Result<Option<Find>> {
            let level = recipe.simplest_first(number)?;
            let Some(theirs) =
                self.goes_on(start).then(|| self.loss(&level)).transpose()?.flatten()
            else {
                return Ok(None);
            };
            Ok(our_win(&level).map(|ours| Find { level, theirs, ours }))
        };
        let (mut unrepeated, mut lucky) = (0, None);
        let finds = in_order((0..).take_while(|_| self.goes_on(start)), 8, attempt);
        for (number, find) in finds.enumerate() {
            if lucky.as_ref().is_some_and(|(found_at, _)| number > found_at + PATIENCE) {
                break;
            }
            let Some(find) = find?.filter(|find| lucky.is_none() || find.is_won_safely()) else {
                continue;
            };
            match self.repeats(&find, REPEATS)? {
                true if find.is_won_safely() => return Ok((Some(find), unrepeated)),
                true => lucky = Some((number, find)),
                false => unrepeated += usize::from(!self.watcher.wants_to_stop()),
            }
        }
        Ok((lucky.map(|(_, find)| find), unrepeated))
    }

    fn shrink(&self, first: Find) -> Result<Find> {
        let start = Instant::now();
        self.watcher.found(&first);
        let mut smaller: Vec<Find> = Vec::new();
        // After a step is taken, the list is taken up where it was left, and then from its start.
        let mut next_step = 0;
        while let Some((step, find)) =
            self.step(smaller.last().unwrap_or(&first), next_step, start)?
        {
            self.watcher.found(&find);
            smaller.push(find);
            next_step = step;
        }
        while let Some(find) = smaller.pop() {
            if self.repeats(&find, REPEATS)? || self.watcher.wants_to_stop() {
                return Ok(find);
            }
        }
        Ok(first)
    }

    /// The first step from the given one on that keeps the find, and its number.
    fn step(&self, find: &Find, first: usize, start: Instant) -> Result<Option<(usize, Find)>> {
        let steps = steps(find);
        let attempt = |number: usize| -> Result<Option<(usize, Find)>> {
            let level = steps[number].apply(find);
            let Some((ours, level)) = level.and_then(|level| Some((our_win(&level)?, level)))
            else {
                return Ok(None);
            };
            let theirs =
                self.loss(&level)?.filter(|game| is_same_way(&game.ending, &find.theirs.ending));
            let smaller = theirs.map(|theirs| Find { level, theirs, ours });
            let is_as_good = |smaller: &Find| smaller.is_won_safely() || !find.is_won_safely();
            Ok(smaller.filter(is_as_good).map(|smaller| (number, smaller)))
        };
        let first = first.min(steps.len());
        let numbers = (first..steps.len()).chain(0..first).take_while(|_| self.goes_on(start));
        for smaller in in_order(numbers, 2, attempt) {
            if let Some((number, smaller)) = smaller?
                && self.repeats(&smaller, STEP_REPEATS)?
            {
                return Ok(Some((number, smaller)));
            }
        }
        Ok(None)
    }
}

fn our_win(level: &Level) -> Option<Game> {
    play(level, Rules::default()).ok().filter(Game::is_won)
}

fn is_same_way(a: &Ending, b: &Ending) -> bool {
    let refusal = |ending: &Ending| match *ending {
        Ending::Played(Outcome::Lost(Loss::IllegalRotation(_, refusal))) => Some(refusal),
        _ => None,
    };
    (a.cause(), refusal(a)) == (b.cause(), refusal(b))
}
