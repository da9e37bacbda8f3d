//! `crusade compare`

use super::console::{BAD_INPUT, check_answers, print, print_json, report, told, warn, write_page};
use super::generate::MAX_COUNT;
use super::options::{JobsOption, LimitOptions, play_with};
use crate::explain::Account;
use crate::files::{self, Found, Output, Product, levels_at, output_paths, titles};
use crate::game::Episode;
use crate::lab::{Comparison, Pair, Recipe, play_pairs};
use crate::referee::Level;
use crate::text::comments;
use crate::view::{self, LETTERS, MOST_SHOWN, Page, json, scores};
use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use indicatif::ProgressBar;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const DEFAULT_COUNT: usize = 900;

#[derive(Args)]
pub struct Options {
    /// Level files, or folders with *.txt levels under them [default: generated levels]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The shell command that starts bot A. Give it a second time for bot B, which is otherwise our bot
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
    /// Write an animated replay of both bots on levels that only one of them wins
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
    let levels = Levels::of(options);
    let (numbers, paths) = (0..levels.count, || levels.found.iter().map(|level| &*level.path));
    let copies = numbers.clone().filter_map(|number| levels.copy(number));
    files::check_clashes(paths(), copies.chain(options.html.clone()).chain(options.save.clone()))?;

    let page_file = Output::prepare(options.html.as_deref(), Product::Page)?;
    let referee = options.limits.referee(Episode::TwoOrThree);
    let [a, b] = commands.map(|command| move |level: &Level| play_with(command, referee, level));
    for (command, bot) in options.bot.iter().zip([&a, &b]) {
        check_answers(command, bot)?;
    }
    options.save.as_deref().map(files::create_folder).transpose()?;

    let progress = ProgressBar::new(levels.count as u64);
    let (mut comparison, mut page, mut sample) = (Comparison::default(), Page::default(), None);
    let mut errors = Vec::new();
    let pairs = play_pairs(numbers, |&number| levels.read(number, &progress), [&a, &b]);
    for (number, pair) in progress.wrap_iter(pairs) {
        let [name, title] = levels.name_and_title(number);
        let pair = match pair {
            Ok(pair) => pair,
            Err(error) => {
                errors.push(json::bad_file(&name, &error));
                progress.suspend(|| report(&error.context(name)));
                continue;
            }
        };
        comparison.add(name, &pair);
        let Some(winner) = pair.only_winner() else {
            sample.get_or_insert((title, pair));
            continue;
        };
        if let Some(path) = levels.copy(number) {
            progress.suspend(|| {
                files::save_level(&path, &level_file(&pair, winner, commands)).map(told)
            })?;
        }
        if options.html.is_some() && comparison.won_alone[winner].len() <= MOST_SHOWN {
            add_to_page(&mut page, &title, pair);
        }
    }
    progress.finish_and_clear();
    ensure!(comparison.levels() > 0, "no level could be played, so there is no verdict");

    if options.json {
        print_json(&json::compare(&comparison, commands, &errors))?;
    } else {
        let notes = scores::for_terminal(&comparison, commands, options.save.is_some());
        print(&view::plain(&notes, ""))?;
    }
    if let Some(file) = page_file {
        if let Some((title, pair)) = sample.filter(|_| page.is_empty()) {
            add_to_page(&mut page, &title, pair);
        }
        page.overview = scores::for_page(&comparison, commands);
        write_page(&file, &page)?;
    }
    Ok(ExitCode::from(if errors.is_empty() { 0 } else { BAD_INPUT }))
}

/// The levels to play, by number: the files that are named, or else generated ones.
struct Levels<'a> {
    count: usize,
    recipe: Recipe,
    found: Vec<Found>,
    titles: Vec<String>,
    save: Option<&'a Path>,
    copies: Vec<PathBuf>,
}

impl Levels<'_> {
    fn of(options: &Options) -> Levels<'_> {
        let (found, save) = (levels_at(&options.paths), options.save.as_deref());
        let wanted = options.count.map(|wanted| wanted as usize);
        let count = match found.len() {
            0 => wanted.unwrap_or(DEFAULT_COUNT),
            all => all.min(wanted.unwrap_or(all)),
        };
        let copies = save.map(|folder| output_paths(&found, folder, "txt")).unwrap_or_default();
        let recipe = Recipe { seed: options.seed, ..Recipe::default() };
        Levels { count, recipe, titles: titles(&found), found, save, copies }
    }

    fn read(&self, number: usize, progress: &ProgressBar) -> Result<Level> {
        let Some(file) = self.found.get(number) else { return self.recipe.level(number) };
        let (level, warnings) = file.read_level(Episode::TwoOrThree)?;
        progress.suspend(|| warn(&file.path, &warnings));
        Ok(level)
    }

    fn name_and_title(&self, number: usize) -> [String; 2] {
        match self.found.get(number) {
            Some(file) => [files::name(&file.path), self.titles[number].clone()],
            None => [(); 2].map(|()| self.recipe.file_name(number)),
        }
    }

    /// Where the level is saved if only one bot wins it.
    fn copy(&self, number: usize) -> Option<PathBuf> {
        let generated = || Some(self.save?.join(self.recipe.file_name(number)));
        self.copies.get(number).cloned().or_else(generated)
    }
}

fn add_to_page(page: &mut Page, title: &str, mut pair: Pair) {
    pair.accounts.iter_mut().for_each(Account::explain_moves);
    page.add_pair(title, &pair);
}

/// The level, under a comment that says who won it.
fn level_file(pair: &Pair, winner: usize, commands: [Option<&str>; 2]) -> String {
    let bot = |bot: usize| {
        let (command, summary) =
            (commands[bot].unwrap_or("our bot"), pair.accounts[bot].game.summary());
        format!("{}: {command}: {summary}", LETTERS[bot])
    };
    comments([
        format!("In a comparison, only bot {} won this level.", LETTERS[winner]),
        bot(0),
        bot(1),
    ]) + &pair.accounts[0].level.to_string()
}
