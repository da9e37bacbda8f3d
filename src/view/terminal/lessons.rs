//! What `check` prints: a line for each lesson, and the explanation of one that failed.

use super::board::Picture;
use super::{LOCKS, details};
use crate::explain::{Account, Position};
use crate::game::Command;
use crate::lab::{Attempt, Lesson};
use crate::view::marks::Marks;
use crate::view::prose::{headline, lessons, plain};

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
    let [rule, lost, won] = lessons::failure(attempt);
    let smallest = attempt.lost_by_size().next().map(|(label, account)| {
        format!(
            "The smallest lost level: {label}\nYour bot {}.\n{}{}",
            headline(&account.game),
            level_of_an_error(account).unwrap_or_default(),
            details(account)
        )
    });
    let (rule, levels) = (plain(&[rule], ""), plain(&[lost, won], ""));
    format!("\n{rule}\n{levels}\n{}\n\n", smallest.unwrap_or_default().trim_end())
}

/// The diagnostic of a crash or a timeout has no board, and a lesson's level has no file to open.
fn level_of_an_error(Account { game, diagnostic, .. }: &Account) -> Option<String> {
    let position = Position::all(game)
        .pop()
        .filter(|_| diagnostic.as_ref().is_some_and(|it| it.board.is_none()))?;
    let picture =
        Picture { marks: Marks::of(&position, []), command: Command::Wait, shows_locks: true };
    Some(format!("\n turn {} (@ is Indy{LOCKS})\n{}\n", position.turn, picture.whole()))
}
