//! Reads the input lines of a paste as turns, and gives each its answer.

use super::cuts::{ADVICE, Remnant};
use crate::game::{Episode, Grid, InputError, Reader, State, TextLine};
use crate::referee::{Answer, MALFORMED, Turn};
use crate::replay::read::lines::Paste;
use crate::text::parse_command;
use itertools::Itertools;

pub struct PastedTurns {
    /// The whole turns, at least one.
    pub whole: Vec<Turn>,
    /// The number of each one's first line.
    pub first_lines: Vec<usize>,
    /// The first line of a turn that is cut off, if one follows.
    pub cut: Option<TextLine>,
    /// The turns whose input the IDE had cut.
    pub restored: Vec<usize>,
}

/// `reader` has just read `grid` from the paste's input lines.
pub fn read_turns(
    paste: &Paste,
    reader: &mut Reader<impl Iterator<Item = TextLine>>,
    mut grid: Grid,
    episode: Episode,
) -> Result<PastedTurns, InputError> {
    let rooms = grid.positions().count();
    let (mut whole, mut first_lines, mut restored) = (Vec::<Turn>::new(), Vec::new(), Vec::new());
    let mut answers = paste.answers.iter().peekable();
    let cut = loop {
        let number = whole.len();
        if let Some(remnant) = remnant(paste, number, reader.last_number(), &grid, episode) {
            let line = remnant.lines.first().unwrap_or(remnant.answer).number;
            let state = whole
                .last()
                .filter(|_| number <= rooms)
                .and_then(|before| remnant.restored(before, episode));
            let message = format!(
                "the IDE cut the input of turn {number}, and what is missing cannot be known. {ADVICE}"
            );
            let state = state.ok_or(InputError { line, message })?;
            remnant.lines.iter().try_for_each(|_| reader.line("").map(drop))?;
            let answer = answers.next().and_then(|line| read_answer(paste, line, &state, episode));
            let turn = Turn::new(state, answer);
            grid = turn.state_after_rotation().grid;
            whole.push(turn);
            first_lines.push(line);
            restored.push(number);
            continue;
        }
        let first = reader.peek().cloned();
        let line = first.as_ref().map(|line| line.number);
        if let Some(answer) = answers.next_if(|a| line.is_none_or(|line| a.number < line)) {
            let fault = format!("skips the input of turn {number}, or repeats an answer");
            return Err(answer.error(format!("the recording {fault}")));
        }
        if line.is_none() && number > 0 {
            break None;
        }
        let (indy, rocks) = match reader.turn(&grid, episode) {
            Ok(input) => input,
            Err(error) => {
                let is_at_end = error.line > reader.last_number() || paste.ends_with(error.line);
                check_is_cut(paste, error, number, is_at_end && answers.peek().is_none())?;
                break first;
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
        let turn = Turn::new(state, answer);
        grid = turn.state_after_rotation().grid;
        whole.push(turn);
        first_lines.push(line);
    };
    Ok(PastedTurns { whole, first_lines, cut, restored })
}

/// The `turn` that follows the line `after`, if the console shows its answer and not all its input.
fn remnant<'a>(
    paste: &'a Paste,
    turn: usize,
    after: usize,
    grid: &Grid,
    episode: Episode,
) -> Option<Remnant<'a>> {
    let answer = paste.answers.get(turn).filter(|_| paste.is_console)?;
    let lines = paste.inputs_between(after, answer.number);
    let mut reader = Reader::new(lines.iter().cloned());
    let runs_out = reader.turn(grid, episode).is_err_and(|error| error.line > reader.last_number());
    let next_answer = paste.answers.get(turn + 1).map_or(usize::MAX, |next| next.number);
    runs_out.then(|| Remnant {
        lines,
        answer,
        next_lines: paste.inputs_between(answer.number, next_answer),
    })
}

/// Lets an error in the input of `turn` pass if it only shows where the paste was cut.
fn check_is_cut(
    paste: &Paste,
    mut error: InputError,
    turn: usize,
    is_at_end: bool,
) -> Result<(), InputError> {
    let is_level_rock = |line: &TextLine| line.number == error.line && line.words(4, "").is_ok();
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
fn read_answer(paste: &Paste, line: &TextLine, state: &State, episode: Episode) -> Option<Answer> {
    if let Some((start, rest)) = line.text.split_at_checked(MALFORMED.len())
        && start.eq_ignore_ascii_case(MALFORMED)
    {
        return Some(Answer::Malformed(rest.trim_start().to_owned()));
    }
    let text = line.text.split_whitespace().join(" ");
    if paste.ends_with(line.number) && episode.may_continue(&text, state) {
        return None;
    }
    let capitals = text.to_ascii_uppercase();
    let is_forgiven = parse_command(&capitals).is_some() && !is_own_case(paste, line);
    Some(episode.read_answer(if is_forgiven { &capitals } else { &text }))
}

/// Whether the answer's letter case is the bot's doing, and not that of whoever saved the paste:
/// the game ends with it, and everything before it is in capitals.
fn is_own_case(paste: &Paste, answer: &TextLine) -> bool {
    let mut earlier =
        paste.inputs.iter().chain(&paste.answers).filter(|line| line.number < answer.number);
    answer.number == paste.last_tag() && !earlier.any(|line| line.text.contains(char::is_lowercase))
}
