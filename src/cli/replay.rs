//! `crusade replay`

use super::json::print_json;
use super::review::Review;
use super::{GameOptions, files, print};
use crate::replay::Recording;
use crate::view;
use anyhow::{Context, Result};
use clap::Args;
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(Args)]
pub struct Options {
    /// A console paste, a recording, a test run's JSON or a game's bare input; - for stdin
    file: PathBuf,
    #[command(flatten)]
    game: GameOptions,
    /// Save the recorded level, to play it again with `crusade play`
    #[arg(long, value_name = "FILE")]
    save_level: Option<PathBuf>,
    /// Print only the game's raw input, to pipe into a bot or a debugger
    #[arg(long, conflicts_with_all = ["json", "show", "html", "bot"])]
    input: bool,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    for output in options.save_level.iter().chain(&options.game.html) {
        files::check_not_an_input(output, [&options.file])?;
    }
    let name = files::name(&options.file);
    let recording: Recording = files::read(&options.file).context(name.clone())?;
    if let Some(path) = &options.save_level {
        files::write(path, &recording.game.level.to_string())?;
    }

    if options.input {
        print(&recording.game.raw_input())?;
    } else {
        let review = Review::of(name, &recording, options.game.contestant());
        if options.game.show {
            print(&view::pictures(review.main_game()))?;
        }
        if options.game.json {
            print_json(&review.json())?;
        } else {
            print(&review.text())?;
        }
        if let Some(path) = &options.game.html {
            let title = files::name(files::short_path(&options.file, &options.file));
            files::write(path, &view::page(&review.exhibits(&title)))?;
        }
    }
    Ok(ExitCode::from(u8::from(!recording.agrees_with_rules())))
}
