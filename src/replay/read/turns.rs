//! Groups the input lines into turns, and gives each turn its answer.

use super::cuts::{CUT_ADVICE, CutTurn};
use super::protocol::ProtocolLines;
use crate::game::{Episode, Grid, InputError, Reader, State, TextLine};
use crate::referee::{Answer, MALFORMED, Turn};
use crate::text::parse_command;
use itertools::Itertools;

#[derive(Default)]
pub struct Turns {
    /// The whole turns, at least one.
    pub whole: Vec<Turn>,
    /// The number of each one's first line.
    pub first_lines: Vec<usize>,
    /// The first line of a last turn that is cut off, if there is one.
    pub cut: Option<TextLine>,
    /// The first line of each turn whose input the IDE had cut, and we worked out.
    pub restored: Vec<usize>,
}

/// `reader` has just read `grid` from the input lines.
pub fn read_turns(
    protocol: &ProtocolLines,
    reader: &mut Reader<impl Iterator<Item = TextLine>>,
    mut grid: Grid,
    episode: Episode,
) -> Result<Turns, InputError> {
    let rooms = grid.positions().count();
    let (mut turns, mut answers) = (Turns::default(), protocol.answers.iter().peekable());
    loop {
        let number = turns.whole.len();
        let broken = |line, fault| InputError {
            line,
            message: format!("the recording {fault} turn {number}"),
        };
        let cut = CutTurn::find(protocol, number, reader.last_number(), &grid, episode);
        let (line, state, answer) = if let Some(cut) = cut {
            let first = cut.lines.first().unwrap_or(cut.answer);
            let before = turns.whole.last().filter(|_| number <= rooms);
            let Some(state) = before.and_then(|before| cut.restored(before, episode)) else {
                return Err(first.error(format!(
                    "the IDE cut the input of turn {number}, and what is missing cannot be known. \
                     {CUT_ADVICE}"
                )));
            };
            cut.lines.iter().try_for_each(|_| reader.line("").map(drop))?;
            turns.restored.push(first.number);
            (first.number, state, answers.next())
        } else {
            let first = reader.peek().cloned();
            let line = first.as_ref().map_or(usize::MAX, |line| line.number);
            if let Some(answer) = answers.next_if(|answer| answer.number < line) {
                return Err(broken(answer.number, "repeats an answer, or skips the input of"));
            } else if first.is_none() && number > 0 {
                return Ok(turns);
            }
            let (indy, rocks) = match reader.turn(&grid, episode) {
                Ok(input) => input,
                Err(error) => {
                    let is_at_end =
                        error.line > reader.last_number() || error.line >= protocol.last_line;
                    forgive_cut(protocol, error, number, is_at_end && answers.peek().is_none())?;
                    return Ok(Turns { cut: first, ..turns });
                }
            };
            let next_line = reader.peek().map(|line| line.number);
            let answer =
                answers.next_if(|answer| next_line.is_none_or(|next| answer.number < next));
            if number > rooms {
                return Err(broken(line, "has more turns than rooms, counting"));
            } else if answer.is_some_and(|answer| answer.number < reader.last_number()) {
                return Err(broken(line, "lacks an input line of"));
            } else if answer.is_none() && next_line.is_some() && !protocol.answers.is_empty() {
                return Err(broken(line, "skips the answer of"));
            }
            (line, State { grid, indy, rocks }, answer)
        };
        let answer = answer.and_then(|line| read_answer(protocol, line, &state, episode));
        let turn = Turn::new(state, answer);
        grid = turn.state_after_rotation().grid;
        turns.whole.push(turn);
        turns.first_lines.push(line);
    }
}

/// Lets an error in the input of `turn` pass if it only shows where the text ends.
fn forgive_cut(
    protocol: &ProtocolLines,
    mut error: InputError,
    turn: usize,
    is_at_end: bool,
) -> Result<(), InputError> {
    let is_level_rock = |line: &TextLine| line.number == error.line && line.words(4, "").is_ok();
    if !protocol.is_tagged() && protocol.inputs.iter().any(is_level_rock) {
        error.message += ". If this is a level file, use `crusade play`";
    } else if is_at_end && turn > 0 {
        return Ok(());
    } else if is_at_end && protocol.is_tagged() {
        error.message += ": the text is cut off before the first whole turn";
    } else if is_at_end {
        error.message += ". Each line of the input needs a line of its own";
    }
    Err(error)
}

/// The answer on this line, unless the text ends in the middle of it.
fn read_answer(
    protocol: &ProtocolLines,
    line: &TextLine,
    state: &State,
    episode: Episode,
) -> Option<Answer> {
    if let Some((start, rest)) = line.text.split_at_checked(MALFORMED.len())
        && start.eq_ignore_ascii_case(MALFORMED)
    {
        return Some(Answer::Malformed(rest.trim_start().to_owned()));
    }
    let text = line.text.split_whitespace().join(" ");
    if line.number >= protocol.last_line && episode.may_continue(&text, state) {
        return None;
    }
    // Lower case is taken for the doing of whoever saved the text, unless the game ends with this
    // answer and everything before it is in capitals. Then it is the bot's, and lost the game.
    let lines = protocol.inputs.iter().chain(&protocol.answers);
    let mut earlier = lines.filter(|earlier| earlier.number < line.number);
    let is_bots_case = line.number == protocol.last_tag()
        && !earlier.any(|earlier| earlier.text.contains(char::is_lowercase));
    let capitals = text.to_ascii_uppercase();
    let is_forgiven = parse_command(&capitals).is_some() && !is_bots_case;
    Some(episode.read_answer(if is_forgiven { &capitals } else { &text }))
}
