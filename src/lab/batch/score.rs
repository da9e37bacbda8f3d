//! The results of one bot's games.

use super::retrial::SecondTry;
use super::timing::Timing;
use crate::referee::{Cause, Game};
use serde::Serialize;
use std::collections::BTreeMap;

/// One bot's results.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Score {
    /// The levels that it won.
    pub won: usize,
    /// The levels that it lost.
    pub lost: usize,
    /// The levels that this bot won and the other lost.
    pub won_alone: usize,
    /// How long its answers took.
    pub timing: Timing,
    /// How it lost.
    #[serde(flatten)]
    pub losses: Losses,
}

impl Score {
    pub(crate) fn add(&mut self, game: &Game, second_try: Option<SecondTry>) {
        self.won += usize::from(game.is_won());
        self.lost += usize::from(!game.is_won());
        self.timing.add(game);
        self.losses.add(game, second_try);
    }
}

/// One bot's losses, counted by cause.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Losses {
    /// The losses that count.
    pub losses_by_cause: BTreeMap<Cause, usize>,
    /// How many games had a second try.
    pub played_again: usize,
    /// Those of the losses whose error strikes at random.
    pub failed_at_random: BTreeMap<Cause, usize>,
    /// Losses that do not count, as their error was seen only while other games were running.
    pub not_counted: BTreeMap<Cause, usize>,
}

impl Losses {
    pub(crate) fn add(&mut self, game: &Game, second_try: Option<SecondTry>) {
        let count = |counts: &mut BTreeMap<_, _>, cause| *counts.entry(cause).or_default() += 1;
        if !game.is_won() {
            count(&mut self.losses_by_cause, game.ending.cause());
        }
        self.played_again += usize::from(second_try.is_some());
        match second_try {
            Some(SecondTry::Random) => count(&mut self.failed_at_random, game.ending.cause()),
            Some(SecondTry::OnlyBesideOthers(cause)) => count(&mut self.not_counted, cause),
            Some(SecondTry::Same) | None => {}
        }
    }
}
