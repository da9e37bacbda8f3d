//! One game: turn by turn, or as the diagnostic of its loss.

use super::board::Picture;
use crate::explain::{Commentary, Position};
use crate::game::Command;
use crate::referee::Game;
use crate::text::printable;
use crate::view::marks::Marks;
use crate::view::prose::{Account, Lesson, answer, headline, plain, sentence};
use itertools::Itertools;

const LEGEND: &str = "@ Indy   A, B rocks   # Indy and a rock   ═ locked   ─ unlocked   \
    * turned on this turn   [ ] named below\n\
    Each turn is drawn after its rotation, and before anyone moves.";

/// Every turn of the game, with its command carried out and before anyone moves. Then the end.
pub fn pictures(game: &Game) -> String {
    let shows_locks = game.episode.has_commands();
    let mut text = format!("{}\n", if shows_locks { LEGEND } else { "@ Indy" });
    let positions = Position::all(game);
    for (turn, position) in game.played_turns().iter().zip(&positions) {
        let outlook = turn.decision.as_ref().map(|decision| decision.prospects());
        let heading = [answer(turn)].into_iter().chain(outlook).join("; ");
        text += &format!("\nTurn {}: {heading}\n", position.turn);
        text.extend(turn.said().map(|line| format!("  | {}\n", printable(line))));

        let claims = Commentary::of(game, position).map_or(Vec::new(), |it| it.claims);
        let words = String::from_iter(claims.iter().map(|claim| sentence(claim) + "\n"));
        let marks = Marks::of(&words, &claims, position, &game.level);
        let command = turn.command().unwrap_or(Command::Wait);
        text += &(Picture { marks, command, shows_locks }.whole() + &words);
    }
    if let Some(end) = &Position::at_the_end(game, &positions) {
        let marks = Marks::of(&headline(game), &[], end, &game.level);
        let picture = Picture { marks, command: Command::Wait, shows_locks };
        text += &format!("\nEnd: {}\n{}", headline(game), picture.whole());
    }
    text + "\n"
}

/// All that follows a game's headline. A win has at most a note.
pub fn lesson(account: &Account) -> String {
    let notes = plain(&account.notes(), "");
    let Some(Lesson { board, table, cause, help }) = account.lesson() else { return notes };
    let board = board.map(|marks| {
        let (turn, shows_locks) = (marks.position.turn, account.game.episode.has_commands());
        let key = if shows_locks { ", ═ is locked" } else { "" };
        let picture = Picture { marks, command: Command::Wait, shows_locks }.cropped();
        format!(
            "\n turn {turn} (@ is Indy{key}, [ ] marks what is named)\n{picture}\n{}",
            aligned(&table)
        )
    });
    let cause = String::from_iter(cause.lines().map(|line| format!("{line}\n")));
    format!("{}{cause}{notes}{help}\n", board.unwrap_or_default())
}

fn aligned(table: &[Vec<String>]) -> String {
    let width = |column| table.iter().filter_map(|row| row.get(column)).map(String::len).max();
    let cell = |(column, cell): (usize, &String)| format!("{cell:0$}", width(column).unwrap_or(0));
    let line =
        |row: &Vec<_>| format!(" {}\n", row.iter().enumerate().map(cell).join("   ").trim_end());
    table.iter().map(line).chain(table.first().map(|_| "\n".to_owned())).collect()
}
