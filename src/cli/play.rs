//! `crusade play`

use super::console::{BAD_INPUT, print, print_json, report, told, warn, write_page};
use super::options::{EpisodeOption, GameOptions, JobsOption};
use crate::explain::Advice;
use crate::files::{self, Chosen, Found, Output, Product, levels_at, output_paths, titles};
use crate::lab::{Retrial, Score, SecondTry, Timing, in_order};
use crate::referee::{Game, Level};
use crate::view::{self, Account, Page, json, scores, words};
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
    let logs = options
        .record
        .as_ref()
        .map(|folder| output_paths(&levels, folder, "log"))
        .unwrap_or_default();
    let outputs = logs.iter().chain(html).chain(&options.record);
    files::check_clashes(levels.iter().map(|level| &*level.path), outputs)?;
    let page_file = Output::prepare(html.as_deref(), Product::Page)?;
    options.record.as_deref().map(files::create_folder).transpose()?;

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
    let (mut score, mut errors, mut entries, mut page) =
        (Score::default(), 0, Vec::new(), Page::default());
    let titles = if html.is_some() { titles(&levels) } else { Vec::new() };
    let games = in_order(&levels, 8, |found| (found, play(found), progress.inc(1)));
    for (number, (found, played, ())) in games.enumerate() {
        let file = found.path.to_string_lossy().into_owned();
        let Played { level, warnings, game, advice, second_try } =
            match played.and_then(&mut settle) {
                Ok(played) => played,
                Err(error) => {
                    errors += 1;
                    entries.push(json::bad_file(&file, &error));
                    progress.suspend(|| report(&error.context(files::name(&found.path))));
                    continue;
                }
            };
        let account = Account::new(&game, &level, advice.as_ref());
        score.add(&game, second_try);
        progress.suspend(|| warn(&found.path, &warnings));
        if options.game.json {
            entries.push(json::level(&file, &game, advice.as_ref(), &warnings));
        } else {
            progress.suspend(|| print(&text(found, account, options.game.show)))?;
        }
        if let Some(log) = logs.get(number) {
            progress.suspend(|| chosen.write(log, &game.recording()).map(told))?;
        }
        if let Some(title) = titles.get(number) {
            page.add(&[(title.clone(), account)], &[]);
        }
    }
    progress.finish_and_clear();

    if options.game.json {
        print_json(&json::play(entries, &score, errors))?;
    } else {
        print(&view::plain(&scores::totals(&score, errors), ""))?;
    }
    write_page(page_file.as_ref(), &page)?;
    Ok(ExitCode::from(if errors > 0 { BAD_INPUT } else { u8::from(score.lost > 0) }))
}

fn text(found: &Found, account: Account, shows: bool) -> String {
    let game = account.game;
    let pictures = if shows { view::pictures(game) } else { String::new() };
    let (name, summary) = (files::name(&found.path), words::summary(game));
    let notes = view::plain(&account.notes(), "  ");
    format!(
        "{pictures}{name}: {summary}; slowest turn {}\n{notes}",
        Timing::of(game).slowest_of_all()
    )
}
