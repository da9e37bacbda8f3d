//! What `check` prints: a line for each lesson, and the explanation of one that failed.

use super::board::Picture;
use super::details;
use super::reports::one_line;
use crate::explain::{Account, Group, Position};
use crate::game::Command;
use crate::lab::{Attempt, Lesson, Stage};
use crate::text::count;
use crate::view::marks::Marks;
use crate::view::prose::{Note, headline, plain};
use itertools::Itertools;

pub fn heading(stage: Stage) -> &'static str {
    match stage {
        Stage::Episode2 => "Stage 1 of 3: what the official levels of episode 2 need\n",
        Stage::Episode3 => "Stage 2 of 3: what the official levels of episode 3 need\n",
        Stage::Beyond => "Stage 3 of 3: what no official level needs\n",
    }
}

/// `all` the lessons give the width of the column of names.
pub fn line(attempt: &Attempt, all: &[Lesson]) -> String {
    let width = all.iter().map(|lesson| lesson.name.len()).max().unwrap_or(0);
    let (name, result) = (&attempt.lesson.name, if attempt.is_passed() { "ok" } else { "FAIL" });
    format!(
        " {result:<5} {name:<width$}  {:>2} of {}\n",
        attempt.won().count(),
        attempt.accounts.len()
    )
}

/// The lesson's rule, its lost levels beside the won ones, and the smallest lost one.
pub fn failure(attempt: &Attempt) -> String {
    let Lesson { name, rule, .. } = attempt.lesson;
    let lost =
        attempt.lost().map(|(label, account)| match Group::of_error(account.game.ending.cause()) {
            Some(_) => format!("{label} -- {}", one_line(&account.game)),
            None => label.to_owned(),
        });
    let won = attempt.won().map(|(label, _)| label).collect_vec();
    let mut notes =
        vec![Note::with(format!("Lost {}:", count(attempt.lost().count(), "level")), lost)];
    notes.push(match won.len() {
        0 => Note::new("Won none."),
        levels => Note::with(format!("Won {}:", count(levels, "level")), won),
    });
    let smallest = attempt.smallest_lost().map(|(label, account)| {
        format!(
            "The smallest lost level: {label}\nYour bot {}.\n{}{}",
            headline(&account.game),
            level_of_an_error(account).unwrap_or_default(),
            details(account)
        )
    });
    format!("\nLesson {name}: {rule}\n\n{}\n{}\n", plain(&notes, ""), smallest.unwrap_or_default())
}

/// The diagnostic of a crash or a timeout has no board, and a lesson's level has no file to open.
fn level_of_an_error(Account { game, diagnostic, .. }: &Account) -> Option<String> {
    let position = Position::all(game)
        .pop()
        .filter(|_| diagnostic.as_ref().is_some_and(|it| it.board.is_none()))?;
    let picture =
        Picture { marks: Marks::of(&position, []), command: Command::Wait, shows_locks: true };
    Some(format!("\n turn {} (@ is Indy, ═ is locked)\n{}\n", position.turn, picture.whole()))
}
