//! `crusade compare`

use super::generate::{MAX_COUNT, file_name};
use super::options::{JobsOption, LimitOptions};
use super::{BAD_INPUT, check_answers, clashes, files, print, print_json, report, warn};
use crate::game::Episode;
use crate::lab::{Comparison, Pair, Recipe, play_pairs};
use crate::replay::Advice;
use crate::text::{count, printable};
use crate::view::json::{self, BadFile};
use crate::view::{Page, words};
use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use indicatif::ProgressBar;
use std::path::PathBuf;
use std::process::ExitCode;

const DEFAULT_COUNT: usize = 900;
const LETTERS: [&str; 2] = ["A", "B"];
/// How many of the levels that one bot wins alone are named in the terminal, and shown on the page.
const MOST_SHOWN: usize = 10;

#[derive(Args)]
pub struct Options {
    /// Level files, or folders with *.txt levels under them [default: generated levels]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The shell command of bot A, and again for bot B. Without a second, B is our bot
    #[arg(long, required = true, value_name = "COMMAND")]
    bot: Vec<String>,
    /// How many levels to play [default: 900 generated ones, or all that are named]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=MAX_COUNT))]
    count: Option<u32>,
    /// The seed of the generated levels, as for `generate`
    #[arg(long, value_name = "N", default_value_t = 0, conflicts_with = "paths")]
    seed: u64,
    /// Save the levels that only one bot wins in this folder
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Write a page with both bots' games of such levels
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: LimitOptions,
    #[command(flatten)]
    pub jobs: JobsOption,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    ensure!(options.bot.len() <= 2, "give --bot once or twice");
    let commands = [0, 1].map(|bot| options.bot.get(bot).map(String::as_str));
    let recipe = Recipe { seed: options.seed, ..Recipe::default() };
    let found = files::levels_at(&options.paths);
    let wanted = options.count.map(|count| count as usize);
    let total = if found.is_empty() {
        wanted.unwrap_or(DEFAULT_COUNT)
    } else {
        found.len().min(wanted.unwrap_or(usize::MAX))
    };

    let copies = options
        .save
        .as_ref()
        .map(|folder| files::namesakes(&found, folder, "txt"))
        .unwrap_or_default();
    let copy = |number: usize| {
        copies
            .get(number)
            .cloned()
            .or_else(|| Some(options.save.as_ref()?.join(file_name(&recipe, number))))
    };
    let outputs =
        (0..total).filter_map(copy).chain(options.html.clone()).chain(options.save.clone());
    clashes::check(found.iter().map(|level| &*level.path), &options.bot, outputs)?;

    let [a, b] = commands.map(|command| options.limits.contestant(command, Episode::TwoOrThree));
    for (command, bot) in options.bot.iter().zip([&a, &b]) {
        check_answers(command, bot)?;
    }
    options.save.as_deref().map(files::create_folder).transpose()?;
    options.html.as_deref().map(files::prepare).transpose()?;

    let progress = ProgressBar::new(total as u64);
    let level = |&number: &usize| match found.get(number) {
        Some(file) => file.read_level(Episode::TwoOrThree).map(|(level, warnings)| {
            progress.suspend(|| warn(&file.path, &warnings));
            level
        }),
        None => recipe.level(number),
    };
    let (mut comparison, mut page, mut first) = (Comparison::default(), Page::default(), None);
    let (mut won_alone, mut errors) = ([Vec::new(), Vec::new()], Vec::new());
    for (number, pair) in progress.wrap_iter(play_pairs(0..total, level, [&a, &b])) {
        let named =
            found.get(number).map(|file| [&file.path, &file.short].map(|path| files::name(path)));
        let [name, title] = named.unwrap_or_else(|| [(); 2].map(|()| file_name(&recipe, number)));
        let pair = match pair {
            Ok(pair) => pair,
            Err(error) => {
                errors.push(BadFile { file: name.clone(), error: format!("{error:#}") });
                progress.suspend(|| report(&error.context(name)));
                continue;
            }
        };
        comparison.add(&pair);
        let Some(winner) = pair.only_winner() else {
            first.get_or_insert((title, pair));
            continue;
        };
        won_alone[winner].push(name);
        copy(number).map(|path| files::write(&path, &pair.level.to_string())).transpose()?;
        if options.html.is_some() && won_alone[winner].len() <= MOST_SHOWN {
            exhibit(&mut page, &title, &pair);
        }
    }
    progress.finish_and_clear();

    if options.json {
        print_json(&json::Compare::new(&comparison, commands, &won_alone, &errors))?;
    } else {
        print(&text(&comparison, commands, &won_alone, options.save.is_some()))?;
    }
    if let Some(path) = &options.html {
        if let Some((title, pair)) = first.filter(|_| page.is_empty()) {
            exhibit(&mut page, &title, &pair);
        }
        (!page.is_empty()).then(|| files::write(path, &page.html())).transpose()?;
    }
    Ok(ExitCode::from(if errors.is_empty() { 0 } else { BAD_INPUT }))
}

fn exhibit(page: &mut Page, title: &str, pair: &Pair) {
    for (letter, game) in LETTERS.iter().zip(&pair.games) {
        page.add(&format!("{letter}: {title}"), game, Advice::of(game, &pair.level).as_ref());
    }
}

fn text(
    comparison: &Comparison,
    commands: [Option<&str>; 2],
    won_alone: &[Vec<String>; 2],
    is_saved: bool,
) -> String {
    let mut text = String::new();
    for (bot, score) in comparison.scores.iter().enumerate() {
        let (letter, command) = (LETTERS[bot], printable(commands[bot].unwrap_or("our bot")));
        let levels = count(comparison.levels(), "level");
        text += &format!(
            "{letter}: {command}\n  won {} of {levels}; {}\n",
            score.won,
            words::timing(&score.timing)
        );
        let names = &won_alone[bot];
        if !names.is_empty() {
            let more = if names.len() > MOST_SHOWN { ", ..." } else { "" };
            let shown = names[..names.len().min(MOST_SHOWN)].join(", ");
            text += &format!("  alone won {}: {shown}{more}\n", names.len());
        }
    }
    if !is_saved && won_alone.iter().any(|names| !names.is_empty()) {
        text += "--save DIR keeps the levels that only one bot won.\n";
    }
    text + &words::verdict(comparison) + "\n"
}
