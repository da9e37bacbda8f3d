//! `crusade hunt`

use super::chosen::{Chosen, comments};
use super::options::{JobsOption, LimitOptions, RecipeOptions, quoted};
use super::{check_answers, clashes, files, interrupt, print};
use crate::game::Episode;
use crate::lab::{Contestant, Fault, Find, Hunt, Report, Watcher};
use crate::referee::Level;
use crate::replay::Advice;
use crate::text::{count, printable};
use crate::view::{self, Account, Note, Page, finds, scores, words};
use anyhow::Result;
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

#[derive(Args)]
pub struct Options {
    /// The shell command that starts the bot to break
    #[arg(long, value_name = "COMMAND")]
    bot: String,
    /// Save the level whose fault matters most
    #[arg(short, long, value_name = "FILE", required_unless_present = "save")]
    output: Option<PathBuf>,
    /// Search for the whole time, and save a level for each fault in this folder
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    #[command(flatten)]
    recipe: RecipeOptions,
    /// How long to search. Shrinking a find may take as long again
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..))]
    seconds: u32,
    /// Write a page with both bots' games of each level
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
    let outputs = || options.html.iter().chain(&options.output);
    clashes::check(options.recipe.like.as_deref(), [&options.bot], outputs().chain(&options.save))?;
    let mut hunt = Hunt::new(options.recipe.get()?, Duration::from_secs(options.seconds.into()));
    hunt.finds_all = options.save.is_some();
    let suspect = options.limits.contestant(Some(&options.bot), Episode::TwoOrThree);
    outputs().try_for_each(|path| files::prepare(path))?;
    interrupt::handle(true);
    let answers = check_answers(&options.bot, &suspect);
    if !interrupt::has_come() {
        answers?;
    }
    options.save.as_deref().map(files::create_folder).transpose()?;

    let style = ProgressStyle::with_template("{spinner} {elapsed}, {pos} games: {msg}")?;
    let progress = ProgressBar::new_spinner().with_style(style).with_message("searching");
    let by_any_rules =
        options.limits.contestant_by_any_rules(Some(&options.bot), Episode::TwoOrThree);
    let report = hunt.run_with_rules(&by_any_rules, &progress);
    progress.finish_and_clear();
    let report = options.recipe.naming_the_file(report)?;

    let like = report.like.zip(options.recipe.like.as_deref());
    let like =
        like.map(|(like, path)| finds::like(like, &files::name(files::short_path(path, path))));
    let remarks = Vec::from_iter(
        like.into_iter().chain(scores::not_counted(&report.losses, report.levels)).map(Note::new),
    );
    print(&view::text(&remarks, ""))?;
    let Some(first) = report.finds.first() else {
        print(&format!(
            "Found no level that the bot loses and ours wins, in {}.\n",
            count(report.games, "game")
        ))?;
        return Ok(ExitCode::from(if interrupt::has_come() { interrupt::EXIT_CODE } else { 0 }));
    };

    if let Some(path) = &options.output {
        files::write(path, &level_file(options, first, &report))?;
    }
    let saved = match &options.save {
        Some(folder) => save_all(options, folder, &report, &suspect)?,
        None => Vec::new(),
    };
    let first_path = options.output.as_ref().unwrap_or_else(|| &saved[0]);
    print(&account(first, &report, first_path))?;
    print(&list(&report, &saved))?;
    if let Some(path) = &options.html {
        files::write(path, &page(options, &report, &saved, remarks).html())?;
    }
    Ok(ExitCode::from(1))
}

/// The level, under a comment that says what it shows.
fn level_file(options: &Options, find: &Find, report: &Report) -> String {
    let Options { bot, recipe, seconds, limits, save, .. } = options;
    let (how_often, output) = match save {
        Some(_) => (format!("; {}", finds::how_often(find, report)), "--save faults"),
        None => (String::new(), "-o find.txt"),
    };
    let (bot, recipe, limits) = (quoted(bot), recipe.arguments(), limits.arguments());
    let again = format!(
        "To find it again: crusade hunt --bot {bot}{recipe} --seconds {seconds}{limits} {output}"
    );
    let fault = format!("Fault: {}{how_often}.", find.fault);
    comments([fault].into_iter().chain(finds::caveats(find, report)).chain([again]))
        + &find.level.to_string()
}

/// Returns each find's file.
fn save_all(
    options: &Options,
    folder: &Path,
    report: &Report,
    suspect: Contestant,
) -> Result<Vec<PathBuf>> {
    let mut chosen = Chosen::beside(
        [&options.recipe.like, &options.output, &options.html].into_iter().flatten(),
    );
    let save = |find: &Find| {
        // The folder is a regression suite, so the level of a fault that was mended stays.
        let shows_same_fault = |text: &str| {
            let game = text.parse::<Level>().ok().and_then(|level| suspect(&level).ok());
            game.and_then(|game| Fault::of(&game)).is_some_and(|fault| fault == find.fault)
        };
        let name =
            format!("{}{}.txt", find.fault.slug(), if find.is_random { "-at-random" } else { "" });
        let is_outdated = |old: &str| find.is_random || shows_same_fault(old);
        chosen.write_over(&folder.join(name), &level_file(options, find, report), is_outdated)
    };
    report.finds.iter().map(save).collect()
}

/// The find that matters most, drawn and explained.
fn account(find: &Find, report: &Report, path: &Path) -> String {
    let mut notes = vec![Note::new(format!("Your bot {}.", words::summary(&find.theirs)))];
    notes.extend(
        Account::new(&find.theirs, &find.level, Advice::of(&find.theirs, &find.level).as_ref())
            .notes(),
    );
    notes.push(finds::our_win(find));
    format!(
        "Found a level of {} in {}, and saved it as {}.\nThe fault: {}.\n{}\n{}\n{}",
        finds::size(find),
        count(report.games, "game"),
        files::name(path),
        printable(&find.fault.to_string()),
        String::from_iter(finds::caveats(find, report).iter().map(|caveat| format!("{caveat}\n"))),
        view::opening(&find.level),
        view::text(&notes, "")
    )
}

/// Each fault and its file, or else how to get those.
fn list(report: &Report, saved: &[PathBuf]) -> String {
    let faults = count(report.finds.len(), "fault");
    if saved.is_empty() {
        let hint = format!("\nThe hunt saw {faults}. --save DIR keeps a level for each.\n");
        return if report.finds.len() > 1 { hint } else { String::new() };
    }
    let entry = |(find, path): (&Find, &PathBuf)| {
        let heading = format!(
            "{}: {}; {}",
            files::name(path),
            finds::size(find),
            finds::how_often(find, report)
        );
        let doubt =
            find.is_doubtful.then_some("doubtful: it may depend on a rule that is not settled");
        let chance = find.is_random.then_some("at random: the bot does not lose it every time");
        Note::with(
            heading,
            [&find.fault.to_string()[..]].into_iter().chain(doubt).chain(chance).map(Note::new),
        )
    };
    let entries = Vec::from_iter(report.finds.iter().zip(saved).map(entry));
    format!(
        "\nSaved {faults}, beginning with the one that matters most:\n{}",
        view::text(&entries, "  ")
    )
}

/// Both bots' games of each level that was kept.
fn page(options: &Options, report: &Report, saved: &[PathBuf], remarks: Vec<Note>) -> Page {
    let mut page = Page::default();
    let shown = &report.finds[..saved.len().max(1)];
    page.overview.push(Note::new(format!(
        "A hunt played {} with your bot ({}), looking for small levels that it loses and our bot \
         wins. This page has a level for {}.",
        count(report.games, "game"),
        options.bot,
        if shown.len() > 1 {
            format!("each of the {} faults that it found", shown.len())
        } else {
            "the fault that matters most".to_owned()
        },
    )));
    page.overview.extend(remarks);
    for (number, find @ Find { level, theirs, ours, .. }) in shown.iter().enumerate() {
        let file = saved
            .get(number)
            .map(|path| format!(": {}", files::name(files::short_path(path, path))));
        let title = |bot: &str| format!("{bot}{}", file.as_deref().unwrap_or_default());
        let fault =
            format!("Your bot's fault: {}; {}.", find.fault, finds::how_often(find, report));
        let advice = Advice::of(theirs, level);
        let games = [
            (title("Your bot"), Account::new(theirs, level, advice.as_ref())),
            (title("Our bot"), Account::new(ours, level, None)),
        ];
        page.add(&games, &[Note::with(fault, finds::caveats(find, report))]);
    }
    page
}
