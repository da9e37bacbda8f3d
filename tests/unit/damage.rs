//! Damaged levels and recordings give errors that name a line, and never a panic.

use super::recordings::review;
use crate::explain;
use crate::game::{InputError, Rules};
use crate::referee::{Cause, Ending, Level};
use crate::replay::Recording;
use crate::tests::support::random::check;
use crate::tests::support::{sample, tagged};
use crate::view::{Page, terminal};
use proptest::collection::vec;
use proptest::prelude::{Strategy, any};
use proptest::sample::{Index, select};
use std::cell::Cell;

const WORDS: [&str; 16] = [
    "",
    "0",
    "1",
    "2",
    "-1",
    "13",
    "32",
    "32767",
    "-32768",
    "99999999999999999999",
    "TOP",
    "LEFT",
    "WAIT",
    "[in]",
    "[out]",
    "é\0",
];

/// One of the texts, with a few lines lost, repeated, moved or changed.
fn damaged(texts: Vec<String>) -> impl Strategy<Value = String> {
    let edit = (0..6, any::<[Index; 2]>(), select(&WORDS[..]));
    (select(texts), vec(edit, 1..4)).prop_map(|(text, edits)| {
        let mut lines = Vec::from_iter(text.lines().map(String::from));
        for (kind, [first, second], word) in edits {
            let (at, other) = (first.index(lines.len()), second.index(lines.len()));
            match kind {
                0 if lines.len() > 1 => drop(lines.remove(at)),
                1 => lines.insert(other, lines[at].clone()),
                2 => lines.swap(at, other),
                3 => lines.truncate(at + 1),
                _ => {
                    let mut words = Vec::from_iter(lines[at].split(' '));
                    *second.get_mut(&mut words) = word;
                    lines[at] = words.join(" ");
                }
            }
        }
        lines.join("\n")
    })
}

fn recordings() -> Vec<String> {
    let logs = ["lost-to-a-late-rock.log", "won-episode-1.log", "won-temple.log"].map(sample);
    let bare = logs.clone().map(|log| tagged(&log, "[in]"));
    [logs, bare].concat()
}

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
