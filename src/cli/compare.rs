//! `crusade compare`

use super::chosen::{Chosen, comments};
use super::generate::{MAX_COUNT, file_name};
use super::levels::{levels_at, namesakes, titles};
use super::options::{JobsOption, LimitOptions};
use super::{BAD_INPUT, check_answers, clashes, files, print, print_json, report, tell, warn};
use crate::game::Episode;
use crate::lab::{Comparison, Pair, Recipe, play_pairs};
use crate::replay::Advice;
use crate::text::count;
use crate::view::json::{self, BadFile};
use crate::view::scores::{self, LETTERS, MOST_SHOWN};
use crate::view::{self, Account, Note, Page};
use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use indicatif::ProgressBar;
use std::path::PathBuf;
use std::process::ExitCode;

const DEFAULT_COUNT: usize = 900;
/// How a saved level's first line begins.
const SAVED: &str = "In a comparison, only bot";
/// The folder, within that of `--save`, for the levels of earlier comparisons.
const EARLIER: &str = "earlier";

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
    let found = levels_at(&options.paths);
    let wanted = options.count.map(|count| count as usize);
    let total = if found.is_empty() {
        wanted.unwrap_or(DEFAULT_COUNT)
    } else {
        found.len().min(wanted.unwrap_or(usize::MAX))
    };

    let copies =
        options.save.as_ref().map(|folder| namesakes(&found, folder, "txt")).unwrap_or_default();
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
    let titles = titles(&found);
    let mut chosen = Chosen::beside(found.iter().map(|level| &level.path).chain(&options.html));
    for (number, pair) in progress.wrap_iter(play_pairs(0..total, level, [&a, &b])) {
        let named = found.get(number).map(|file| [files::name(&file.path), titles[number].clone()]);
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
        if let Some(path) = copy(number) {
            progress.suspend(|| chosen.write(&path, &level_file(&pair, winner, commands)))?;
        }
        if options.html.is_some() && won_alone[winner].len() <= MOST_SHOWN {
            exhibit(&mut page, &title, &pair);
        }
    }
    progress.finish_and_clear();
    if let Some(folder) = &options.save {
        let aside = folder.join(EARLIER);
        let moved =
            chosen.set_aside(folder, &aside, |text| text.starts_with(&format!("# {SAVED}")))?;
        if moved > 0 {
            tell(&format!(
                "note: moved {} of an earlier comparison to {}",
                count(moved, "level"),
                files::name(&aside)
            ));
        }
    }

    if options.json {
        print_json(&json::Compare::new(&comparison, commands, &won_alone, &errors))?;
    } else {
        let mut notes = scores::comparison(&comparison, commands, &won_alone);
        if options.save.is_none() && won_alone.iter().any(|names| !names.is_empty()) {
            notes.push(Note::new("--save DIR keeps the levels that only one bot won."));
        }
        notes.push(scores::verdict(&comparison));
        print(&view::text(&notes, ""))?;
    }
    if let Some(path) = &options.html {
        if let Some((title, pair)) = first.filter(|_| page.is_empty()) {
            exhibit(&mut page, &title, &pair);
        }
        page.overview = scores::comparison(&comparison, commands, &Default::default());
        page.overview.push(scores::verdict(&comparison));
        page.overview.extend(scores::for_page(&comparison));
        (!page.is_empty()).then(|| files::write(path, &page.html())).transpose()?;
    }
    Ok(ExitCode::from(if errors.is_empty() { 0 } else { BAD_INPUT }))
}

fn exhibit(page: &mut Page, title: &str, Pair { level, games, .. }: &Pair) {
    let advice = games.each_ref().map(|game| Advice::of(game, level));
    let game = |bot: usize| {
        (
            format!("{}: {title}", LETTERS[bot]),
            Account::new(&games[bot], level, advice[bot].as_ref()),
        )
    };
    page.add(&[game(0), game(1)], &[]);
}

/// The level, under a comment that says who won it.
fn level_file(pair: &Pair, winner: usize, commands: [Option<&str>; 2]) -> String {
    let bot = |bot: usize| {
        format!(
            "{}: {}: {}",
            LETTERS[bot],
            commands[bot].unwrap_or("our bot"),
            pair.games[bot].summary()
        )
    };
    comments([format!("{SAVED} {} won this level.", LETTERS[winner]), bot(0), bot(1)])
        + &pair.level.to_string()
}
