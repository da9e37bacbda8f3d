//! A damaged recording gives an error that names a line, and never a panic.

use crate::game::InputError;
use crate::replay::Recording;
use crate::test_support::damage::damaged;
use crate::test_support::random::check;
use crate::test_support::{review, sample, tagged};
use crate::view::{Page, terminal};
use proptest::prelude::Strategy;
use std::cell::Cell;

fn recordings() -> Vec<String> {
    let logs = ["lost-to-a-late-rock.log", "won-episode-1.log", "won-temple.log"].map(sample);
    let bare = logs.clone().map(|log| tagged(&log, "[in]"));
    [logs, bare].concat()
}

#[test]
fn a_damaged_recording_is_read_or_refused() {
    let errors = Cell::new(0);
    check(20_000, damaged(recordings()), |text| {
        if let Err(error) = text.parse::<Recording>() {
            match error.downcast_ref::<InputError>() {
                Some(error) => assert!((1..=text.lines().count() + 1).contains(&error.line)),
                None => assert!(error.to_string().starts_with("not a recording"), "{error}"),
            }
            errors.update(|count| count + 1);
        }
    });
    assert!(errors.get() > 10_000, "{errors:?}");
}

#[test]
fn what_is_read_of_a_damaged_recording_can_be_explained_and_drawn() {
    let readable =
        damaged(recordings()).prop_filter("readable", |text| text.parse::<Recording>().is_ok());
    check(120, readable, |text| {
        let mut review = review(&text);
        review.explain_moves();
        assert!(terminal::pictures(review.main_game()).contains("Turn 0"), "{text}");
        assert!(terminal::review("", &review).contains("afresh"), "{text}");
        assert!(!Page::of_review("", &review).is_empty());
    });
}
