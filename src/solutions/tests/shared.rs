//! The solutions on the official levels, which stay outside the project, in `../shared`.

use super::Solution;
use super::short::{builds, without_part_6};
use crate::game::Episode;
use crate::lab::Recipe;
use crate::referee::{Level, Referee, readings, rules_with};
use crate::test_support::shared::{OFFICIAL, levels_in, mirrored, retimed_official_levels};
use itertools::Itertools;
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};

fn assert_wins_all(solution: &Solution, referee: Referee, levels: &[Level]) {
    let distinct = Vec::from_iter(levels.iter().unique_by(|level| level.to_string()));
    distinct.par_iter().for_each(|level| solution.assert_wins(referee, level));
}

/// Unless its clock steps in, it plays the same without `-O`, where every reading would be slow.
#[test]
#[ignore = "needs ../shared"]
fn the_levels_are_won_under_every_reading_mirrored_and_without_optimising() {
    let (levels, [optimised, unoptimised]) = (levels_in(&OFFICIAL[1..]), builds());
    for rules in readings().map(|reading| rules_with(&reading)) {
        assert_wins_all(&optimised, Referee { rules, ..Referee::default() }, &levels);
    }
    assert_wins_all(&optimised, Referee::default(), &levels.iter().map(mirrored).collect_vec());
    assert_wins_all(&unoptimised, Referee::default(), &levels);
}

#[test]
#[ignore = "needs ../shared"]
fn retimed_copies_and_variants_are_won() {
    let (copies, mut variants) = (retimed_official_levels(), Vec::new());
    for level in levels_in(&OFFICIAL[1..]) {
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
    let levels = levels_in(&["official/episode2"]);
    let levels = [levels.iter().map(mirrored).collect(), levels].concat();
    assert_wins_all(&without_part_6(), Referee::default(), &levels);
}

#[test]
#[ignore = "needs ../shared"]
fn the_solution_to_episode_1_wins_its_official_levels() {
    let solution = Solution::compile("episode_1", &["--edition=2024"]);
    let referee = Referee { episode: Episode::One, ..Referee::default() };
    levels_in(&OFFICIAL[..1]).iter().for_each(|level| solution.assert_wins(referee, level));
}
