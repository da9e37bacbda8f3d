//! Input and output. The IDE never shows a program's input, so each line is repeated on stderr
//! after `[in]`, and each answer after `[out]`. `crusade replay` reads a game from those lines.

use crate::game::{Grid, MAX_SIZE, Mover, Pos, Room, Side, Tile};
use std::io::{self, BufRead, BufReader, Read, Stdin, Write};
use std::process::ExitCode;

/// No line of the protocol comes near this many bytes, however it is padded.
const MAX_LINE: usize = 4096;

/// Its reading methods return `None` if the input is malformed or ends too soon.
pub struct Console {
    stdin: BufReader<Stdin>,
    /// All the input so far, with single spaces between the words.
    pub lines: Vec<String>,
    /// Whether the last of the `lines` is still to be parsed.
    has_line: bool,
    /// Text for stderr. It is gathered here, because a write takes longer than most turns.
    log: String,
}

impl Console {
    pub fn new() -> Console {
        let stdin = BufReader::new(io::stdin());
        Console { stdin, lines: Vec::new(), has_line: false, log: String::new() }
    }

    /// Waits for a line that is not blank. Returns `false` at the end of the input.
    pub fn has_input(&mut self) -> bool {
        while !self.has_line {
            if self.stdin.buffer().is_empty() {
                // The read may wait for ever, so show what has come.
                self.flush();
            }
            let mut bytes = Vec::new();
            let line = match self.stdin.by_ref().take(MAX_LINE as u64).read_until(b'\n', &mut bytes)
            {
                Ok(0) | Err(_) => return false,
                Ok(MAX_LINE) => format!("(a line of {MAX_LINE} bytes or more)"),
                Ok(_) => {
                    let text = String::from_utf8_lossy(&bytes);
                    Vec::from_iter(text.trim_start_matches('\u{feff}').split_whitespace()).join(" ")
                }
            };
            self.has_line = !line.is_empty();
            if self.has_line {
                self.log += &format!("[in] {}\n", line.replace(char::is_control, "?"));
            }
            self.lines.push(line);
        }
        true
    }

    fn words(&mut self, count: i16) -> Option<Vec<&str>> {
        self.has_input().then(|| self.has_line = false)?;
        let words = Vec::from_iter(self.lines.last()?.split(' '));
        (words.len() == count as usize).then_some(words)
    }

    /// Reads a line of `count` numbers, each from `min` to `max`.
    pub fn numbers(&mut self, count: i16, min: i16, max: i16) -> Option<Vec<i16>> {
        let parse = |word: &str| word.parse().ok().filter(|number| (min..=max).contains(number));
        self.words(count)?.into_iter().map(parse).collect()
    }

    pub fn grid(&mut self) -> Option<Grid> {
        let [width, height] = self.numbers(2, 1, MAX_SIZE as i16)?[..] else { return None };
        let mut tiles = Vec::new();
        for _ in 0..height {
            for signed in self.numbers(width, -13, 13)? {
                let room = Room::new(signed.unsigned_abs() as u8)?;
                tiles.push(Tile { room, locked: signed < 0 });
            }
        }
        let exit = Pos { x: self.numbers(1, 0, width - 1)?[0], y: height - 1 };
        Some(Grid { width, tiles, exit })
    }

    pub fn mover(&mut self, grid: &Grid) -> Option<Mover> {
        let words = self.words(3)?;
        let pos = Pos { x: words[0].parse().ok()?, y: words[1].parse().ok()? };
        grid.contains(pos).then_some(Mover { pos, side: Side::parse(words[2])? })
    }

    /// Returns `false` if the referee has hung up, which ends the game.
    pub fn answer(&mut self, status: &str, answer: String) -> bool {
        self.log += &format!("{status}\n[out] {answer}\n");
        self.flush();
        io::stdout().write_all((answer + "\n").as_bytes()).is_ok()
    }

    /// Writes the log. A closed stderr is no reason to lose the game, so errors are ignored.
    pub fn flush(&mut self) {
        let _ = io::stderr().write_all(self.log.as_bytes());
        self.log.clear();
    }

    pub fn fail(&mut self, message: &str) -> ExitCode {
        self.log += &format!("error: stdin, {message}\n");
        self.flush();
        ExitCode::from(2)
    }
}
