//! Each lesson needs its own ability, and no later one.

use super::pupil::{FLAWS, Pupil, TieBreak, flaws_of, tie_breaks};
use super::{LESSONS, first_failure};
use itertools::iproduct;
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};

#[test]
fn a_sound_bot_passes_every_lesson() {
    for ties in tie_breaks() {
        assert_eq!(first_failure(&Pupil::new(&[], ties), &LESSONS), None, "{ties:?}");
    }
}

#[test]
fn a_bot_that_lacks_every_later_ability_passes_a_lesson() {
    for ties in tie_breaks() {
        for number in 0..LESSONS.len() {
            let pupil = Pupil::new(&flaws_of(&LESSONS[number + 1..]), ties);
            assert_eq!(first_failure(&pupil, &LESSONS[number..=number]), None, "{ties:?}");
        }
    }
}

#[test]
fn a_bot_with_one_flaw_first_fails_its_lesson() {
    assert_first_failures(&Vec::from_iter(tie_breaks().step_by(5)));
}

#[test]
#[ignore = "long, so a step of .ci/run"]
fn a_bot_with_one_flaw_first_fails_its_lesson_under_every_tie_break() {
    assert_first_failures(&Vec::from_iter(tie_breaks()));
}

fn assert_first_failures(tie_breaks: &[TieBreak]) {
    FLAWS.par_iter().for_each(|&(lesson, flaws)| {
        for (&flaw, &ties) in iproduct!(flaws, tie_breaks) {
            let failure = first_failure(&Pupil::new(&[flaw], ties), &LESSONS);
            let is_there = matches!(failure, Some((name, _)) if name == lesson);
            assert!(is_there, "{flaw:?} with {ties:?} first fails {failure:?}");
        }
    });
}
