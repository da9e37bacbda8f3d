//! A recipe's levels without repeats.

use super::recipe::Recipe;
use crate::lab::parallel::in_order;
use anyhow::{Result, anyhow};
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

/// A level has no more variants once so many tries in a row repeat one.
const MOST_REPEATS: usize = 300;
/// The same for tries that give none, each of which is thousands of drafts.
const MOST_FAILURES: usize = 5;

impl Recipe {
    /// So many distinct levels, each as its number and its text. An error says why there are no more.
    pub(crate) fn distinct(&self, wanted: usize) -> impl Iterator<Item = Result<(usize, String)>> {
        let make = move |number| self.level(number).map(|level| (number, level.to_string()));
        // Later numbers make up for those that give nothing new.
        let mut levels = in_order(0..wanted, 16, make).chain(in_order(wanted.., 2, make));
        let (mut seen, hasher) = (HashSet::new(), RandomState::new());
        (0..wanted).map(move |_| {
            let (mut repeats, mut failures) = (0, 0);
            while repeats < MOST_REPEATS {
                match levels.next().expect("an endless series") {
                    Ok(level) if seen.insert(hasher.hash_one(&level.1)) => return Ok(level),
                    Ok(_) => repeats += 1,
                    Err(obstacle) if failures + 1 == MOST_FAILURES => return Err(obstacle),
                    Err(_) => failures += 1,
                }
            }
            Err(anyhow!("no more distinct variants were found"))
        })
    }

    /// It tells the recipe, so that one series does not replace another in the same folder.
    pub(crate) fn file_name(&self, number: usize) -> String {
        let kind = self.kind.map_or(String::new(), |kind| format!("{kind:?}-").to_lowercase());
        format!("{kind}seed{}-{number:04}.txt", self.seed)
    }
}
