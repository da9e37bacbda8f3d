//! What did the user ask for? Each subcommand has a file, which parses, calls and prints. Begin here.

mod bot;
mod bundle;
mod check;
mod compare;
mod console;
mod generate;
mod hunt;
mod interrupt;
mod options;
mod play;
mod replay;
mod suggest;

use clap::{Parser, Subcommand};
use console::{BAD_INPUT, report};
use interrupt::Stop;
use options::EpisodeOption;
use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

/// A bot, referee and replay viewer for CodinGame's puzzle The Last Crusade
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// Write the single file to paste into the CodinGame IDE
    Bundle(bundle::Options),
    /// Explain a recorded game, such as the text copied from the IDE's console
    Replay(replay::Options),
    /// Play level files with our bot or yours, under the puzzle's time limits
    Play(play::Options),
    /// Test your bot with graded lessons, and explain the first one that it fails
    Check(check::Options),
    /// Find small levels that your bot loses and ours wins
    Hunt(hunt::Options),
    /// Play two bots on the same levels, and tell which wins more
    Compare(compare::Options),
    /// Write random levels that can be won
    Generate(generate::Options),
    /// Run our bot: read the puzzle's input on stdin, and answer on stdout
    Bot(EpisodeOption),
}

/// Runs the command with this process's arguments.
pub fn run() -> ExitCode {
    let task = Cli::parse_from(arguments()).task;
    let run = || match &task {
        Task::Bundle(options) => bundle::run(options),
        Task::Replay(options) => replay::run(options),
        Task::Play(options) => options.jobs.run(|| play::run(options)),
        Task::Check(options) => options.jobs.run(|| check::run(options)),
        Task::Hunt(options) => options.jobs.run(|| hunt::run(options)),
        Task::Compare(options) => options.jobs.run(|| compare::run(options)),
        Task::Generate(options) => generate::run(options),
        Task::Bot(episode) => Ok(bot::run(episode.get())),
    };
    let done = match task {
        Task::Bot(_) => run(),
        Task::Play(_) => interrupt::handled(Stop::Soon, run),
        Task::Hunt(_) => interrupt::handled(Stop::ByItself, run),
        _ => interrupt::handled(Stop::AtOnce, run),
    };
    done.unwrap_or_else(|error| {
        report(&error);
        ExitCode::from(BAD_INPUT)
    })
}

/// The shells of Windows do not expand wildcards, so `wild` does. It parses a doubled quote differently
/// from Rust's own parser, so it is used only if there is a wildcard.
fn arguments() -> Vec<OsString> {
    let has_wildcard =
        env::args_os().any(|argument| argument.to_string_lossy().contains(['*', '?']));
    if has_wildcard { wild::args_os().collect() } else { env::args_os().collect() }
}
