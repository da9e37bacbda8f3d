//! `crusade play`

use super::console::{BAD_INPUT, print, report, told, warn, write_page};
use super::interrupt;
use super::options::{EpisodeOption, GameOptions, JobsOption, play_with};
use super::suggest::Suggester;
use crate::explain::Account;
use crate::files::{self, Chosen, Found, Output, Product, levels_at, output_paths, titles};
use crate::lab::{Retrial, Score, Timing, as_they_end};
use crate::referee::Level;
use crate::view::terminal::{self, LossesByGroup};
use crate::view::{self, Page, json, scores};
use anyhow::Result;
use clap::Args;
use indicatif::ProgressBar;
use serde_json::Value;
use std::fmt::Display;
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
    let play_once = |level: &Level| play_with(bot.as_deref(), limits.referee(episode), level);
    let contestant = interrupt::until_it_comes(&play_once);
    let play = |(number, found): (usize, &Found)| {
        // A diagnostic may search for a long time, so it is made in parallel too.
        let played = found.read_level(episode).and_then(|(level, warnings)| {
            Ok((Account::new(contestant(&level)?, &level), warnings))
        });
        (number, played)
    };

    let mut chosen = Chosen::beside(levels.iter().map(|level| &level.path).chain(html));
    let (mut retrial, mut page, mut losses) =
        (Retrial::default(), Page::default(), LossesByGroup::default());
    let (mut score, mut errors, mut next_step) = (Score::default(), 0, None);
    let suggester = bot.as_deref().filter(|_| episode.has_commands() && !options.game.json);
    let suggester = suggester.map(|bot| Suggester { bot, limits, jobs: &options.jobs });
    let titles = if html.is_some() { titles(&levels) } else { Vec::new() };
    let progress = ProgressBar::new(levels.len() as u64);
    let show = |text: &str| progress.suspend(|| print(text));
    let wanted = levels.iter().enumerate().take_while(|_| !interrupt::has_come());
    let needs_quiet = |(_, played): &(_, Result<(Account, _)>)| {
        played.as_ref().is_ok_and(|(account, _)| Retrial::may_replay(account))
    };
    as_they_end(wanted, play, needs_quiet, |(number, played)| {
        progress.inc(1);
        let path = &levels[number].path;
        let (file, name) = (path.to_string_lossy(), files::name(path));
        let settled = played.and_then(|(account, warnings)| {
            Ok((retrial.settle(account, false, &contestant)?, warnings))
        });
        let ((mut account, second_try), warnings) = match settled {
            Ok(settled) => settled,
            Err(_) if interrupt::has_come() => return Ok(()),
            Err(error) => {
                errors += 1;
                if options.game.json {
                    show(&json_entry(number, &json::bad_file(&file, &error)))?;
                }
                progress.suspend(|| report(&error.context(name)));
                return Ok(());
            }
        };
        if options.game.shows_turns() {
            account.explain_moves();
        }
        score.add(&account, second_try);
        progress.suspend(|| warn(path, &warnings));

        if options.game.json {
            show(&json_entry(number, &json::level(&file, &account, &warnings)))?;
        } else if levels.len() > 1 && !options.game.show {
            show(&line(&name, &account, view::one_line(&account.game)))?;
            losses.add(&name, &account);
        } else {
            let pictures = options.game.show.then(|| terminal::pictures(&account));
            let line = line(&name, &account, view::headline(&account.game));
            show(&(pictures.unwrap_or_default() + &line + &terminal::details(&account)))?;
        }
        if let Some(log) = logs.get(number) {
            progress.suspend(|| chosen.write(log, &account.game.recording()).map(told))?;
        }
        if let Some(title) = titles.get(number) {
            page.add_game(title, &account);
        }
        if next_step.is_none() && !account.game.is_won() {
            next_step = suggester.and_then(|it| it.after_a_loss(path, &account.level));
        }
        Ok(())
    })?;
    progress.finish_and_clear();
    if interrupt::has_come() {
        return Ok(ExitCode::from(interrupt::EXIT_CODE));
    }

    if options.game.json {
        let totals = indented(&json::totals(&score, errors), "  ");
        print(&format!("\n  ],\n  \"totals\": {totals}\n}}\n"))?;
    } else {
        let totals = view::plain(&scores::totals(&score, errors), "");
        print(&(losses.text() + &totals + &next_step.unwrap_or_default()))?;
    }
    page_file.map(|file| write_page(&file, &page)).transpose()?;
    Ok(ExitCode::from(if errors > 0 { BAD_INPUT } else { u8::from(score.lost > 0) }))
}

fn line(name: &str, account: &Account, outcome: impl Display) -> String {
    format!("{name}: {outcome}; slowest turn {}\n", Timing::of(&account.game).slowest_of_all())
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
