//! `crusade bot`: the paste's own loop, with episode 1 and exact error messages added.

use crate::bot::console::Console;
use crate::bot::run::run as play_episode_2_or_3;
use crate::game::{Episode, InputError, Reader, TextLine, next_room};
use std::convert::Infallible;
use std::process::ExitCode;

pub fn run(episode: Episode) -> ExitCode {
    let console = &mut Console::new();
    let play = if episode == Episode::One { play_episode_1 } else { play_episode_2_or_3 };
    if play(console).is_some() {
        return ExitCode::SUCCESS;
    }
    let Err(error) = read_again(&console.lines, episode);
    console.fail(&error.to_string())
}

fn play_episode_1(console: &mut Console) -> Option<()> {
    if !console.has_input() {
        return Some(());
    }
    let grid = console.grid()?;
    while console.has_input() {
        let indy = console.mover(&grid)?;
        if !console.answer(&format!("Indy is in {}", indy.pos), next_room(&grid, indy).answer()) {
            break;
        }
    }
    Some(())
}

/// The bot only knows that its input is bad. The tools' reader can say how.
fn read_again(lines: &[String], episode: Episode) -> Result<Infallible, InputError> {
    let lines = (1..).zip(lines).map(|(number, text)| TextLine { number, text: text.clone() });
    let mut reader = Reader::new(lines.filter(|line| !line.text.is_empty()));
    let grid = reader.grid()?;
    loop {
        reader.turn(&grid, episode)?;
    }
}
