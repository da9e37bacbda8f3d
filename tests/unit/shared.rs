//! Checks on other people's levels and recordings, which stay outside the project, in `../shared`.
//! `cargo test -- --ignored` runs them.

use super::bot::safety::{assert_survives_every_beatable_rock, can_be_won};
use super::solutions::Solution;
use super::support::{files_in, reading};
use crate::explain::play;
use crate::game::{Arrival, Episode, Rules};
use crate::referee::{Level, LevelBuilder, Referee};
use crate::replay::Recording;
use chacha20::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};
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

#[test]
#[ignore = "needs ../shared"]
fn official_levels_are_won_mirrored_too_and_under_every_reading() {
    for level in levels_in(&OFFICIAL) {
        assert_eq!(mirrored(&mirrored(&level)), level);
        for (level, bits) in
            [mirrored(&level), level].iter().flat_map(|l| (0..8).map(move |b| (l, b)))
        {
            let rules = reading([1, 2, 4].map(|bit| bits & bit != 0));
            let game = play(level, rules).unwrap();
            assert!(game.is_won(), "{} under {rules:?} on\n{level}", game.summary());
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_beatable_rock_is_survived_on_the_official_and_ambush_grids() {
    let levels = levels_in(&[&OFFICIAL[..], &["generated/ambush"]].concat());
    let calm = levels.iter().map(|level| level.to_builder().without_rocks().build().unwrap());
    let rocks: usize = calm.map(|level| assert_survives_every_beatable_rock(&level)).sum();
    println!("{rocks} beatable rocks on {} grids", levels.len());
    assert!(rocks > 2000);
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

#[test]
#[ignore = "needs ../shared"]
fn the_official_levels_are_won_with_their_rocks_retimed() {
    let copies = retimed_official_levels();
    assert!(copies.len() >= 700);
    copies
        .par_iter()
        .for_each(|level| assert!(play(level, Rules::default()).unwrap().is_won(), "{level}"));
}

#[test]
#[ignore = "needs ../shared"]
fn the_solution_to_episode_1_wins_its_official_levels() {
    let solution = Solution::compile("episode_1", &["--edition=2024"]);
    let referee = Referee { episode: Episode::One, ..Referee::default() };
    levels_in(&OFFICIAL[..1]).iter().for_each(|level| solution.assert_wins(referee, level));
}

#[test]
#[ignore = "needs ../shared"]
fn bare_inputs_agree_with_the_official_levels() {
    for (episode, name) in
        [(2, "rocks-1"), (2, "rocks-2"), (3, "avoiding-rocks"), (3, "rock-interception")]
    {
        let read = |path: String| fs::read_to_string(format!("../shared/{path}.txt")).unwrap();
        let official: Level =
            read(format!("levels/official/episode{episode}/{name}")).parse().unwrap();
        let recording: Recording = read(format!("recordings/inputs-{name}")).parse().unwrap();
        let seen = recording.game.level();
        assert_eq!(seen.opening().grid, official.opening().grid, "{name}");
        for turn in 0..recording.game.turns.len() {
            let [mut seen, mut official] = [seen, &official].map(|level| level.rocks_new_on(turn));
            seen.sort();
            official.sort();
            assert_eq!(seen, official, "{name}, turn {turn}");
        }
    }
}
