//! Bots and recipes that many tests use.

use crate::flaws::faulty;
use anyhow::Result;
use crusade::game::{Command, Rules, State};
use crusade::lab::{Kind, Recipe};
use crusade::referee::{self, Game, Level, Referee};

pub fn ours(level: &Level) -> Result<Game> {
    referee::play(level, Rules::default())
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
    let mut recipe = Recipe::default();
    (recipe.kind, recipe.like, recipe.seed) = (kind, like, seed);
    recipe
}
