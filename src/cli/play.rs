//! `crusade play`

use super::json::print_json;
use super::recorder::Recorder;
use super::results::Results;
use super::{EpisodeOption, GameOptions, files, print, report};
use crate::game::Rules;
use crate::referee::{Game, play_with};
use crate::view::{self, Exhibit};
use anyhow::Result;
use clap::Args;
use indicatif::ProgressBar;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

#[derive(Args)]
pub struct Options {
    /// Level files, or folders with *.txt levels under them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    episode: EpisodeOption,
    #[command(flatten)]
    game: GameOptions,
    /// Save each game in this folder, as a *.log recording
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let mut levels = Vec::new();
    for root in &options.paths {
        let found = files::levels_at(root).into_iter();
        levels.extend(found.map(|(path, error)| (root, path, error)));
    }
    if let Some(page) = &options.game.html {
        files::check_not_an_input(page, levels.iter().map(|(_, path, _)| path))?;
    }
    let mut recorder = options.record.as_deref().map(Recorder::new).transpose()?;
    let mut results = Results::default();
    let mut exhibits = Vec::new();

    let progress = ProgressBar::new(levels.len() as u64);
    for (root, path, error) in levels {
        let name = files::name(&path);
        match error.map_or_else(|| play(&path, options), Err) {
            Ok((game, times)) => {
                let line = results.add_game(&path, &game, &times);
                if options.game.show {
                    progress.suspend(|| print(&view::pictures(&game)))?;
                }
                if !options.game.json {
                    progress.suspend(|| print(&format!("{name}: {line}\n")))?;
                }
                let short = files::short_path(&path, root);
                if let Some(recorder) = &mut recorder {
                    recorder.save(&game, &path, short)?;
                }
                if options.game.html.is_some() {
                    exhibits.push(Exhibit::new(files::name(short), &game));
                }
            }
            Err(error) => {
                results.add_error(&path, &error);
                progress.suspend(|| report(&error.context(name)));
            }
        }
        progress.inc(1);
    }
    progress.finish_and_clear();

    if options.game.json {
        print_json(&results.json())?;
    } else {
        print(&results.totals())?;
    }
    if let Some(page) = options.game.html.as_ref().filter(|_| !exhibits.is_empty()) {
        files::write(page, &view::page(&exhibits))?;
    }
    Ok(results.exit_code())
}

fn play(path: &Path, options: &Options) -> Result<(Game, Vec<Duration>)> {
    let (episode, contestant) = (options.episode.get(), options.game.contestant());
    play_with(&files::read(path)?, episode, Rules::default(), contestant)
}
