//! Other people's levels, which stay outside the project, in `../shared`.

use super::ambush::can_be_won;
use super::files_in;
use crate::game::Arrival;
use crate::referee::{Level, LevelBuilder};
use chacha20::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use std::fs;

pub const OFFICIAL: [&str; 3] = ["official/episode1", "official/episode2", "official/episode3"];

pub fn levels_in(folders: &[&str]) -> Vec<Level> {
    let paths =
        folders.iter().flat_map(|folder| files_in(&format!("../shared/levels/{folder}"), "txt"));
    paths.map(|path| fs::read_to_string(path).unwrap().parse().unwrap()).collect()
}

pub fn mirrored(level: &Level) -> Level {
    level.to_builder().mirrored().build().unwrap()
}

/// Copies of the level that hindsight can win, with each late rock moved by up to three turns.
fn retimed(level: &Level, random: &mut ChaCha8Rng) -> Vec<Level> {
    let copy = || {
        let in_view = level.rocks_new_on(0).into_iter().map(|rock| Arrival { turn: 0, rock });
        let late = level.arrivals_after(0).into_iter().map(|Arrival { turn, rock }| Arrival {
            turn: (turn + random.random_range(0..=6)).saturating_sub(3).max(1),
            rock,
        });
        let rockless = level.to_builder().without_rocks();
        let add = |level: LevelBuilder, Arrival { turn, rock }| {
            level.rock(rock.pos.x, rock.pos.y, rock.side, turn)
        };
        in_view.chain(late).fold(rockless, add).build().unwrap()
    };
    std::iter::repeat_with(copy).filter(can_be_won).take(100).collect()
}

pub fn retimed_official_levels() -> Vec<Level> {
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    let levels =
        levels_in(&OFFICIAL).into_iter().filter(|level| !level.arrivals_after(0).is_empty());
    levels.flat_map(|level| retimed(&level, random)).collect()
}
