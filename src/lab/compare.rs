//! Two bots on the same levels.
//!
//! Levels that both win or both lose say nothing about which is better. Between equal bots, each of
//! the other levels goes to either like a fair coin, so an exact binomial test applies to their split.
//! This is McNemar's test.

use super::batch::{Contestant, Retrial, SecondTry, in_order};
use super::score::Score;
use crate::explain::Account;
use crate::referee::Level;
use anyhow::Result;
use serde::Serialize;
use std::iter::successors;

/// A difference counts as shown below this p-value.
const SIGNIFICANCE: f64 = 0.05;

/// Each bot's game of one level.
pub struct Pair {
    pub accounts: [Account; 2],
    /// For each game that was lost by a crash or another such error, what playing it again showed.
    pub second_tries: [Option<SecondTry>; 2],
}

/// Plays the level that `level` gives for each item with both bots, and yields the pairs in order.
pub fn play_pairs<T: Send>(
    items: impl IntoIterator<Item = T>,
    level: impl Fn(&T) -> Result<Level> + Sync,
    [first, second]: [Contestant; 2],
) -> impl Iterator<Item = (T, Result<Pair>)> {
    let play = move |item: T| {
        let account =
            |bot: Contestant, level: &Level| bot(level).map(|game| Account::new(game, level));
        let games =
            level(&item).and_then(|level| Ok([account(first, &level)?, account(second, &level)?]));
        (item, games)
    };
    let mut retrials = [Retrial::default(), Retrial::default()];
    let mut settle = move |[a, b]: [Account; 2]| {
        let (a, a_again) = retrials[0].settle(a, false, first)?;
        let (b, b_again) = retrials[1].settle(b, false, second)?;
        Ok(Pair { accounts: [a, b], second_tries: [a_again, b_again] })
    };
    in_order(items, 16, play).map(move |(item, games)| (item, games.and_then(&mut settle)))
}

impl Pair {
    /// Which bot won, if just one did.
    pub fn only_winner(&self) -> Option<usize> {
        let wins = self.accounts.each_ref().map(|account| account.game.is_won());
        (wins[0] != wins[1]).then_some(usize::from(wins[1]))
    }
}

/// The running score of two bots.
#[derive(Clone, Debug, Default)]
pub struct Comparison {
    /// The first bot's, and the second's.
    pub scores: [Score; 2],
    /// For each bot, the names of the levels that it won and the other lost.
    pub won_alone: [Vec<String>; 2],
    /// The number of levels on which the bots' answers had different effects on some turn.
    pub played_differently: usize,
}

/// How the first bot compares with the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// It wins more, beyond what chance explains.
    Better,
    /// It wins less, beyond what chance explains.
    Worse,
    /// Chance could explain the split. More levels may show a difference.
    NoDifferenceShown,
}

impl Comparison {
    /// Counts one level.
    pub fn add(&mut self, name: String, pair: &Pair) {
        for (bot, score) in self.scores.iter_mut().enumerate() {
            score.add(&pair.accounts[bot], pair.second_tries[bot]);
        }
        let [a, b] = &pair.accounts;
        self.played_differently += usize::from(a.game.parts_from(&b.game).is_some());
        if let Some(winner) = pair.only_winner() {
            self.won_alone[winner].push(name);
        }
    }

    /// How many levels were counted.
    pub fn levels(&self) -> usize {
        self.scores[0].won + self.scores[0].lost
    }

    /// The chance that equal bots would split the levels at least this unevenly, either way.
    pub fn p_value(&self) -> f64 {
        let [a, b] = self.won_alone.each_ref().map(|names| names.len() as f64);
        let tosses = a + b;
        // The binomial coefficients from the middle down, as fractions of the middle one, so that
        // nothing overflows. Those that are too small for an `f64` are left out.
        let weights = successors(Some(((tosses / 2.0).floor(), 1.0)), |&(heads, weight)| {
            let next = weight * heads / (tosses - heads + 1.0);
            (next >= f64::MIN_POSITIVE).then_some((heads - 1.0, next))
        });
        let (mut tail, mut total) = (0.0, 0.0);
        for (heads, weight) in weights {
            // Each split has a mirror image, except an even one.
            let weight = if 2.0 * heads == tosses { weight } else { 2.0 * weight };
            total += weight;
            tail += if heads <= a.min(b) { weight } else { 0.0 };
        }
        tail / total
    }

    /// A difference is shown if the p-value is below 0.05.
    pub fn verdict(&self) -> Verdict {
        match self.scores[0].won > self.scores[1].won {
            _ if self.p_value() >= SIGNIFICANCE => Verdict::NoDifferenceShown,
            true => Verdict::Better,
            false => Verdict::Worse,
        }
    }
}

#[cfg(test)]
mod tests;
