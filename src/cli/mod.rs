//! The `crusade` command: a file for each subcommand, and what they share.

mod bundle;
mod chosen;
mod clashes;
mod compare;
mod files;
mod generate;
mod hunt;
mod interrupt;
mod levels;
mod options;
mod play;
mod replay;

use crate::lab::{Contestant, silent_game};
use crate::text::printable;
use crate::view::{self, Account, words};
use anyhow::{Context, Error, Result, bail};
use clap::{Parser, Subcommand};
use options::EpisodeOption;
use serde::Serialize;
use std::io::{ErrorKind, Write};
use std::path::Path;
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
    /// Find small levels that a bot loses and ours wins
    Hunt(hunt::Options),
    /// Tell which of two bots wins more
    Compare(compare::Options),
    /// Write levels that can be won
    Generate(generate::Options),
    /// Be the bot: speak the puzzle's protocol on stdin and stdout
    Bot(EpisodeOption),
}

/// Runs the command with this process's arguments.
pub fn run() -> ExitCode {
    let job = Cli::parse().job;
    if matches!(job, Job::Replay(_) | Job::Play(_) | Job::Compare(_)) {
        interrupt::handle(false);
    }
    let done = match job {
        Job::Bundle(options) => bundle::run(&options),
        Job::Replay(options) => replay::run(&options),
        Job::Play(options) => options.jobs.run(|| play::run(&options)),
        Job::Hunt(options) => options.jobs.run(|| hunt::run(&options)),
        Job::Compare(options) => options.jobs.run(|| compare::run(&options)),
        Job::Generate(options) => generate::run(&options),
        Job::Bot(episode) => Ok(crate::bot::run(episode.get())),
    };
    done.unwrap_or_else(|error| {
        report(&error);
        ExitCode::from(BAD_INPUT)
    })
}

/// Refuses a program that gives no answer at all, before many games are spent on it.
fn check_answers(command: &str, play: Contestant) -> Result<()> {
    let Some(game) = silent_game(play)? else { return Ok(()) };
    view::text(&Account::new(&game, &game.level, None).notes(), "").lines().for_each(tell);
    bail!("`{command}` does not start, or never answers: {}", words::summary(&game))
}

/// Writes to stdout, in colour only where that is wanted.
fn print(text: &str) -> Result<()> {
    match anstream::stdout().write_all(text.as_bytes()) {
        // A reader such as `head` has seen enough, but the files and the exit code still count.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to stdout"),
    }
}

fn print_json(report: &impl Serialize) -> Result<()> {
    print(&(serde_json::to_string_pretty(report)? + "\n"))
}

/// Writes a line to stderr, if that is open.
fn tell(line: &str) {
    let _ = writeln!(std::io::stderr(), "{}", printable(line));
}

fn warn(path: &Path, warnings: &[String]) {
    warnings.iter().for_each(|warning| tell(&format!("warning: {}: {warning}", files::name(path))));
}

fn report(error: &Error) {
    tell(&format!("error: {error:#}"));
}
