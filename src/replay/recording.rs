//! Reads the lines of a paste as the turns of one game.

use super::check::{Disagreement, check};
use super::gaps::{self, Gap};
use super::paste::{Paste, test_run_stderr};
use crate::bot::next_room;
use crate::game::{Command, Episode, Grid, InputError, Line, Pos, Reader, State, quote};
use crate::referee::{Ending, Game, MALFORMED_MARK, Turn};
use crate::text;
use anyhow::{Context, Error, Result};
use std::str::FromStr;

/// A game as it was recorded, checked against our rules.
pub struct Recording {
    pub(crate) game: Game,
    /// Whether it holds inputs only, so that nothing is known of the commands.
    pub(crate) is_bare: bool,
    /// Whether it stops in the middle of a turn's input, which is left out.
    pub(crate) is_cut: bool,
    /// The lines that follow an input with no answer.
    pub(crate) last_words: Vec<String>,
    pub(crate) disagreement: Option<Disagreement>,
}

impl Recording {
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn agrees_with_rules(&self) -> bool {
        self.disagreement.is_none()
    }
}

impl FromStr for Recording {
    type Err = Error;

    fn from_str(text: &str) -> Result<Recording> {
        match test_run_stderr(text)? {
            Some(stderr) => read(&stderr).context("in the stderr of its frames"),
            None => read(text),
        }
    }
}

fn read(text: &str) -> Result<Recording> {
    let paste = Paste::of(text)?;
    check_one_grid(&paste)?;
    let mut reader = Reader::new(paste.inputs.iter().cloned());
    let grid = reader.grid()?;
    let episode = episode(&paste, &grid, reader.last_number());
    let (turns, is_cut) = read_turns(&paste, &mut reader, grid, episode)?;
    // One tagged input alone is a first turn that got no answer.
    let is_bare = paste.answers.is_empty() && (!paste.is_tagged || turns.len() > 1 || is_cut);
    let (game, disagreement) = check(turns, episode, is_bare);
    let is_unanswered = game.ending == Ending::Unanswered;
    Ok(Recording {
        game,
        is_bare,
        is_cut,
        last_words: if is_unanswered {
            paste.last_words
        } else {
            Vec::new()
        },
        disagreement,
    })
}

fn word_count(line: &Line) -> usize {
    line.text.split_whitespace().count()
}

/// Checks that the paste begins with a grid, and that no other follows a turn.
fn check_one_grid(paste: &Paste) -> Result<(), InputError> {
    let is_size = |line: &Line| Pos::parse(&line.text).is_some();
    let is_mover = |line: &Line| line.text.ends_with(char::is_alphabetic);
    let firsts = paste
        .inputs
        .first()
        .into_iter()
        .chain(paste.answers.first());
    let first = firsts.min_by_key(|line| line.number).expect("a line");
    let begins_with_input = paste.inputs.first().map(|line| line.number) == Some(first.number);
    if !(begins_with_input && is_size(first)) {
        return Err(first.error(format!(
            "the recording lacks the grid: it begins with {}, not with the size as W H. \
             The grid is sent only once, so copy from the first turn on",
            quote(&first.text)
        )));
    }
    let turns_begin = paste.inputs.iter().position(is_mover);
    let turn_lines = &paste.inputs[turns_begin.unwrap_or(paste.inputs.len())..];
    let begins_grid = |pair: &&[Line]| is_size(&pair[0]) && !is_mover(&pair[1]);
    let width_fits = |pair: &&[Line]| {
        Pos::parse(&pair[0].text).is_some_and(|size| size.x as usize == word_count(&pair[1]))
    };
    match turn_lines.windows(2).filter(begins_grid).find(width_fits) {
        Some(pair) => Err(pair[0].error(
            "the paste holds two games, and the second begins here. Keep only one".to_owned(),
        )),
        None => Ok(()),
    }
}

/// After episode 1, a count of rocks follows Indy's line.
fn episode(paste: &Paste, grid: &Grid, grid_ends: usize) -> Episode {
    let after_indy = paste.inputs.iter().filter(|l| l.number > grid_ends).nth(1);
    let answer = paste.answers.first();
    let has_count = match (after_indy, answer) {
        (Some(line), Some(answer)) => line.number < answer.number,
        (Some(line), None) => word_count(line) == 1,
        (None, Some(_)) => false,
        // It stops too early to tell, but episode 1 locks no rooms.
        (None, None) => grid.positions().any(|pos| grid.is_locked(pos)),
    };
    if has_count {
        Episode::TwoOrThree
    } else {
        Episode::One
    }
}

/// The whole turns, and whether the start of another follows them.
fn read_turns(
    paste: &Paste,
    reader: &mut Reader<impl Iterator<Item = Line>>,
    mut grid: Grid,
    episode: Episode,
) -> Result<(Vec<Turn>, bool), InputError> {
    let mut turns: Vec<Turn> = Vec::new();
    let mut answers = paste.answers.iter().peekable();
    loop {
        let number = turns.len();
        let begins = reader.peek().map(|line| line.number);
        if let Some(answer) = answers.next_if(|a| begins.is_none_or(|line| a.number < line)) {
            let message =
                format!("the recording skips the input of turn {number}, or repeats an answer");
            return Err(answer.error(message));
        }
        let (indy, rocks) = match (reader.turn(&grid, episode), begins) {
            (Ok(input), _) => input,
            (Err(_), None) if number > 0 => return Ok((turns, false)),
            (Err(error), _) => {
                let is_cut = answers.peek().is_none()
                    && (error.line > reader.last_number() || paste.ends_with(error.line));
                return cut_or_error(paste, error, turns, is_cut);
            }
        };
        let line = begins.unwrap_or_default();
        let error = |message| InputError { line, message };
        let state = State { grid, indy, rocks };
        if let Some(gap) = gaps::before(&state, &turns, episode) {
            return Err(error(gap_message(gap, &state, number)));
        }

        let next_begins = reader.peek().map(|line| line.number);
        let answer = answers.next_if(|a| next_begins.is_none_or(|line| a.number < line));
        if answer.is_some_and(|answer| answer.number < reader.last_number()) {
            return Err(error(format!("the input of turn {number} lacks a line")));
        }
        if answer.is_none() && next_begins.is_some() && !paste.answers.is_empty() {
            let message = format!("the recording skips the answer of turn {number}: no [out] line");
            return Err(error(message));
        }
        let answer = answer.and_then(|line| read_answer(paste, line, &state, episode));
        grid = state.grid.clone();
        if let Some(command @ Command::Rotate(pos, _)) = answer.as_deref().and_then(Command::parse)
            && state.refusal(pos).is_none()
        {
            grid.apply(command);
        }
        turns.push(Turn { state, answer });
    }
}

fn cut_or_error(
    paste: &Paste,
    mut error: InputError,
    turns: Vec<Turn>,
    is_cut: bool,
) -> Result<(Vec<Turn>, bool), InputError> {
    let is_level_rock = |line: &Line| line.number == error.line && word_count(line) == 4;
    if !paste.is_tagged && paste.inputs.iter().any(is_level_rock) {
        error.message += ". If this is a level file, use `crusade play`";
    } else if is_cut && !turns.is_empty() {
        return Ok((turns, true));
    } else if is_cut {
        error.message = format!(
            "the paste is cut off before the first whole turn: {}",
            error.message
        );
    }
    Err(error)
}

fn gap_message(gap: Gap, state: &State, turn: usize) -> String {
    let indy = state.indy.pos;
    match gap {
        Gap::Skip => format!(
            "the recording skips a turn after turn {}: Indy is already in {indy}",
            turn - 1
        ),
        Gap::Repeat(earlier) => format!("the recording repeats turn {earlier}"),
        Gap::Jump => format!(
            "not one game's input: Indy cannot be in {indy} after turn {}",
            turn - 1
        ),
        Gap::TooLong => format!(
            "not one game: it has more than {}",
            text::count(turn, "turn")
        ),
    }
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
            let right = next_room(&state.grid, state.indy);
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
