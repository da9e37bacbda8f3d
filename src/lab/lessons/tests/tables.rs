//! A bot with one wrong entry in a table loses levels whose labels name that entry.

use super::pupil::{Preference, Pupil, TieBreak, tie_breaks};
use super::{LESSONS, first_failure};
use crate::game::{Passage, Room, Side, Spin};
use itertools::iproduct;
use rayon::iter::{IntoParallelIterator, ParallelIterator};
use std::iter::successors;

fn rooms() -> impl Iterator<Item = Room> + Clone {
    (0..).map_while(Room::new)
}

#[test]
fn a_wrong_entry_of_the_room_table_is_named() {
    assert_passages_are_named(tie_breaks().nth(2).unwrap());
}

#[test]
fn a_rotation_into_the_wrong_orientation_is_named() {
    assert_rotations_are_named(tie_breaks().nth(2).unwrap(), true);
}

#[test]
#[ignore = "long, so a step of .ci/run"]
fn wrong_entries_are_named_under_every_tie_break() {
    Vec::from_iter(tie_breaks()).into_par_iter().for_each(|ties| {
        assert_passages_are_named(ties);
        assert_rotations_are_named(ties, true);
    });
}

/// Most of these bots pass every lesson, which takes long, so fewer tie-breaks are tried.
#[test]
#[ignore = "long, so a step of .ci/run"]
fn a_rotation_into_another_shape_is_named_if_it_fails_a_lesson() {
    let some = Vec::from_iter(tie_breaks().step_by(7));
    some.into_par_iter().for_each(|ties| assert_rotations_are_named(ties, false));
}

/// Two kinds of wrong value are left out. A wall and a stuck side both kill Indy, and differ for a
/// rock only by an unsettled rule. And a closed side that is taken to send him straight back opens
/// no route for a search that enters each room once.
fn assert_passages_are_named(ties: TieBreak) {
    let way_on = |passage| if let Passage::Onward(side) = passage { Some(side) } else { None };
    let values = Side::ALL.map(Passage::Onward).into_iter().chain([Passage::Wall]);
    for (room, side, wrong) in iproduct!(rooms(), Side::ALL, values) {
        let goes_back = |way: Side| side != Side::Top && way != Side::Top && way != side;
        let truth = way_on(room.passage(side));
        if truth == way_on(wrong) || truth.is_none() && way_on(wrong).is_some_and(goes_back) {
            continue;
        }
        let mut pupil = Pupil::new(&[], ties);
        pupil.tables.passages[usize::from(room.number())][side as usize] = wrong;
        let entry = format!("type {} from the {side:?}", room.number()).to_lowercase();
        let failure = first_failure(&pupil, &LESSONS);
        let is_named = failure.iter().any(|(_, lost)| lost.iter().any(|it| it.contains(&entry)));
        assert!(is_named, "{entry} as {wrong:?} with {ties:?} first fails {failure:?}");
    }
}

/// A wrong orientation of the same shape is always found. A type of another shape may do all that
/// the levels ask of the true one, and then every lesson is passed.
///
/// Types 2 to 5 turn alike both ways, so their two entries count as one. If only one of them is
/// wrong, a bot can play the other. A bot that saves rotations need not try to turn a type 0.
fn assert_rotations_are_named(ties: TieBreak, keeps_the_shape: bool) {
    for (room, spin, wrong) in iproduct!(rooms(), [Spin::Left, Spin::Right], rooms()) {
        let mut shape = successors(Some(room), |room| Some(room.turned(Spin::Right))).take(4);
        let turns_alike = room.turned(Spin::Left) == room.turned(Spin::Right);
        if wrong == room.turned(spin)
            || shape.any(|room| room == wrong) != keeps_the_shape
            || turns_alike && spin == Spin::Left
            || room.number() == 0 && ties.prefers == Preference::FewRotations
        {
            continue;
        }
        let mut pupil = Pupil::new(&[], ties);
        let entries = &mut pupil.tables.turned[usize::from(room.number())];
        match turns_alike {
            true => entries.fill(wrong.number()),
            false => entries[spin as usize] = wrong.number(),
        }
        let entry = match room.number() {
            0 => "type 0 from".to_owned(),
            1 => "type 1, which no rotation changes".to_owned(),
            number => format!("type {number} into"),
        };
        let failure = first_failure(&pupil, &LESSONS);
        let is_named = match &failure {
            Some((_, lost)) => lost.iter().any(|label| label.contains(&entry)),
            None => !keeps_the_shape,
        };
        assert!(is_named, "{room:?} {spin:?} as {wrong:?} with {ties:?} first fails {failure:?}");
    }
}
