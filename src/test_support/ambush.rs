//! Levels with one more rock, which comes from an entrance.

use super::families::entrances;
use crate::bot::search::solve;
use crate::explain;
use crate::game::{Mover, Rules};
use crate::referee::Level;

/// Enough for the DFS, which is tested against brute force itself, to settle these levels.
const PLENTY: u64 = 5_000_000;

pub fn can_be_won(level: &Level) -> bool {
    solve(&level.opening(), &level.arrivals_after(0), PLENTY).plan().is_some()
}

/// The level with each beatable rock that comes within so many turns.
pub fn with_beatable_rocks(level: &Level, turns: usize) -> Vec<Level> {
    let entrances = entrances(&level.grid).into_iter();
    let with = |Mover { pos, side }, turn| {
        level.to_builder().rock(pos.x, pos.y, side, turn).build().unwrap()
    };
    entrances
        .flat_map(|rock| (1..=turns).map(move |turn| with(rock, turn)))
        .filter(can_be_won)
        .collect()
}

/// Returns how many there are. A rock that comes after the bot has won changes nothing.
pub fn assert_survives_every_beatable_rock(level: &Level) -> usize {
    let play = |level: &Level| explain::play(level, Rules::default()).unwrap();
    let ambushes = with_beatable_rocks(level, play(level).turns().len());
    for ambush in &ambushes {
        assert!(play(ambush).is_won(), "{ambush}");
    }
    ambushes.len()
}
