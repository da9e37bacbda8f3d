//! Draws the table of a lost game's commands beside those of a win.

use crate::text::{Name, Phrase};
use itertools::Itertools;

const WIDTH: usize = 100;
/// A longer table is shortened, but keeps every row that names a rock.
const MOST_ROWS: usize = 12;

type Row = [Phrase; 4];

/// The `table` begins with its labels. The row of the game's `last_turn` is always shown.
pub fn drawn(table: &[Row], last_turn: usize) -> String {
    let Some((labels, rows)) = table.split_first() else { return String::new() };
    let width = |column: usize| table.iter().map(|row| row[column].to_string().len()).max();
    let [turns, played, wins] = [0, 1, 2].map(|column| width(column).unwrap_or(0));
    let lines = |row: &Row| {
        let [turn, command, better, why] = row.each_ref().map(Phrase::to_string);
        wrapped(&format!(" {turn:turns$}   {command:played$}   {better:wins$}   "), &why)
    };
    let matters = |row: &Row| {
        row[0].names().contains(&Name::Turn(last_turn))
            || row[3].names().any(|name| matches!(name, Name::Rock(_)))
    };
    // The rows that there is room for besides are the first ones, where the two games part.
    let mut room = MOST_ROWS.saturating_sub(rows.iter().filter(|row| matters(row)).count()).max(1);
    let mut text = lines(labels);
    for run in rows.chunk_by(|a, b| !matters(a) && !matters(b)) {
        let shown = if matters(&run[0]) { 0 } else { run.len().min(room) };
        room -= shown;
        text.extend(run[..shown].iter().map(lines));
        text += &match &run[shown..] {
            [] => String::new(),
            [only] => lines(only),
            rest => {
                format!(" {:turns$}   {} more rows; --html shows them all\n", "...", rest.len())
            }
        };
    }
    text + "\n"
}

/// The reason after the `start` of its row. If it is too long, each of its clauses begins a line.
fn wrapped(start: &str, why: &str) -> String {
    let (room, indent) = (WIDTH.saturating_sub(start.len()), " ".repeat(start.len()));
    let clauses = why.split_inclusive("; ").map(str::trim_end);
    let lines = match why.len() <= room {
        true => why.to_owned(),
        false => {
            clauses.flat_map(|clause| textwrap::wrap(clause, room)).join(&format!("\n{indent}"))
        }
    };
    format!("{start}{lines}").trim_end().to_owned() + "\n"
}
