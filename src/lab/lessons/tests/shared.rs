//! Finds each lesson's stage by experiment, on the official levels in `../shared`.

use super::LESSONS;
use super::pupil::{Pupil, TieBreak, flaws_of, tie_breaks};
use crate::lab::Stage;
use crate::referee::Level;
use crate::test_support::shared::levels_in;
use itertools::iproduct;
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};
use std::slice::from_ref;

/// The games that a sound bot wins. One level of episode 3 forces a guess, which a few tie-breaks lose.
fn won_games(episode: u8) -> Vec<(Level, TieBreak)> {
    let levels = levels_in(&[&format!("official/episode{episode}")]);
    let mut games = Vec::from_iter(iproduct!(levels, Vec::from_iter(tie_breaks())));
    games.retain(|(level, ties)| Pupil::new(&[], *ties).wins(level));
    games
}

#[test]
#[ignore = "needs ../shared"]
fn a_lesson_is_in_the_first_stage_whose_levels_a_bot_loses_without_it() {
    let stages = [(Stage::Episode2, won_games(2)), (Stage::Episode3, won_games(3))];
    for lesson in LESSONS.iter() {
        let flaws = flaws_of(from_ref(lesson));
        let loses = |(level, ties): &(Level, TieBreak)| {
            flaws.iter().any(|&flaw| !Pupil::new(&[flaw], *ties).wins(level))
        };
        let first = stages.iter().find(|(_, games)| games.par_iter().any(loses));
        let found = first.map_or(Stage::Beyond, |&(stage, _)| stage);
        assert_eq!(found, lesson.stage, "{}", lesson.name);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn a_bot_that_lacks_all_of_the_later_stages_wins_the_episode() {
    for (episode, stage) in [(2, Stage::Episode2), (3, Stage::Episode3)] {
        let flaws =
            flaws_of(&LESSONS[LESSONS.partition_point(|it| it.stage as u8 <= stage as u8)..]);
        for (level, ties) in won_games(episode) {
            assert!(Pupil::new(&flaws, ties).wins(&level), "{ties:?} loses\n{level}");
        }
    }
}
