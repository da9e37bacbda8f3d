//! A recipe's levels without repeats.

use super::recipe::Recipe;
use crate::lab::parallel::in_order;
use anyhow::{Result, anyhow};
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

/// After this many repeats in a row, a level is taken to have no more variants.
const MOST_REPEATS: usize = 300;
/// The same limit for tries that give no level at all, each of which costs thousands of drafts.
const MOST_FAILURES: usize = 5;

impl Recipe {
    /// The `wanted` count of distinct levels, each with its number. An error says why there are no more.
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

    /// The name has the kind and the seed, so that several series can share a folder.
    pub(crate) fn file_name(&self, number: usize) -> String {
        let kind = self.kind.map_or(String::new(), |kind| format!("{kind:?}-").to_lowercase());
        format!("{kind}seed{}-{number:04}.txt", self.seed)
    }
}
