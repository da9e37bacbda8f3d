//! The read-answer loop, which is what runs on CodinGame.

use super::planner::Planner;
use crate::game::{Episode, Grid, InputError, Mover, Pos, Reader, State, TextLine, quote};
use std::cell::RefCell;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::ExitCode;
use std::time::Instant;

/// No line of the protocol comes near this many bytes, however it is padded.
const MAX_LINE: u64 = 4096;

/// Plays one game on stdin and stdout, and records it on stderr.
pub fn run(episode: Episode) -> ExitCode {
    let log = Log::default();
    let Err(error) = play(&mut Reader::new(input_lines(&log)), episode, &log) else {
        return ExitCode::SUCCESS;
    };
    log.add(&format!("error: stdin, {error}\n"));
    log.flush();
    ExitCode::from(2)
}

/// Episode 1's answer: Indy's next room, or his own if it leads nowhere.
pub fn next_room(grid: &Grid, indy: Mover) -> Pos {
    grid.next(indy).unwrap_or(indy).pos
}

fn play(
    input: &mut Reader<impl Iterator<Item = TextLine>>,
    episode: Episode,
    log: &Log,
) -> Result<(), InputError> {
    if input.peek().is_none() {
        return Ok(());
    }
    let mut grid = input.grid()?;
    let mut planner = Planner::default();
    while input.peek().is_some() {
        let start = Instant::now();
        let (indy, rocks) = input.turn(&grid, episode)?;
        // The input is on record before the thinking, in case that times out.
        log.flush();
        let (answer, status) = match episode {
            Episode::One => (next_room(&grid, indy).answer(), format!("Indy is in {}", indy.pos)),
            Episode::TwoOrThree => {
                let state = State { grid, indy, rocks };
                let chosen = planner.choose(&state, &|| start.elapsed());
                grid = state.grid;
                grid.apply(chosen.command());
                (chosen.command().to_string(), chosen.to_string())
            }
        };
        log.add(&format!("{status}\n[out] {answer}\n"));
        log.flush();
        if io::stdout().write_all((answer + "\n").as_bytes()).is_err() {
            // The referee has hung up, so the game is over.
            break;
        }
    }
    Ok(())
}

/// The lines of stdin that are not blank. Each goes into the log.
fn input_lines(log: &Log) -> impl Iterator<Item = TextLine> + '_ {
    let mut stdin = BufReader::new(io::stdin());
    let read = move |number| {
        if stdin.buffer().is_empty() {
            // More input may never come.
            log.flush();
        }
        let mut bytes = Vec::new();
        let mut head = stdin.by_ref().take(MAX_LINE);
        let length = head.read_until(b'\n', &mut bytes).ok().filter(|&length| length > 0)?;
        let text = String::from_utf8_lossy(&bytes);
        let text = if length as u64 == MAX_LINE {
            format!("(a line of {MAX_LINE} bytes or more)")
        } else {
            text.trim_start_matches('\u{feff}').split_whitespace().collect::<Vec<_>>().join(" ")
        };
        Some(TextLine { number, text })
    };
    let lines = (1..).map_while(read).filter(|line| !line.text.is_empty());
    lines.inspect(|TextLine { text, .. }| {
        let shown = if text.contains(char::is_control) { &quote(text) } else { text };
        log.add(&format!("[in] {shown}\n"));
    })
}

/// Text for stderr, gathered because a write takes longer than most turns.
#[derive(Default)]
struct Log(RefCell<String>);

impl Log {
    fn add(&self, text: &str) {
        self.0.borrow_mut().push_str(text);
    }

    /// A closed stderr is no reason to lose the game.
    fn flush(&self) {
        let _ = io::stderr().write_all(self.0.take().as_bytes());
    }
}
