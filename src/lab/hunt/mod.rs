//! Which small levels show a bot's faults? Begin at `Hunt::run`, below.
//!
//! The bot under test is called the suspect, and a level that it loses and ours wins is a `find`.
//! The `survey` plays many levels and keeps the best find of each fault. Then `shrink` makes those
//! smaller, by trying `steps`. Both play the suspect's games through the `tester`.

mod doubt;
mod find;
mod shrink;
mod steps;
mod survey;
mod tester;

pub use find::Find;
pub use survey::{Like, Report};
pub use tester::Watcher;

use super::generate::Recipe;
use anyhow::Result;
use shrink::shrink;
use std::sync::atomic::AtomicUsize;
use std::time::{Duration, Instant};
use survey::survey;
use tester::{Suspect, Tester};

pub struct Hunt {
    /// The levels to try. If it has a `like` level, that level itself is tried first.
    pub recipe: Recipe,
    /// How long to search. Shrinking may take as long again.
    pub time: Duration,
    /// Whether to search for the whole time, and shrink a level for each fault. If not, only the
    /// find that matters most is shrunk.
    pub finds_all: bool,
}

impl Hunt {
    pub fn run(&self, suspect: Suspect, watcher: &dyn Watcher) -> Result<Report> {
        let (games, start) = (AtomicUsize::new(0), Instant::now());
        let tester = Tester { suspect, watcher, games, start, time: self.time };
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
        Ok(report)
    }
}

#[cfg(test)]
mod tests;
