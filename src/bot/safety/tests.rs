//! Safe lines against their definition, on small levels.

use crate::explain::Bot;
use crate::lab::{Kind, Recipe};
use crate::referee::Level;
use crate::test_support::ambush::{
    assert_survives_every_beatable_rock, can_be_won, with_beatable_rocks,
};
use crate::test_support::brute::Brute;
use crate::test_support::random::{check, levels};
use std::cell::Cell;
use std::collections::HashSet;

/// Checks the bot's claim on turn 0, and returns it.
fn assert_is_safe_exactly_if_it_can_be(level: &Level) -> bool {
    let opening = level.opening();
    let is_safe = Bot::default().decide(&opening).outlook.is_safe();
    if is_safe {
        assert_survives_every_beatable_rock(level);
    } else {
        let ambushes = with_beatable_rocks(level, opening.grid.positions().count());
        let beatable = Vec::from_iter(ambushes.iter().map(|level| level.arrivals_after(0)[0]));
        assert!(
            !Brute::default().has_safe_line(&opening, 0, &beatable, &mut HashSet::new()),
            "{level}"
        );
    }
    is_safe
}

#[test]
fn the_bot_is_safe_exactly_when_some_line_is() {
    let (safe, unsafe_) = (Cell::new(0), Cell::new(0));
    check(12_000, levels(4, 2), |level| {
        if level.arrivals_after(0).is_empty() && can_be_won(&level) {
            let count = if assert_is_safe_exactly_if_it_can_be(&level) { &safe } else { &unsafe_ };
            count.update(|count| count + 1);
        }
    });
    assert!(safe.get() > 2000 && unsafe_.get() > 3, "{safe:?} {unsafe_:?}");
}

#[test]
fn a_claim_of_safety_holds_on_larger_levels() {
    let mut recipe = Recipe::default();
    let mut rocks = 0;
    for number in 0..120 {
        recipe.kind = Some([Kind::Calm, Kind::Visible][number % 2]);
        let level = recipe.level(number).unwrap();
        if level.opening().grid.width() <= 11
            && Bot::default().decide(&level.opening()).outlook.is_safe()
        {
            rocks += assert_survives_every_beatable_rock(&level);
        }
    }
    assert!(rocks > 1500, "{rocks}");
}
