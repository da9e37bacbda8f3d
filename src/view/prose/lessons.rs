//! What `check` says of the lessons, in the terminal and on the page.

use super::{Note, one_line};
use crate::explain::Group;
use crate::lab::{Attempt, Lesson, Stage};
use crate::text::count;

pub fn heading(stage: Stage) -> &'static str {
    match stage {
        Stage::Episode2 => "Stage 1 of 3: episode 2",
        Stage::Episode3 => "Stage 2 of 3: episode 3",
        Stage::Beyond => "Stage 3 of 3: rarer cases",
    }
}

/// What to do next, once this stage and those before it are passed.
pub fn after_passing(stage: Stage) -> &'static str {
    match stage {
        Stage::Episode2 => "Stage 1 is passed. Now run the tests of episode 2 in the IDE.",
        Stage::Episode3 => "Stage 2 is passed. Now run the tests of episode 3 in the IDE.",
        Stage::Beyond => "Stage 3 is passed. Now run the tests of both episodes in the IDE.",
    }
}

/// The result of the `attempts` in one sentence.
pub fn verdict(attempts: &[Attempt]) -> String {
    match (Attempt::first_failed(attempts), attempts) {
        (Some(failed), _) => format!("Failed the lesson {}.", failed.lesson.name),
        (None, [only]) => format!("Passed the lesson {}.", only.lesson.name),
        (None, _) => format!("Passed all {}.", count(attempts.len(), "lesson")),
    }
}

/// A failed lesson's rule, and its lost levels beside the won ones.
pub fn failure(attempt: &Attempt) -> [Note; 3] {
    let Lesson { name, rule, .. } = attempt.lesson;
    let lost =
        attempt.lost().map(|(label, account)| match Group::of_error(account.game.ending.cause()) {
            Some(_) => format!("{label} -- {}", one_line(&account.game)),
            None => label.to_owned(),
        });
    let lost = Note::with(format!("Lost {}:", count(attempt.lost().count(), "level")), lost);
    let won = match attempt.won().count() {
        0 => Note::new("Won none."),
        levels => {
            Note::with(format!("Won {}:", count(levels, "level")), attempt.won().map(|it| it.0))
        }
    };
    [Note::new(format!("Lesson {name}: {rule}")), lost, won]
}

/// The lessons that were failed after the first, if there are any.
pub fn other_failures(attempts: &[Attempt]) -> Option<Note> {
    let failed = attempts.iter().filter(|attempt| !attempt.is_passed()).skip(1);
    let names = Vec::from_iter(failed.map(|attempt| attempt.lesson.name.as_str()));
    (!names.is_empty()).then(|| {
        Note::new(format!(
            "Your bot also failed {}, perhaps for the same reason, so fix this one first: {}.",
            count(names.len(), "later lesson"),
            names.join(", ")
        ))
    })
}
