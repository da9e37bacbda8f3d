//! Reads the protocol's text in level files and recordings, and says exactly what is wrong with bad
//! input. The bot has a smaller reader without those messages, in `bot/console.rs`.

use super::grid::{Grid, MAX_SIZE, Mover, Pos, Tile};
use super::room::{Room, Side};
use super::turn::{MAX_ROCKS, Rocks};
use std::fmt;
use std::iter::Peekable;

/// Which of the two protocols a game uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Episode {
    /// Episode 1: name Indy's next room.
    One,
    /// Episodes 2 and 3: turn rooms.
    #[default]
    TwoOrThree,
}

/// Episode 1's answer: Indy's next room, or his own if it leads nowhere.
pub fn next_room(grid: &Grid, indy: Mover) -> Pos {
    grid.next(indy).unwrap_or(indy).pos
}

/// What is wrong with some input.
#[derive(Debug)]
pub struct InputError {
    /// The number of the line, counted from 1.
    pub line: usize,
    /// The fault, in words.
    pub message: String,
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

impl std::error::Error for InputError {}

/// Quotes a user's text for a message: at most 60 characters, with control characters escaped.
pub fn quote(text: &str) -> String {
    let start: String = text.chars().take(60).collect();
    let more = if start.len() < text.len() { "..." } else { "" };
    format!("{start:?}{more}")
}

/// A line of input, and its number for error messages.
#[derive(Clone)]
pub struct TextLine {
    pub number: usize,
    pub text: String,
}

impl TextLine {
    pub fn error(&self, message: String) -> InputError {
        let line = self.number;
        InputError { line, message }
    }

    fn expected(&self, what: &str) -> InputError {
        self.error(format!("expected {what}, found {}", quote(&self.text)))
    }

    pub fn words(&self, count: usize, what: &str) -> Result<Vec<&str>, InputError> {
        let words: Vec<_> = self.text.split_whitespace().take(count + 1).collect();
        if words.len() == count { Ok(words) } else { Err(self.expected(what)) }
    }

    pub fn number(&self, word: &str, what: &str, min: i16, max: i16) -> Result<i16, InputError> {
        match word.parse() {
            Ok(number) if (min..=max).contains(&number) => Ok(number),
            _ => Err(self.error(format!(
                "{what} must be a number from {min} to {max}, not {}",
                quote(word)
            ))),
        }
    }

    pub fn mover(&self, words: &[&str], grid: &Grid) -> Result<Mover, InputError> {
        let x = self.number(words[0], "X", 0, grid.width() - 1)?;
        let y = self.number(words[1], "Y", 0, grid.height() - 1)?;
        let pos = Pos { x, y };
        match Side::parse(words[2]) {
            Some(side) => Ok(Mover { pos, side }),
            None => Err(self.expected("a side of TOP, LEFT or RIGHT")),
        }
    }
}

/// Reads the parts of the protocol from a source of lines.
pub struct Reader<I: Iterator<Item = TextLine>> {
    lines: Peekable<I>,
    last_number: usize,
}

impl<I: Iterator<Item = TextLine>> Reader<I> {
    pub fn new(lines: I) -> Self {
        Reader { lines: lines.peekable(), last_number: 0 }
    }

    pub fn peek(&mut self) -> Option<&TextLine> {
        self.lines.peek()
    }

    pub fn last_number(&self) -> usize {
        self.last_number
    }

    pub fn line(&mut self, what: &str) -> Result<TextLine, InputError> {
        let line = self.lines.next().ok_or_else(|| InputError {
            line: self.last_number + 1,
            message: format!("expected {what}, but no more lines of data follow"),
        })?;
        self.last_number = line.number;
        Ok(line)
    }

    pub fn number(&mut self, what: &str, max: i16) -> Result<i16, InputError> {
        let line = self.line(what)?;
        line.number(line.words(1, what)?[0], what, 0, max)
    }

    /// The opening lines: the size, the rows and the exit.
    pub fn grid(&mut self) -> Result<Grid, InputError> {
        let what = "the grid's size as W H";
        let line = self.line(what)?;
        let size = line.words(2, what)?;
        let width = line.number(size[0], "the width", 1, MAX_SIZE as i16)?;
        let height = line.number(size[1], "the height", 1, MAX_SIZE as i16)?;

        let what = format!("a row of {width} room types");
        let last_type = Room::TYPES as i16 - 1;
        let mut tiles = Vec::new();
        for _ in 0..height {
            let line = self.line(&what)?;
            for word in line.words(width as usize, &what)? {
                let signed = line.number(word, "a room type", -last_type, last_type)?;
                let room = Room::new(signed.unsigned_abs() as u8).expect("a type in range");
                let locked = signed < 0;
                tiles.push(Tile { room, locked });
            }
        }

        let x = self.number("the exit's column", width - 1)?;
        let exit = Pos { x, y: height - 1 };
        Ok(Grid { width, tiles, exit })
    }

    fn mover(&mut self, what: &str, grid: &Grid) -> Result<Mover, InputError> {
        let line = self.line(what)?;
        line.mover(&line.words(3, what)?, grid)
    }

    pub fn indy(&mut self, grid: &Grid) -> Result<Mover, InputError> {
        self.mover("Indy as X Y SIDE", grid)
    }

    /// One turn's input: Indy and, after episode 1, the rocks.
    pub fn turn(&mut self, grid: &Grid, episode: Episode) -> Result<(Mover, Rocks), InputError> {
        let indy = self.indy(grid)?;
        let mut rocks = Rocks::new();
        if episode == Episode::TwoOrThree {
            for _ in 0..self.number("the count of rocks", MAX_ROCKS as i16)? {
                rocks.push(self.mover("a rock as X Y SIDE", grid)?);
            }
        }
        Ok((indy, rocks))
    }
}
