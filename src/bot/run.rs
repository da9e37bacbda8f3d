//! The read-answer loop, which is what runs on CodinGame.

use super::*;
use crate::game::Line;
use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;

// No line of the protocol comes near this many bytes, however it is padded.
const MAX_LINE: u64 = 4096;

/// Plays one game on stdin and stdout, and records it on stderr.
pub fn run(episode: Episode) -> ExitCode {
    match play(&mut Reader::new(input_lines()), episode) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            log(&format!("error: stdin, {error}\n"));
            ExitCode::from(2)
        }
    }
}

/// Episode 1's answer: Indy's next room, or his own if it leads nowhere.
pub fn next_room(grid: &Grid, indy: Mover) -> Pos {
    grid.next(indy).unwrap_or(indy).pos
}

fn play(
    input: &mut Reader<impl Iterator<Item = Line>>,
    episode: Episode,
) -> Result<(), InputError> {
    if input.peek().is_none() {
        return Ok(());
    }
    let mut grid = input.grid()?;
    let mut bot = Bot::default();
    while input.peek().is_some() {
        let start = Instant::now();
        let (indy, rocks) = input.turn(&grid, episode)?;
        let (answer, status) = match episode {
            Episode::One => (next_room(&grid, indy).answer(), format!("Indy is in {}", indy.pos)),
            Episode::TwoOrThree => {
                let state = State { grid, indy, rocks };
                let decision = bot.decide_timed(&state, Some(start));
                grid = state.grid;
                grid.apply(decision.command);
                (decision.command.to_string(), decision.to_string())
            }
        };
        log(&format!("{status}\n[out] {answer}\n"));
        if writeln!(io::stdout(), "{answer}").is_err() {
            // The referee has hung up, so the game is over.
            break;
        }
    }
    Ok(())
}

/// The lines of stdin that are not blank. Each is repeated on stderr as soon as it is read.
fn input_lines() -> impl Iterator<Item = Line> {
    let mut stdin = io::stdin().lock();
    let read = move |number| {
        let mut bytes = Vec::new();
        let mut head = stdin.by_ref().take(MAX_LINE);
        let length = head.read_until(b'\n', &mut bytes).ok().filter(|&n| n > 0)?;
        let text = String::from_utf8_lossy(&bytes);
        let text = text.trim_start_matches('\u{feff}');
        let text = if length as u64 == MAX_LINE {
            format!("(a line of {MAX_LINE} bytes or more)")
        } else {
            text.split_whitespace().collect::<Vec<_>>().join(" ")
        };
        Some(Line { number, text })
    };
    let lines = (1..).map_while(read).filter(|line| !line.text.is_empty());
    lines.inspect(|Line { text, .. }| {
        if text.contains(char::is_control) {
            log(&format!("[in] {}\n", quote(text)));
        } else {
            log(&format!("[in] {text}\n"));
        }
    })
}

// Writes to stderr in one piece. A closed stderr is no reason to lose the game.
fn log(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}
