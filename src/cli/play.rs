//! `crusade play`

use super::chosen::Chosen;
use super::levels::{Found, levels_at, namesakes, titles};
use super::options::{EpisodeOption, GameOptions, JobsOption};
use super::{BAD_INPUT, clashes, files, print, print_json, report, warn};
use crate::lab::{Retrial, SecondTry, Timing, in_order};
use crate::referee::{Game, Level};
use crate::replay::Advice;
use crate::view::json::{self, BadFile, Totals};
use crate::view::{self, Account, Page, scores, words};
use anyhow::Result;
use clap::Args;
use indicatif::ProgressBar;
use std::path::PathBuf;
use std::process::ExitCode;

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
    #[command(flatten)]
    pub jobs: JobsOption,
}

struct Played {
    level: Level,
    warnings: Vec<String>,
    game: Game,
    advice: Option<Advice>,
    second_try: Option<SecondTry>,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let GameOptions { bot, html, limits, .. } = &options.game;
    let levels = levels_at(&options.paths);
    let logs =
        options.record.as_ref().map(|folder| namesakes(&levels, folder, "log")).unwrap_or_default();
    let outputs = logs.iter().chain(html).chain(&options.record);
    clashes::check(levels.iter().map(|level| &*level.path), bot, outputs)?;
    options.record.as_deref().map(files::create_folder).transpose()?;
    html.as_deref().map(files::prepare).transpose()?;

    let episode = options.episode.get();
    let contestant = limits.contestant(bot.as_deref(), episode);
    let progress = ProgressBar::new(levels.len() as u64);
    let play = |found: &Found| -> Result<Played> {
        let (level, warnings) = found.read_level(episode)?;
        let game = contestant(&level)?;
        Ok(Played { advice: Advice::of(&game, &level), level, warnings, game, second_try: None })
    };
    let mut retrial = Retrial::default();
    let mut settle = |Played { level, warnings, game, advice, .. }| -> Result<Played> {
        let (game, second_try) = retrial.settle(game, false, &level, &contestant)?;
        let advice = if second_try.is_some() { Advice::of(&game, &level) } else { advice };
        Ok(Played { level, warnings, game, advice, second_try })
    };

    let mut chosen = Chosen::beside(levels.iter().map(|level| &level.path).chain(html));
    let (mut results, mut page) = (json::Play::default(), Page::default());
    let titles = if html.is_some() { titles(&levels) } else { Vec::new() };
    let games = in_order(&levels, 8, |found| (found, play(found), progress.inc(1)));
    for (number, (found, played, ())) in games.enumerate() {
        let file = found.path.to_string_lossy().into_owned();
        let Played { level, warnings, game, advice, second_try } =
            match played.and_then(&mut settle) {
                Ok(played) => played,
                Err(error) => {
                    results.totals.errors += 1;
                    results.add_error(BadFile { file, error: format!("{error:#}") });
                    progress.suspend(|| report(&error.context(files::name(&found.path))));
                    continue;
                }
            };
        let account = Account::new(&game, &level, advice.as_ref());
        results.totals.add(&game, second_try);
        progress.suspend(|| warn(&found.path, &warnings));
        if options.game.json {
            results.add_game(file, &game, advice.as_ref(), warnings);
        } else {
            progress.suspend(|| print(&text(found, account, options.game.show)))?;
        }
        if let Some(log) = logs.get(number) {
            progress.suspend(|| chosen.write(log, &game.recording()))?;
        }
        if let Some(title) = titles.get(number) {
            page.add(&[(title.clone(), account)], &[]);
        }
    }
    progress.finish_and_clear();

    if options.game.json {
        print_json(&results)?;
    } else {
        print(&view::text(&scores::totals(&results.totals), ""))?;
    }
    if let Some(path) = html.as_ref().filter(|_| !page.is_empty()) {
        files::write(path, &page.html())?;
        warn(path, page.left_out().as_slice());
    }
    let Totals { lost, errors, .. } = results.totals;
    Ok(ExitCode::from(if errors > 0 { BAD_INPUT } else { u8::from(lost > 0) }))
}

fn text(found: &Found, account: Account, shows: bool) -> String {
    let game = account.game;
    let pictures = if shows { view::pictures(game) } else { String::new() };
    let (name, summary) = (files::name(&found.path), words::summary(game));
    let notes = view::text(&account.notes(), "  ");
    format!(
        "{pictures}{name}: {summary}; slowest turn {:.2} ms\n{notes}",
        Timing::of(game).slowest_ms
    )
}
