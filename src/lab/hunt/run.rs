//! Finds levels that a suspect loses and our bot wins, and shrinks each while it keeps its fault.

use super::find::Find;
use super::report::{Like, Report, Watcher};
use super::shrink::shrink;
use super::survey::survey;
use super::tester::{Suspect, Tester};
use crate::lab::batch::Contestant;
use crate::lab::generate::Recipe;
use anyhow::Result;
use std::sync::atomic::AtomicUsize;
use std::time::{Duration, Instant};

/// A search for the levels that a bot loses.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Hunt {
    /// The levels to try. If it has a `like` level, that level itself is tried first.
    pub recipe: Recipe,
    /// How long to search. Shrinking may take as long again.
    pub time: Duration,
    /// Whether to search for the whole time, and shrink a level for each fault.
    pub finds_all: bool,
}

impl Hunt {
    /// A hunt for the one find that matters most.
    pub fn new(recipe: Recipe, time: Duration) -> Hunt {
        Hunt { recipe, time, finds_all: false }
    }

    /// As [`Hunt::run_with_rules`], for a suspect that plays only by our reading of the rules. It
    /// cannot be tried under another, so a loss is doubtful if any other would change its input.
    pub fn run(&self, suspect: Contestant, watcher: &dyn Watcher) -> Result<Report> {
        self.hunt(&|level, _| suspect(level), false, watcher)
    }

    /// Searches, and then shrinks what it found.
    pub fn run_with_rules(&self, suspect: Suspect, watcher: &dyn Watcher) -> Result<Report> {
        self.hunt(suspect, true, watcher)
    }

    fn hunt(
        &self,
        suspect: Suspect,
        can_vary_rules: bool,
        watcher: &dyn Watcher,
    ) -> Result<Report> {
        let (games, start) = (AtomicUsize::new(0), Instant::now());
        let tester = Tester { suspect, can_vary_rules, watcher, games, start, time: self.time };
        let mut report = survey(&tester, &self.recipe, self.finds_all)?;
        let wanted = report.finds.len().min(if self.finds_all { usize::MAX } else { 1 });
        let end = start.elapsed().saturating_add(self.time).min(tester.end());
        for (done, find) in report.finds[..wanted].iter_mut().enumerate() {
            let share = end.saturating_sub(start.elapsed()) / (wanted - done) as u32;
            if !find.is_random {
                *find = shrink(&tester, find, start.elapsed().saturating_add(share))?;
            }
        }
        // A find may rank better now that it is shrunk. The user's own level stays first.
        let own = usize::from(report.like == Some(Like::Lost));
        report.finds[own..wanted].sort_by_key(Find::rank);
        report.find = report.finds.first().filter(|find| !find.is_random).cloned();
        Ok(Report { games: tester.games.into_inner(), ..report })
    }
}
