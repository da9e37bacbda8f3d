//! Proves what the lessons promise, with a bot that can be given flaws (`pupil`).
//!
//! | File | Claim |
//! |---|---|
//! | `flaws` | A bot that lacks one ability first fails that lesson, and needs no later one before it |
//! | `tables` | The lost labels name a wrong entry of the room table or the rotation table |
//! | `levels` | The levels are fair, and none is won by waiting |
//! | `shared` | The abilities of a stage are enough for the official levels of its episode |
//! | `format` | Bad data gives an error that names its line |
//! | `page` | `docs/lessons.md` matches the lessons and the short solution |

mod flaws;
mod format;
mod levels;
mod page;
mod pupil;
mod shared;
mod tables;

use super::{Lesson, lessons};
use pupil::Pupil;
use std::sync::LazyLock;

static LESSONS: LazyLock<&[Lesson]> = LazyLock::new(|| lessons().unwrap());

fn lost_labels(pupil: &Pupil, lesson: &'static Lesson) -> Vec<&'static str> {
    let lost = lesson.exercises.iter().filter(|exercise| !pupil.wins(&exercise.level));
    lost.map(|exercise| exercise.label.as_str()).collect()
}

/// The name of the first of these lessons that the pupil fails, and its lost labels.
fn first_failure(
    pupil: &Pupil,
    lessons: &'static [Lesson],
) -> Option<(&'static str, Vec<&'static str>)> {
    let mut results =
        lessons.iter().map(|lesson| (lesson.name.as_str(), lost_labels(pupil, lesson)));
    results.find(|(_, lost)| !lost.is_empty())
}
