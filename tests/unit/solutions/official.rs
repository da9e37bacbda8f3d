//! The short solution on the official levels, which stay outside the project, in `../shared`.

use super::Solution;
use super::short::{builds, without_part_6};
use crate::bot::search::solve;
use crate::game::Arrival;
use crate::lab::Recipe;
use crate::referee::{Level, Referee};
use crate::tests::support::{files_in, reading};
use chacha20::ChaCha8Rng;
use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};
use std::fs;
use std::iter::repeat_with;

fn levels_of(episodes: &[u8]) -> Vec<Level> {
    let folder = |episode| format!("../shared/levels/official/episode{episode}");
    let paths = episodes.iter().flat_map(|episode| files_in(&folder(episode), "txt"));
    paths.map(|path| fs::read_to_string(path).unwrap().parse().unwrap()).collect()
}

fn mirrored(level: &Level) -> Level {
    level.to_builder().mirrored().build().unwrap()
}

/// The level with each late rock moved by up to three turns.
fn retimed(level: &Level, random: &mut ChaCha8Rng) -> Level {
    let mut copy = level.to_builder().without_rocks();
    for rock in level.rocks_new_on(0) {
        copy = copy.rock(rock.pos.x, rock.pos.y, rock.side, 0);
    }
    for Arrival { turn, rock } in level.arrivals_after(0) {
        let turn = (turn + random.random_range(0..=6)).saturating_sub(3).max(1);
        copy = copy.rock(rock.pos.x, rock.pos.y, rock.side, turn);
    }
    copy.build().unwrap()
}

fn can_be_won(level: &Level) -> bool {
    solve(&level.opening(), &level.arrivals_after(0), 5_000_000).plan().is_some()
}

fn assert_wins_all(solution: &Solution, referee: Referee, levels: &[Level]) {
    let distinct = Vec::from_iter(levels.iter().unique_by(|level| level.to_string()));
    distinct.par_iter().for_each(|level| solution.assert_wins(referee, level));
}

/// Unless its clock steps in, it plays the same without `-O`, where every reading would be slow.
#[test]
#[ignore = "needs ../shared"]
fn the_levels_are_won_under_every_reading_mirrored_and_without_optimising() {
    let (levels, [optimised, unoptimised]) = (levels_of(&[2, 3]), builds());
    for bits in 0..16 {
        let mut rules = reading([1, 2, 4].map(|bit| bits & bit != 0));
        rules.indy_slips_past = bits & 8 != 0;
        assert_wins_all(&optimised, Referee { rules, ..Referee::default() }, &levels);
    }
    assert_wins_all(&optimised, Referee::default(), &levels.iter().map(mirrored).collect_vec());
    assert_wins_all(&unoptimised, Referee::default(), &levels);
}

#[test]
#[ignore = "needs ../shared"]
fn retimed_copies_and_variants_are_won() {
    let (mut copies, mut variants) = (Vec::new(), Vec::new());
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    for level in levels_of(&[2, 3]) {
        if !level.arrivals_after(0).is_empty() {
            copies.extend(repeat_with(|| retimed(&level, random)).filter(can_be_won).take(100));
        }
        let recipe = Recipe { like: Some(level), ..Recipe::default() };
        variants.extend((0..20).map(|number| recipe.level(number).unwrap()));
    }
    assert!(copies.len() >= 700 && variants.len() >= 260);
    let solution = Solution::compile("short", &["--edition=2024", "-O"]);
    assert_wins_all(&solution, Referee::default(), &[copies, variants].concat());
}

#[test]
#[ignore = "needs ../shared"]
fn episode_2_is_won_without_part_6() {
    let levels = levels_of(&[2]);
    let levels = [levels.iter().map(mirrored).collect(), levels].concat();
    assert_wins_all(&without_part_6(), Referee::default(), &levels);
}
