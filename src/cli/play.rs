//! `crusade play`

use super::console::{BAD_INPUT, print, report, told, warn, write_page};
use super::options::{EpisodeOption, GameOptions, JobsOption, play_with};
use crate::explain::Account;
use crate::files::{self, Chosen, Found, Output, Product, levels_at, output_paths, titles};
use crate::lab::{Retrial, Score, Timing, in_order};
use crate::referee::Level;
use crate::view::terminal::{self, LossesByGroup};
use crate::view::{self, Page, json, scores};
use anyhow::Result;
use clap::Args;
use indicatif::ProgressBar;
use serde_json::Value;
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(Args)]
pub struct Options {
    /// Level files, folders with *.txt levels under them, or recordings
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    episode: EpisodeOption,
    #[command(flatten)]
    game: GameOptions,
    /// Save each game in this folder, as a *.log recording
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
    #[command(flatten)]
    pub jobs: JobsOption,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let GameOptions { bot, html, limits, .. } = &options.game;
    let levels = levels_at(&options.paths);
    let record = options.record.as_deref();
    let logs = record.map(|folder| output_paths(&levels, folder, "log")).unwrap_or_default();
    let outputs = logs.iter().chain(html).chain(&options.record);
    files::check_clashes(levels.iter().map(|level| &*level.path), outputs)?;
    let page_file = Output::prepare(html.as_deref(), Product::Page)?;
    record.map(files::create_folder).transpose()?;

    let episode = options.episode.get();
    let contestant = |level: &Level| play_with(bot.as_deref(), limits.referee(episode), level);
    let progress = ProgressBar::new(levels.len() as u64);
    let play = |found: &Found| {
        let (level, warnings) = found.read_level(episode)?;
        let game = contestant(&level);
        progress.inc(1);
        // This may search for a long time, so it runs in parallel too.
        anyhow::Ok((Account::new(game?, &level), warnings))
    };

    let mut chosen = Chosen::beside(levels.iter().map(|level| &level.path).chain(html));
    let (mut retrial, mut page, mut losses) =
        (Retrial::default(), Page::default(), LossesByGroup::default());
    let (mut score, mut errors) = (Score::default(), 0);
    let titles = if html.is_some() { titles(&levels) } else { Vec::new() };
    let show = |text: &str| progress.suspend(|| print(text));
    for (number, (found, played)) in levels.iter().zip(in_order(&levels, 8, play)).enumerate() {
        let (file, name) = (found.path.to_string_lossy(), files::name(&found.path));
        let settled = played.and_then(|(account, warnings)| {
            Ok((retrial.settle(account, false, &contestant)?, warnings))
        });
        let ((mut account, second_try), warnings) = match settled {
            Ok(settled) => settled,
            Err(error) => {
                errors += 1;
                if options.game.json {
                    show(&json_entry(number, &json::bad_file(&file, &error)))?;
                }
                progress.suspend(|| report(&error.context(name)));
                continue;
            }
        };
        if options.game.shows_turns() {
            account.explain_moves();
        }
        score.add(&account, second_try);
        progress.suspend(|| warn(&found.path, &warnings));

        let game = &account.game;
        let line = |outcome| {
            format!("{name}: {outcome}; slowest turn {}\n", Timing::of(game).slowest_of_all())
        };
        if options.game.json {
            show(&json_entry(number, &json::level(&file, &account, &warnings)))?;
        } else if levels.len() > 1 && !options.game.show {
            // Every game gets its line at once, so that Ctrl-C loses none.
            show(&line(terminal::one_line(game)))?;
            losses.add(&name, &account);
        } else {
            let pictures = options.game.show.then(|| terminal::pictures(&account));
            let line = line(view::headline(game).to_string());
            show(&(pictures.unwrap_or_default() + &line + &terminal::details(&account)))?;
        }
        if let Some(log) = logs.get(number) {
            progress.suspend(|| chosen.write(log, &game.recording()).map(told))?;
        }
        if let Some(title) = titles.get(number) {
            page.add_game(title, &account);
        }
    }
    progress.finish_and_clear();

    if options.game.json {
        let totals = indented(&json::totals(&score, errors), "  ");
        print(&format!("\n  ],\n  \"totals\": {totals}\n}}\n"))?;
    } else {
        let advice = if score.lost > 0 && episode.has_commands() { scores::TRY_CHECK } else { "" };
        print(&(losses.text() + advice + &view::plain(&scores::totals(&score, errors), "")))?;
    }
    page_file.map(|file| write_page(&file, &page)).transpose()?;
    Ok(ExitCode::from(if errors > 0 { BAD_INPUT } else { u8::from(score.lost > 0) }))
}

/// The JSON report is printed a level at a time, so that memory does not grow with their number.
/// There is always a first, since a path without levels is itself a bad file.
fn json_entry(number: usize, level: &Value) -> String {
    let before = if number == 0 { "{\n  \"levels\": [" } else { "," };
    format!("{before}\n    {}", indented(level, "    "))
}

fn indented(value: &Value, indent: &str) -> String {
    format!("{value:#}").replace('\n', &format!("\n{indent}"))
}
