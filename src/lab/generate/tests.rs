//! What holds for generated levels.

use super::{Kind, Recipe};
use crate::game::{Side, State};
use crate::referee::Level;
use crate::test_support::ambush::can_be_won;
use crate::test_support::players::{recipe, rooms_and_rocks};
use crate::test_support::{rooms, sample_level};
use std::collections::HashSet;

#[test]
fn levels_are_of_their_kind_within_the_limits_and_winnable() {
    let levels = Vec::from_iter((0..300).map(|number| Recipe::default().level(number).unwrap()));
    for (level, kind) in
        levels.iter().zip([Kind::Calm, Kind::Visible, Kind::Arriving].into_iter().cycle())
    {
        let grid = level.opening().grid;
        assert!(grid.width().max(grid.height()) <= 20 && rooms_and_rocks(level).1 <= 10, "{level}");
        assert!(Kind::of(level) == kind && can_be_won(level), "{level}");
        assert!(
            level.arrivals_after(0).iter().all(|arrival| grid.is_locked(arrival.rock.pos)),
            "{level}"
        );
    }
    let sort = |level: &Level| {
        let grid = level.opening().grid;
        let is_maze = grid.positions().all(|pos| grid.room(pos).number() != 0);
        (Kind::of(level) as u8, is_maze, grid.positions().count() > 150)
    };
    assert_eq!(HashSet::<_>::from_iter(levels.iter().map(sort)).len(), 12);
}

#[test]
fn a_seed_gives_the_same_levels_on_every_machine() {
    let level = |seed| recipe(None, None, seed).level(3).unwrap();
    let expected =
        rooms(&[[-6, -3, 2], [8, 6, 8], [-13, 8, 6], [-1, 5, 11]]).start(1, 0, Side::Top);
    assert_eq!(level(0), expected.build().unwrap());
    assert_ne!(level(0), level(1));
}

#[test]
fn variants_are_mirrored_shifted_changed_and_retimed() {
    let temple = sample_level("temple.txt");
    let like = recipe(None, Some(temple.clone()), 0);
    let variants = Vec::from_iter((0..60).map(|number| like.level(number).unwrap()));
    assert!(variants.iter().all(can_be_won));
    let original = temple.opening();
    let differs = |test: &dyn Fn(&Level, State) -> bool| {
        variants.iter().any(|level| test(level, level.opening()))
    };
    assert!(differs(&|_, state| state.indy.pos.x == 10 && state.grid.width() == 13));
    assert!(differs(&|_, state| state.grid.width() > 13));
    assert!(differs(&|_, state| state.indy == original.indy
        && state.grid.width() == 13
        && state.grid != original.grid));
    assert!(differs(&|level, state| state == original && *level != temple));

    assert_eq!(
        Kind::of(&recipe(Some(Kind::Visible), Some(temple), 0).level(0).unwrap()),
        Kind::Visible
    );
    let hopeless = rooms(&[[-3], [-2]]).build().unwrap();
    assert!(recipe(None, Some(hopeless), 0).level(0).is_err());
}
