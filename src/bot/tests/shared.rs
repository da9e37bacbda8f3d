//! The bot on the levels in `../shared`.

use crate::explain::play;
use crate::game::Rules;
use crate::referee::{readings, rules_with};
use crate::test_support::ambush::assert_survives_every_beatable_rock;
use crate::test_support::shared::{OFFICIAL, levels_in, mirrored, retimed_official_levels};
use itertools::iproduct;
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};

#[test]
#[ignore = "needs ../shared"]
fn official_levels_are_won_mirrored_too_and_under_every_reading() {
    for level in levels_in(&OFFICIAL) {
        assert_eq!(mirrored(&mirrored(&level)), level);
        let all_rules = readings().map(|reading| rules_with(&reading));
        for (rules, level) in iproduct!(all_rules, &[mirrored(&level), level]) {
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

#[test]
#[ignore = "needs ../shared"]
fn the_official_levels_are_won_with_their_rocks_retimed() {
    let copies = retimed_official_levels();
    assert!(copies.len() >= 700);
    copies
        .par_iter()
        .for_each(|level| assert!(play(level, Rules::default()).unwrap().is_won(), "{level}"));
}
