//! The stages are enough for the official levels in `../shared`, and for their mirror images.

use super::LESSONS;
use super::pupil::{Pupil, TieBreak, flaws_of, tie_breaks};
use crate::lab::Stage;
use crate::referee::Level;
use crate::test_support::shared::{levels_in, mirrored};
use itertools::iproduct;

/// The games that a sound bot wins. One level of episode 3 forces a guess, which a few tie-breaks lose.
fn won_games(episode: u8) -> Vec<(Level, TieBreak)> {
    let levels = levels_in(&[&format!("official/episode{episode}")]);
    let levels = levels.into_iter().flat_map(|level| [mirrored(&level), level]);
    let mut games = Vec::from_iter(iproduct!(levels, Vec::from_iter(tie_breaks())));
    games.retain(|(level, ties)| Pupil::new(&[], *ties).wins(level));
    games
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
