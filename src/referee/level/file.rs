//! Reads a level file: the protocol's opening lines, Indy's start, and a line for each rock.

use super::Level;
use super::builder::LevelError;
use crate::game::{Arrival, Grid, InputError, MAX_ROCKS, Mover, Reader, Room, TextLine, quote};
use crate::text::{self, Data, size_hint};
use std::collections::HashMap;
use std::str::FromStr;

/// The most rocks that a level may count.
const MAX_ARRIVALS: i16 = i16::MAX;

impl FromStr for Level {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Level, InputError> {
        Level::read(text).map(|(level, _)| level)
    }
}

impl Level {
    /// The level, and warnings about lines that are probably not what was meant.
    pub(crate) fn read(text: &str) -> Result<(Level, Vec<String>), InputError> {
        let Data { mut lines, doubtful } = Data::of(text, 2 * MAX_ARRIVALS as usize);
        if lines.is_empty() {
            return Err(not_a_level(text));
        }
        let last_data = lines.last().map_or(0, |line| line.number);
        lines.extend(doubtful.clone());
        let (first, hint) = (lines[0].number, size_hint(&lines));
        let mut reader = Reader::new(lines.into_iter());
        let mut warnings = Vec::from_iter(doubtful.as_ref().map(Data::warning));
        let grid = reader.grid().map_err(|InputError { line, message }| InputError {
            line,
            message: if line == first { message + &hint } else { message },
        })?;
        let start = reader.indy(&grid)?;
        warnings.extend(in_a_wall("Indy", &grid, start, 0, reader.last_number()));

        let mut arrivals = Vec::new();
        let mut per_turn = HashMap::new();
        for _ in 0..reader.number("the count of rocks", MAX_ARRIVALS)? {
            let line = reader.line(ROCK)?;
            let arrival @ Arrival { turn, rock } = read_rock(&line, &grid)?;
            if *per_turn.entry(turn).and_modify(|n| *n += 1).or_insert(1) > MAX_ROCKS {
                return Err(line.error(LevelError::TooManyRocks(turn).to_string()));
            }
            warnings.extend(in_a_wall("the rock", &grid, rock, turn, line.number));
            arrivals.push(arrival);
        }
        if let Some(line) = reader.peek().filter(|line| line.number <= last_data) {
            return Err(line.error(format!(
                "the level has ended, with a count of {}, but {} follows",
                text::count(arrivals.len(), "rock"),
                quote(&line.text)
            )));
        }
        arrivals.sort_by_key(|arrival| arrival.turn);
        Ok((Level { grid, start, arrivals }, warnings))
    }
}

const ROCK: &str = "a rock as X Y SIDE TURN";

fn read_rock(line: &TextLine, grid: &Grid) -> Result<Arrival, InputError> {
    let words = line.words(4, ROCK)?;
    let rock = line.mover(&words, grid)?;
    Ok(Arrival { rock, turn: line.number(words[3], "TURN", 0, i16::MAX)? as usize })
}

fn not_a_level(text: &str) -> InputError {
    let (line, why) = match text::numbered_lines(text).next() {
        Some((line, first)) => {
            (line, format!("it begins with {}, and no line gives the size as W H", quote(first)))
        }
        None => (1, "the file is empty".to_owned()),
    };
    InputError { line, message: format!("not a level: {why}") }
}

/// A warning if Indy or a rock appears at a side that is closed, and cannot have been opened by then.
fn in_a_wall(who: &str, grid: &Grid, mover: Mover, turn: usize, line: usize) -> Option<String> {
    let Mover { pos, side } = mover;
    let place = match grid.room(pos) {
        Room::SOLID => "in solid stone".to_owned(),
        _ if grid.admits(mover) || turn > 0 && grid.is_rotatable(pos) => return None,
        _ => format!("at the closed {} side of the room", side.name()),
    };
    Some(format!("line {line}: {who} starts {place} at {pos}, and goes nowhere"))
}
