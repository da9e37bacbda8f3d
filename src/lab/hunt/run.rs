//! Finds levels that a suspect loses and our bot wins, and shrinks each while it keeps its fault.

use super::chase::{Chase, Quarry};
use super::find::Find;
use super::report::{Like, Report, Watcher};
use super::shrink::shrink;
use super::survey::Survey;
use crate::game::Rules;
use crate::lab::batch::Contestant;
use crate::lab::generate::Recipe;
use crate::referee::{Game, Level};
use anyhow::Result;
use std::time::Duration;

/// A search for the levels that a bot loses.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Hunt {
    /// The levels to try. With `like`, that very level comes first.
    pub recipe: Recipe,
    /// How long to search. Shrinking may take as long again.
    pub time: Duration,
    /// Whether to search for the whole time, and shrink a level for each fault.
    pub finds_all: bool,
}

/// Plays a whole game of the level, by the given rules, with a new player. Several run at once.
pub type Suspect<'a> = &'a (dyn Fn(&Level, Rules) -> Result<Game> + Sync);

impl Hunt {
    /// A hunt for the one find that matters most.
    pub fn new(recipe: Recipe, time: Duration) -> Hunt {
        Hunt { recipe, time, finds_all: false }
    }

    /// As [`Hunt::run_with_rules`], for a suspect that plays only by our reading of the rules. A
    /// loss is then doubtful as soon as another reading would show it another input.
    pub fn run(&self, suspect: Contestant, watcher: &dyn Watcher) -> Result<Report> {
        self.chase(&|level, rules| rules.is_none().then(|| suspect(level)), watcher)
    }

    /// Searches, and then shrinks what it found.
    pub fn run_with_rules(&self, suspect: Suspect, watcher: &dyn Watcher) -> Result<Report> {
        self.chase(&|level, rules| Some(suspect(level, rules.unwrap_or_default())), watcher)
    }

    fn chase(&self, suspect: Quarry, watcher: &dyn Watcher) -> Result<Report> {
        let chase = Chase::new(suspect, watcher, self.time);
        let mut report = Survey::new(&chase).run(&self.recipe, self.finds_all)?;
        let wanted = report.finds.len().min(if self.finds_all { usize::MAX } else { 1 });
        let end = chase.elapsed().saturating_add(self.time).min(chase.end());
        for (done, find) in report.finds[..wanted].iter_mut().enumerate() {
            let share = end.saturating_sub(chase.elapsed()) / (wanted - done) as u32;
            if !find.is_random {
                *find = shrink(&chase, find, chase.elapsed().saturating_add(share))?;
            }
        }
        // Shrinking may have left a doubt behind. The user's own level stays first.
        let own = usize::from(report.like == Some(Like::Lost));
        report.finds[own..wanted].sort_by_key(Find::rank);
        report.find = report.finds.first().filter(|find| !find.is_random).cloned();
        Ok(Report { games: chase.games(), ..report })
    }
}
