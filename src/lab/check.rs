//! One bot's games of one lesson.

use super::batch::{Contestant, Retrial, in_order};
use super::lessons::{Exercise, Lesson};
use super::score::Losses;
use crate::explain::Account;
use crate::referee::Level;
use anyhow::Result;
use itertools::Itertools;

/// Plays lessons with one bot.
pub struct Examiner<'a> {
    play: Contestant<'a>,
    retrial: Retrial,
    pub losses: Losses,
}

pub struct Attempt<'a> {
    pub lesson: &'a Lesson,
    /// One for each of the lesson's exercises.
    pub accounts: Vec<Account>,
}

impl Examiner<'_> {
    pub fn of(play: Contestant) -> Examiner {
        Examiner { play, retrial: Retrial::default(), losses: Losses::default() }
    }

    pub fn attempt<'a>(&mut self, lesson: &'a Lesson) -> Result<Attempt<'a>> {
        let play = |Exercise { level, .. }: &Exercise| {
            (self.play)(level).map(|game| Account::new(game, level))
        };
        let mut accounts = Vec::new();
        for first_try in in_order(&lesson.exercises, 16, play) {
            let (account, second_try) = self.retrial.settle(first_try?, false, self.play)?;
            self.losses.add(&account, second_try);
            accounts.push(account);
        }
        Ok(Attempt { lesson, accounts })
    }
}

impl Attempt<'_> {
    pub fn first_failed(attempts: &[Self]) -> Option<&Self> {
        attempts.iter().find(|attempt| !attempt.is_passed())
    }

    /// Each level's label, and its game.
    fn games(&self) -> impl Iterator<Item = (&str, &Account)> {
        self.lesson.exercises.iter().map(|exercise| exercise.label.as_str()).zip(&self.accounts)
    }

    pub fn won(&self) -> impl Iterator<Item = (&str, &Account)> {
        self.games().filter(|(_, account)| account.game.is_won())
    }

    pub fn lost(&self) -> impl Iterator<Item = (&str, &Account)> {
        self.games().filter(|(_, account)| !account.game.is_won())
    }

    pub fn is_passed(&self) -> bool {
        self.lost().next().is_none()
    }

    /// The smallest first.
    pub fn lost_by_size(&self) -> impl Iterator<Item = (&str, &Account)> {
        let size = |level: &Level| (level.grid.tiles.len(), level.arrivals.len());
        self.lost().sorted_by_key(|(_, account)| size(&account.level))
    }
}
