//! `crusade hunt`

use super::console::{check_answers, print, told, write_page};
use super::interrupt;
use super::options::{JobsOption, LimitOptions, RecipeOptions, play_with};
use super::suggest::{FAULT_COMMENT, Suggester};
use crate::files::{self, Output, Product};
use crate::game::Episode;
use crate::lab::{Find, Hunt, Watcher};
use crate::referee::{Level, Referee};
use crate::text::{comments, count};
use crate::view::{self, Note, Page, finds, scores};
use anyhow::Result;
use clap::{ArgGroup, Args};
use indicatif::{ProgressBar, ProgressStyle};
use itertools::{Itertools, iproduct};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

#[derive(Args)]
#[command(group = ArgGroup::new("where").args(["output", "save"]).required(true).multiple(true))]
pub struct Options {
    /// The shell command that starts your bot, such as "python bot.py"
    #[arg(long, value_name = "COMMAND")]
    bot: String,
    /// Save one level in this file, for the most important fault that is found
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Search for the whole time, and save a level for each fault in this folder
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    #[command(flatten)]
    recipe: RecipeOptions,
    /// How many seconds to search. Making the levels smaller may then take as long again
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..))]
    seconds: u32,
    /// Write an animated replay of your bot and ours on each level that is found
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
        self.set_message(format!("shrinking a level of {}", finds::size(find)));
    }

    fn wants_to_stop(&self) -> bool {
        interrupt::has_come()
    }
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let outputs = [&options.html, &options.output, &options.save].into_iter().flatten();
    files::check_clashes(options.recipe.like.as_deref(), outputs)?;
    let time = Duration::from_secs(options.seconds.into());
    let hunt = Hunt { recipe: options.recipe.get()?, time, finds_all: options.save.is_some() };
    let (bot, referee) = (Some(&*options.bot), options.limits.referee(Episode::TwoOrThree));
    let suspect = |level: &Level| play_with(bot, referee, level);
    let page_file = Output::prepare(options.html.as_deref(), Product::Page)?;
    let find_file = Output::prepare(options.output.as_deref(), Product::Level)?;
    // After Ctrl-C, the hunt goes on to report that it found nothing.
    let answers = check_answers(&options.bot, &interrupt::until_it_comes(&suspect));
    if !interrupt::has_come() {
        answers?;
    }
    options.save.as_deref().map(files::create_folder).transpose()?;

    let style = ProgressStyle::with_template("{spinner} {elapsed}, {pos} games: {msg}")?;
    let progress = ProgressBar::new_spinner().with_style(style).with_message("searching");
    let by_any_rules = |level: &Level, rules| play_with(bot, Referee { rules, ..referee }, level);
    let report = hunt.run(&by_any_rules, &progress);
    progress.finish_and_clear();
    let mut report = options.recipe.naming_the_file(report)?;

    let like = report.like.zip(options.recipe.like.as_deref());
    let like = like.map(|(like, path)| finds::like(like, &files::bare_name(path)));
    let not_counted = scores::not_counted(&report.losses, report.levels);
    let remarks = like.into_iter().chain(not_counted).map(Note::new).collect_vec();
    print(&view::plain(&remarks, ""))?;
    let Some(first) = report.finds.first() else {
        print(&format!(
            "Found no level that the bot loses and ours wins, among the {} tried.\n",
            count(report.levels, "level")
        ))?;
        page_file.iter().chain(&find_file).for_each(|file| drop(told(file.left_alone())));
        return Ok(ExitCode::from(if interrupt::has_come() { interrupt::EXIT_CODE } else { 0 }));
    };

    // If one output cannot be written, the other still keeps the find.
    let written = find_file.map(|file| file.write(&level_file(options, first)).map(told));
    let save = |folder: &PathBuf, find: &Find| {
        let name = find.fault.slug() + if find.is_random { "-at-random.txt" } else { ".txt" };
        files::save_level(&folder.join(name), &level_file(options, find)).map(told)
    };
    let pairs = iproduct!(&options.save, &report.finds);
    let saved: Vec<_> = pairs.map(|(folder, find)| save(folder, find)).try_collect()?;
    written.transpose()?;
    // With both `-o` and `--save` the first find has two files, and we name that of `-o`.
    let paths = options.output.iter().chain(saved.iter().skip(options.output.iter().len()));
    print(&view::terminal::hunt(&report, &paths.map(|path| files::name(path)).collect_vec()))?;
    if let Some(file) = page_file {
        report.finds.iter_mut().for_each(|find| find.ours.explain_moves());
        let names = saved.iter().map(|path| files::bare_name(path)).collect_vec();
        write_page(&file, &Page::of_hunt(&options.bot, &report, &names, remarks))?;
    }
    Ok(ExitCode::from(1))
}

/// The level, under a comment that says what it shows.
fn level_file(options: &Options, find: &Find) -> String {
    let Options { bot, recipe, seconds, limits, save, jobs, .. } = options;
    let output = if save.is_some() { "--save faults" } else { "-o find.txt" };
    let arguments = format!("--seconds {seconds}{} {output}", recipe.arguments());
    let again = Suggester { bot, limits, jobs }.forms("To find it again", "hunt", &arguments);
    let again = again.into_iter().map(|(purpose, command)| format!("{purpose}: {command}"));
    let fault = format!("{FAULT_COMMENT}{}.", finds::fault(&find.fault));
    comments([fault].into_iter().chain(finds::caveats(find)).chain(again))
        + &find.level().to_string()
}
