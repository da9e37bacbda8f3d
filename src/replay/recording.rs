//! Reads a paste as one game, of whichever episode.

use super::check::{Disagreement, check};
use super::paste::Paste;
use super::test_run;
use super::turns::read_turns;
use crate::game::{Episode, Grid, InputError, Line, Pos, Reader, quote};
use crate::referee::{Ending, Game};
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
        match test_run::stderr(text)? {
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
        last_words: if is_unanswered { paste.last_words } else { Vec::new() },
        disagreement,
    })
}

fn word_count(line: &Line) -> usize {
    line.text.split_whitespace().count()
}

/// Checks that the paste begins with a grid, and that no other follows a turn.
fn check_one_grid(paste: &Paste) -> Result<(), InputError> {
    let is_mover = |line: &Line| line.text.ends_with(char::is_alphabetic);
    let lines = paste.inputs.iter().chain(&paste.answers);
    let first = lines.min_by_key(|line| line.number).expect("a line");
    let is_answer = paste.answers.first().is_some_and(|a| a.number == first.number);
    if is_answer || Pos::parse(&first.text).is_none() {
        return Err(first.error(format!(
            "the recording lacks the grid: it begins with {}, not with the size as W H. \
             The grid is sent only once, so copy from the first turn on",
            quote(&first.text)
        )));
    }
    let turns_begin = paste.inputs.iter().position(is_mover);
    let turn_lines = &paste.inputs[turns_begin.unwrap_or(paste.inputs.len())..];
    let begins_grid = |pair: &&[Line]| {
        let width = Pos::parse(&pair[0].text).map(|size| size.x as usize);
        width == Some(word_count(&pair[1])) && !is_mover(&pair[1])
    };
    match turn_lines.windows(2).find(begins_grid) {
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
    if has_count { Episode::TwoOrThree } else { Episode::One }
}
