//! The `crusade` command: a file for each subcommand, and what they share.

mod bundle;
mod files;
mod json;
mod play;
mod recorder;
mod replay;
mod results;
mod review;

use crate::game::Episode;
use crate::referee::Contestant;
use crate::text::printable;
use anyhow::{Context, Error, Result};
use clap::{Args, Parser, Subcommand};
use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

/// The exit code for bad input. Clap gives the same for bad arguments.
const BAD_INPUT: u8 = 2;

/// A bot, referee and replay viewer for CodinGame's puzzle The Last Crusade
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    job: Job,
}

#[derive(Subcommand)]
enum Job {
    /// Write the single file to paste into the CodinGame IDE
    Bundle(bundle::Options),
    /// Explain a game copied from the IDE's console
    Replay(replay::Options),
    /// Play level files under the real time limits
    Play(play::Options),
    /// Be the bot: speak the puzzle's protocol on stdin and stdout
    Bot(EpisodeOption),
}

#[derive(Args)]
struct EpisodeOption {
    /// Episode 1 has its own protocol; 2 and 3 share theirs
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=3))]
    episode: u8,
}

impl EpisodeOption {
    fn get(&self) -> Episode {
        match self.episode {
            1 => Episode::One,
            _ => Episode::TwoOrThree,
        }
    }
}

/// What `play` and `replay` both take.
#[derive(Args)]
struct GameOptions {
    /// Play with this shell command instead of our bot
    #[arg(long, value_name = "COMMAND")]
    bot: Option<String>,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
    /// Draw each turn in the terminal
    #[arg(long, conflicts_with = "json")]
    show: bool,
    /// Write an animated page that works offline
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

impl GameOptions {
    fn contestant(&self) -> Contestant<'_> {
        let command = self.bot.as_deref();
        command.map_or(Contestant::OurBot, Contestant::Program)
    }
}

/// Runs the command with this process's arguments.
pub fn run() -> ExitCode {
    let done = match Cli::parse().job {
        Job::Bundle(options) => bundle::run(&options),
        Job::Replay(options) => replay::run(&options),
        Job::Play(options) => play::run(&options),
        Job::Bot(episode) => Ok(crate::bot::run(episode.get())),
    };
    done.unwrap_or_else(|error| {
        report(&error);
        ExitCode::from(BAD_INPUT)
    })
}

/// Writes to stdout, in colour only where that is wanted.
fn print(text: &str) -> Result<()> {
    match anstream::stdout().write_all(text.as_bytes()) {
        // A reader such as `head` has seen enough, but the files and the exit code still count.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to stdout"),
    }
}

/// Writes a line to stderr, if that is open.
fn tell(line: &str) {
    let _ = writeln!(std::io::stderr(), "{}", printable(line));
}

fn report(error: &Error) {
    tell(&format!("error: {error:#}"));
}
