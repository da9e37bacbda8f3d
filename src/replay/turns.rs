//! Reads the input lines of a paste as turns, and gives each its answer.

use super::gaps::first_gap;
use super::paste::Paste;
use crate::bot::next_room;
use crate::game::{Command, Episode, Grid, InputError, Line, Reader, State};
use crate::referee::{MALFORMED_MARK, Turn};

/// The whole turns, at least one, and whether the start of another follows them.
/// `reader` has just read `grid` from the paste's input lines.
pub fn read_turns(
    paste: &Paste,
    reader: &mut Reader<impl Iterator<Item = Line>>,
    mut grid: Grid,
    episode: Episode,
) -> Result<(Vec<Turn>, bool), InputError> {
    let rooms = grid.positions().count();
    let mut turns: Vec<Turn> = Vec::new();
    let mut first_lines = Vec::new();
    let mut answers = paste.answers.iter().peekable();
    let is_cut = loop {
        let number = turns.len();
        let line = reader.peek().map(|line| line.number);
        if let Some(answer) = answers.next_if(|a| line.is_none_or(|line| a.number < line)) {
            let fault = format!("skips the input of turn {number}, or repeats an answer");
            return Err(answer.error(format!("the recording {fault}")));
        }
        if line.is_none() && number > 0 {
            break false;
        }
        let (indy, rocks) = match reader.turn(&grid, episode) {
            Ok(input) => input,
            Err(error) => {
                let is_at_end = error.line > reader.last_number() || paste.ends_with(error.line);
                check_is_cut(paste, error, number, is_at_end && answers.peek().is_none())?;
                break true;
            }
        };
        let line = line.unwrap_or_default();
        let next_line = reader.peek().map(|line| line.number);
        let answer = answers.next_if(|a| next_line.is_none_or(|line| a.number < line));
        let fault = match answer {
            _ if number > rooms => Some("has more turns than rooms, counting"),
            Some(answer) if answer.number < reader.last_number() => Some("lacks an input line of"),
            None if next_line.is_some() && !paste.answers.is_empty() => Some("skips the answer of"),
            _ => None,
        };
        if let Some(fault) = fault {
            let message = format!("the recording {fault} turn {number}");
            return Err(InputError { line, message });
        }

        let state = State { grid, indy, rocks };
        let answer = answer.and_then(|line| read_answer(paste, line, &state, episode));
        let turn = Turn { state, answer };
        grid = turn.state_after_rotation().grid;
        turns.push(turn);
        first_lines.push(line);
    };
    match first_gap(&turns, episode) {
        Some((turn, message)) => Err(InputError { line: first_lines[turn], message }),
        None => Ok((turns, is_cut)),
    }
}

/// Lets an error in the input of `turn` pass if it only shows where the paste was cut.
fn check_is_cut(
    paste: &Paste,
    mut error: InputError,
    turn: usize,
    is_at_end: bool,
) -> Result<(), InputError> {
    let is_level_rock = |line: &Line| line.number == error.line && line.words(4, "").is_ok();
    if !paste.is_tagged && paste.inputs.iter().any(is_level_rock) {
        error.message += ". If this is a level file, use `crusade play`";
    } else if is_at_end && turn > 0 {
        return Ok(());
    } else if is_at_end {
        error.message += ": the paste is cut off before the first whole turn";
    }
    Err(error)
}

/// The answer on this line, unless the paste ends in the middle of it.
fn read_answer(paste: &Paste, line: &Line, state: &State, episode: Episode) -> Option<String> {
    let mark = MALFORMED_MARK.trim_end();
    if let Some((start, rest)) = line.text.split_at_checked(mark.len())
        && start.eq_ignore_ascii_case(mark)
    {
        return Some(rest.trim_start().to_owned());
    }
    let answer = Vec::from_iter(line.text.split_whitespace()).join(" ");
    let capitals = answer.to_ascii_uppercase();
    let is_command = Command::parse(&capitals).is_some();
    let is_beginning = match episode {
        Episode::One => {
            let right = next_room(&state.grid, state.indy).answer();
            right != answer && right.starts_with(&answer)
        }
        Episode::TwoOrThree => {
            let endings = ["WAIT", " 0 LEFT", " RIGHT"].into_iter();
            let mut rests =
                endings.flat_map(|ending| (0..ending.len()).map(|from| &ending[from..]));
            !is_command && rests.any(|rest| Command::parse(&(capitals.clone() + rest)).is_some())
        }
    };
    let is_cut = is_beginning && paste.ends_with(line.number);
    (!is_cut).then_some(if is_command { capitals } else { answer })
}
