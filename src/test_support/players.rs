//! Bots and recipes that many tests use.

use crate::explain;
use crate::game::{Command, Rules, State};
use crate::lab::{Kind, Recipe};
use crate::referee::{Game, Level, Referee};
use crate::test_support::flaws::faulty;
use anyhow::Result;

pub fn ours(level: &Level) -> Result<Game> {
    explain::play(level, Rules::default())
}

pub fn with_flaw(flaw: &str) -> impl Fn(&Level) -> Result<Game> {
    move |level| Referee::default().play(level, &mut faulty(flaw))
}

pub fn waits(level: &Level) -> Result<Game> {
    Referee::default().play(level, &mut |_: &State| Command::Wait)
}

pub fn rooms_and_rocks(level: &Level) -> (usize, usize) {
    let opening = level.opening();
    (opening.grid.positions().count(), opening.rocks.len() + level.arrivals_after(0).len())
}

pub fn recipe(kind: Option<Kind>, like: Option<Level>, seed: u64) -> Recipe {
    Recipe { kind, like, seed }
}
