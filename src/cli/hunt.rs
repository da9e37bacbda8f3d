//! `crusade hunt`

use super::options::{JobsOption, LimitOptions, RecipeOptions};
use super::{check_answers, clashes, files, interrupt, print};
use crate::game::Episode;
use crate::lab::{Find, Hunt, Report, Watcher};
use crate::replay::Advice;
use crate::text::{count, printable};
use crate::view::{self, Page, words};
use anyhow::Result;
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

#[derive(Args)]
pub struct Options {
    /// The shell command that starts the bot to break
    #[arg(long, value_name = "COMMAND")]
    bot: String,
    /// Where to save the level
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    recipe: RecipeOptions,
    /// How long to search. Shrinking a find may take as long again
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..))]
    seconds: u32,
    /// Write a page with both bots' games of the level
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitOptions,
    #[command(flatten)]
    pub jobs: JobsOption,
}

impl Watcher for ProgressBar {
    fn played(&self, games: usize) {
        self.set_position(games as u64);
    }

    fn found(&self, find: &Find) {
        self.set_message(format!("shrinking a level of {}", size(find)));
    }

    fn wants_to_stop(&self) -> bool {
        interrupt::has_come()
    }
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let outputs = || options.html.iter().chain([&options.output]);
    clashes::check(options.recipe.like.as_deref(), [&options.bot], outputs())?;
    outputs().try_for_each(|path| files::prepare(path))?;
    let hunt = Hunt::new(options.recipe.get()?, Duration::from_secs(options.seconds.into()));
    let suspect = options.limits.contestant(Some(&options.bot), Episode::TwoOrThree);
    interrupt::handle(true);
    let answers = check_answers(&options.bot, &suspect);
    if !interrupt::has_come() {
        answers?;
    }

    let style = ProgressStyle::with_template("{spinner} {elapsed}, {pos} games: {msg}")?;
    let progress = ProgressBar::new_spinner().with_style(style).with_message("searching");
    let report = hunt.run(&suspect, &progress);
    progress.finish_and_clear();
    let Report { find, games, unrepeated, .. } = report?;

    let games = count(games, "game");
    let Some(find) = find else {
        let mut text = format!("Found no level that the bot loses and ours wins, in {games}.\n");
        if unrepeated > 0 {
            text += &format!(
                "It lost {} that it did not lose every time.\n",
                count(unrepeated, "level")
            );
        }
        print(&text)?;
        return Ok(ExitCode::from(if interrupt::has_come() { interrupt::EXIT_CODE } else { 0 }));
    };
    files::write(&options.output, &find.level.to_string())?;
    let advice = Advice::of(&find.theirs, &find.level);
    let mut notes = words::game(&find.theirs, advice.as_ref());
    notes.push(words::our_win(&find));
    print(&format!(
        "Found a level of {} in {games}, and saved it as {}.\n\n{}\nYour bot {}.\n{}",
        size(&find),
        files::name(&options.output),
        view::opening(&find.level),
        printable(&find.theirs.summary()),
        words::text(&notes, "")
    ))?;
    if let Some(path) = &options.html {
        let mut page = Page::default();
        page.add("Your bot", &find.theirs, advice.as_ref());
        page.add("Our bot", &find.ours, None);
        files::write(path, &page.html())?;
    }
    Ok(ExitCode::from(1))
}

fn size(Find { level, .. }: &Find) -> String {
    let (grid, rocks) = (&level.grid, count(level.arrivals.len(), "rock"));
    format!("{} x {} rooms and {rocks}", grid.width(), grid.height())
}
