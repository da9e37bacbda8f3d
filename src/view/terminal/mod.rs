//! How is it shown in a terminal? This file has one game: turn by turn, or as the diagnostic of its loss.
//!
//! `board` draws one position and `table` the commands of a win. `reports` and `lessons` put together
//! what a command prints. Colour only repeats what the characters say.

mod board;
pub mod lessons;
mod reports;
mod table;

pub use reports::{LossesByGroup, hunt, review};

use crate::explain::{Account, Position};
use crate::game::Command;
use crate::text::printable;
use crate::view::marks::Marks;
use crate::view::prose::{LossInWords, answer, headline, notes, plain, sentence};
use board::Picture;
use itertools::Itertools;

const LEGEND: &str = "@ Indy   A, B rocks   # Indy and a rock   ═ locked   ─ unlocked   \
    * turned on this turn   [ ] named below\n\
    Each turn is drawn after its rotation, and before anyone moves.";

/// What the heading of a single board says of its lines.
const LOCKS: &str = ", ═ is locked, ─ can rotate";

/// Every turn of the game, with its command carried out and before anyone moves. Then the end.
pub fn pictures(account @ Account { game, .. }: &Account) -> String {
    let shows_locks = game.episode.has_commands();
    let mut text = format!("{}\n", if shows_locks { LEGEND } else { "@ Indy" });
    let positions = Position::all(game);
    for (turn, position) in game.played_turns().iter().zip(&positions) {
        let outlook = turn.our_move.as_ref().map(|it| it.outlook.describe(it.plan.len()));
        let heading = [answer(turn)].into_iter().chain(outlook).join("; ");
        text += &format!("\nTurn {}: {heading}\n", position.turn);
        text.extend(turn.said().map(|line| format!("  | {}\n", printable(line))));

        let claims = account.commentary(position.turn).into_iter();
        let words = claims
            .flat_map(|it| [&it.reason].into_iter().chain(&it.news))
            .map(sentence)
            .collect_vec();
        let command = turn.command().unwrap_or(Command::Wait);
        text += &Picture { marks: Marks::of(position, &words), command, shows_locks }.whole();
        text.extend(words.iter().map(|sentence| format!("{sentence}\n")));
    }
    if let Some(end) = &Position::at_the_end(game, &positions) {
        let headline = headline(game);
        let picture =
            Picture { marks: Marks::of(end, [&headline]), command: Command::Wait, shows_locks };
        text += &format!("\nEnd: {headline}\n{}", picture.whole());
    }
    text + "\n"
}

/// All that follows a game's headline. A win has at most a note.
pub fn details(account: &Account) -> String {
    let notes = plain(&notes(account), "");
    let Some(LossInWords { board, table, facts, rule }) = LossInWords::of(account) else {
        return notes;
    };
    let board = board.map(|marks| {
        let (turn, shows_locks) = (marks.position.turn, account.game.episode.has_commands());
        let key = if shows_locks { LOCKS } else { "" };
        let picture = Picture { marks, command: Command::Wait, shows_locks }.cropped();
        format!(
            "\n turn {turn} (@ is Indy{key}, [ ] marks what the text names)\n{picture}\n{}",
            table::drawn(&table, account.game.last_turn)
        )
    });
    let facts = String::from_iter(facts.iter().map(|fact| format!("{fact}\n")));
    format!(
        "{}{facts}{notes}{}",
        board.unwrap_or_default(),
        rule.map_or(String::new(), |it| it + "\n")
    )
}
