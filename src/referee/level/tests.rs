//! A damaged level gives an error that names a line, and never a panic.

use super::Level;
use crate::explain;
use crate::game::Rules;
use crate::referee::{Cause, Ending};
use crate::test_support::damage::damaged;
use crate::test_support::random::check;
use crate::test_support::sample;
use std::cell::Cell;

#[test]
fn a_damaged_level_is_played_or_refused() {
    let errors = Cell::new(0);
    let levels = ["temple.txt", "turn-one-room-twice.txt"].map(sample);
    check(3000, damaged(levels.into()), |text| match text.parse::<Level>() {
        Ok(level) => {
            let game = explain::play(&level, Rules::default()).unwrap();
            let is_by_the_rules = matches!(game.ending(), Ending::Played(_));
            assert!(is_by_the_rules && game.ending().cause() != Cause::Illegal, "{text}");
        }
        Err(error) => {
            assert!((1..=text.lines().count() + 1).contains(&error.line));
            errors.update(|count| count + 1);
        }
    });
    assert!(errors.get() > 1500, "{errors:?}");
}
