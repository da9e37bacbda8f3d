//! Level files: the protocol's opening lines, Indy's start, and when each rock appears.

use crate::game::{Arrival, Grid, InputError, MAX_ROCKS, Mover, Reader, Rocks, State, quote};
use crate::text;
use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(crate) grid: Grid,
    pub(crate) start: Mover,
    /// Sorted by turn.
    pub(crate) arrivals: Vec<Arrival>,
}

impl Level {
    /// The state on turn 0.
    pub fn opening(&self) -> State {
        State { grid: self.grid.clone(), indy: self.start, rocks: self.rocks_new_on(0) }
    }

    /// The rocks that `turn`'s input is the first to list.
    pub fn rocks_new_on(&self, turn: usize) -> Rocks {
        let first = self.arrivals.partition_point(|arrival| arrival.turn < turn);
        let on_turn = self.arrivals[first..].iter().take_while(|a| a.turn == turn);
        on_turn.map(|arrival| arrival.rock).collect()
    }

    /// The rocks that appear after `turn`, with their turns counted from it.
    pub fn arrivals_after(&self, turn: usize) -> Vec<Arrival> {
        let later = self.arrivals.iter().filter(|arrival| arrival.turn > turn);
        let from_now = |arrival: &Arrival| Arrival { turn: arrival.turn - turn, ..*arrival };
        later.map(from_now).collect()
    }
}

impl FromStr for Level {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Level, InputError> {
        let mut reader = Reader::new(text::data_lines(text));
        if reader.peek().is_none() {
            let (line, message) = match text::numbered_lines(text).next() {
                Some((line, first)) => (
                    line,
                    format!(
                        "not a level: it begins with {}, and no line gives the size as W H",
                        quote(first)
                    ),
                ),
                None => (1, "not a level: the file is empty".to_owned()),
            };
            return Err(InputError { line, message });
        }
        let grid = reader.grid()?;
        let start = reader.indy(&grid)?;
        let count = reader.number("the count of rocks", i16::MAX)?;

        let mut arrivals = Vec::new();
        let mut per_turn = HashMap::new();
        for _ in 0..count {
            let what = "a rock as X Y SIDE TURN";
            let line = reader.line(what)?;
            let words = line.words(4, what)?;
            let rock = line.mover(&words, &grid)?;
            let turn = line.number(words[3], "TURN", 0, i16::MAX)? as usize;
            if *per_turn.entry(turn).and_modify(|n| *n += 1).or_insert(1) > MAX_ROCKS {
                return Err(line.error(format!("more than {MAX_ROCKS} rocks on turn {turn}")));
            }
            arrivals.push(Arrival { turn, rock });
        }
        if let Some(line) = reader.peek() {
            return Err(line.error(format!(
                "the level has ended, with a count of {}, but {} follows",
                text::count(arrivals.len(), "rock"),
                quote(&line.text)
            )));
        }
        arrivals.sort_by_key(|arrival| arrival.turn);
        Ok(Level { grid, start, arrivals })
    }
}

/// The level format.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}{}\n{}", self.grid, self.start, self.arrivals.len())?;
        for Arrival { turn, rock } in &self.arrivals {
            writeln!(f, "{rock} {turn}")?;
        }
        Ok(())
    }
}
