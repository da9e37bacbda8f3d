//! The results of one bot's games, and how long its answers took. The JSON has the fields' names.

use super::batch::SecondTry;
use crate::explain::{Account, Group};
use crate::referee::{Cause, Game};
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Score {
    pub won: usize,
    pub lost: usize,
    pub timing: Timing,
    #[serde(flatten)]
    pub losses: Losses,
}

impl Score {
    pub fn add(&mut self, account @ Account { game, .. }: &Account, second_try: Option<SecondTry>) {
        self.won += usize::from(game.is_won());
        self.lost += usize::from(!game.is_won());
        self.timing.add(game);
        self.losses.add(account, second_try);
    }
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Losses {
    /// The losses that count.
    pub losses_by_cause: BTreeMap<Cause, usize>,
    #[serde(rename = "losses_by_technique")]
    pub losses_by_group: BTreeMap<Group, usize>,
    /// How many games had a second try.
    pub played_again: usize,
    /// Those of the losses whose error strikes at random.
    pub failed_at_random: BTreeMap<Cause, usize>,
    /// Losses that do not count, as their error was seen only while other games were running.
    pub not_counted: BTreeMap<Cause, usize>,
}

impl Losses {
    pub fn add(&mut self, account @ Account { game, .. }: &Account, second_try: Option<SecondTry>) {
        let count = |counts: &mut BTreeMap<_, _>, cause| *counts.entry(cause).or_default() += 1;
        if let Some(group) = account.group() {
            *self.losses_by_group.entry(group).or_default() += 1;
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

/// Answer times. The first turn has a limit of its own, so its slowest answer is kept apart.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Timing {
    /// How many answers were timed.
    pub turns: usize,
    /// Their mean, in milliseconds.
    pub mean_ms: f64,
    /// The slowest of all.
    pub slowest_ms: f64,
    /// The slowest on turn 0.
    pub slowest_first_ms: f64,
    /// The slowest after turn 0.
    pub slowest_later_ms: f64,
    #[serde(skip)]
    total_micros: u128,
    /// For the slowest first turn and the slowest later one: no answer came, so the time is the limit.
    #[serde(skip)]
    is_cut_off: [bool; 2],
}

impl Timing {
    /// The times of one game.
    pub fn of(game: &Game) -> Timing {
        let mut timing = Timing::default();
        timing.add(game);
        timing
    }

    /// The slowest first turn and the slowest later one, in words.
    pub fn slowest(&self) -> [String; 2] {
        let times = [self.slowest_first_ms, self.slowest_later_ms];
        [0, 1].map(|at| match self.is_cut_off[at] {
            true => format!("over {} ms", times[at]),
            false => format!("{:.2} ms", times[at]),
        })
    }

    /// The slowest turn of all, in words. The first turn is marked, as its limit is longer.
    pub fn slowest_of_all(&self) -> String {
        let [first, later] = self.slowest();
        if self.slowest_later_ms > self.slowest_first_ms { later } else { first + " (the first)" }
    }

    /// Counts one more game.
    fn add(&mut self, game: &Game) {
        for (number, turn) in game.turns.iter().enumerate() {
            let Some(took) = turn.took else { continue };
            let slowest =
                if number == 0 { &mut self.slowest_first_ms } else { &mut self.slowest_later_ms };
            let millis = took.as_micros() as f64 / 1000.0;
            if millis > *slowest {
                (*slowest, self.is_cut_off[number.min(1)]) = (millis, turn.is_cut_off);
            }
            self.total_micros += took.as_micros();
            self.turns += 1;
        }
        self.mean_ms = (self.total_micros as f64 / self.turns.max(1) as f64).round() / 1000.0;
        self.slowest_ms = self.slowest_first_ms.max(self.slowest_later_ms);
    }
}
