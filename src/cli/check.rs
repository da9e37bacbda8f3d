//! `crusade check`

use super::console::{check_answers, print, print_json, told, write_page};
use super::options::{JobsOption, LimitOptions, play_with, quoted};
use super::suggest::Suggester;
use crate::explain::Group;
use crate::files::{self, Output, Product};
use crate::game::Episode;
use crate::lab::{Attempt, Examiner, Lesson, lessons};
use crate::referee::Level;
use crate::text::{comments, count};
use crate::view::lessons::{after_passing, heading, other_failures, verdict};
use crate::view::terminal::lessons::{failure, line};
use crate::view::{Page, json, plain, scores};
use anyhow::{Context, Result};
use clap::Args;
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// A lost level of more rooms than this is hard to take in, so we say how to shrink it.
const MOST_ROOMS_AT_A_GLANCE: usize = 100;

#[derive(Args)]
pub struct Options {
    /// The shell command that starts your bot, such as "python bot.py"
    #[arg(long, value_name = "COMMAND")]
    bot: String,
    /// Play only this lesson
    #[arg(long, value_name = "NAME", conflicts_with = "all")]
    lesson: Option<String>,
    /// Go on after a lesson that is failed
    #[arg(long)]
    all: bool,
    /// Save the lost levels in this folder
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Write an animated replay, as one HTML file that works offline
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
    let all = lessons()?;
    let wanted = options.lesson.as_deref().map_or(Ok(all), |name| named(name, all))?;
    files::check_clashes([], options.html.iter().chain(&options.save))?;
    let page_file = Output::prepare(options.html.as_deref(), Product::Page)?;
    let referee = options.limits.referee(Episode::TwoOrThree);
    let play = |level: &Level| play_with(Some(&options.bot), referee, level);
    check_answers(&options.bot, &play)?;
    options.save.as_deref().map(files::create_folder).transpose()?;

    let say = |text: &str| if options.json { Ok(()) } else { print(text) };
    let (mut examiner, mut attempts) = (Examiner::of(&play), Vec::new());
    'stages: for stage in wanted.chunk_by(|a, b| a.stage == b.stage) {
        say(&format!("{}\n", heading(stage[0].stage)))?;
        for lesson in stage {
            let attempt = examiner.attempt(lesson)?;
            say(&line(&attempt, all))?;
            options.save.as_deref().map(|folder| save_lost(&attempt, folder)).transpose()?;
            attempts.push(attempt);
            if !options.all && !attempts.iter().all(Attempt::is_passed) {
                break 'stages;
            }
        }
        if options.lesson.is_none() && attempts.iter().all(Attempt::is_passed) {
            say(&format!("{}\n", after_passing(stage[0].stage)))?;
        }
    }

    let games = attempts.iter().map(|attempt| attempt.accounts.len()).sum();
    say(&scores::second_tries(&examiner.losses, games)
        .iter()
        .map(|it| format!("{it}\n"))
        .join(""))?;
    say(&conclusion(options, &attempts, all))?;
    if options.json {
        print_json(&json::check(&attempts))?;
    }
    page_file.map(|file| write_page(&file, &Page::of_check(&attempts))).transpose()?;
    Ok(ExitCode::from(u8::from(!attempts.iter().all(Attempt::is_passed))))
}

fn named<'a>(name: &str, all: &'a [Lesson]) -> Result<&'a [Lesson]> {
    let lesson = all.iter().find(|lesson| lesson.name.eq_ignore_ascii_case(name.trim()));
    let names = || all.iter().map(|lesson| &lesson.name).join(", ");
    lesson
        .map(std::slice::from_ref)
        .with_context(|| format!("no lesson is called {name}. The lessons are {}", names()))
}

fn save_lost(attempt: &Attempt, folder: &Path) -> Result<()> {
    let Lesson { name, rule, .. } = attempt.lesson;
    for (label, account) in attempt.lost() {
        let text = comments([format!("Lesson {name}: {rule}"), format!("This level: {label}")]);
        let path = folder.join(file_name(attempt.lesson, label));
        told(files::save_level(&path, &(text + &account.level.to_string()))?);
    }
    Ok(())
}

fn file_name(lesson: &Lesson, label: &str) -> String {
    let earlier = lesson.exercises.iter().take_while(|exercise| exercise.label != label).count();
    format!("{}-{:02}.txt", lesson.name, earlier + 1)
}

/// Only the first failure is explained, as later ones may have the same cause.
fn conclusion(options: &Options, attempts: &[Attempt], all: &[Lesson]) -> String {
    let Some(first) = Attempt::first_failed(attempts) else {
        let more =
            if options.lesson.is_some() { " Leave out --lesson to play them all." } else { "" };
        return format!("\n{}{more}\n", verdict(attempts));
    };
    let name = &first.lesson.name;
    let remaining = all.iter().rev().take_while(|lesson| lesson.name != *name).count();
    format!(
        "{}docs/lessons.md#{name} teaches this lesson. Still to come after it: {}.\n{}{}",
        failure(first),
        count(remaining, "lesson"),
        plain(other_failures(attempts).as_slice(), ""),
        next_steps(options, first),
    )
}

fn next_steps(Options { bot, limits, jobs, save, .. }: &Options, failed: &Attempt) -> String {
    let (suggester, lesson) =
        (Suggester { bot, limits, jobs }, format!("--lesson {}", failed.lesson.name));
    // A timeout comes of the level's size, so a smaller level would not show it.
    let large = failed.lost_by_size().next().filter(|(_, account)| {
        account.level.grid.tiles.len() > MOST_ROOMS_AT_A_GLANCE
            && account.group() != Some(Group::Timeout)
    });
    let Some((label, _)) = large else {
        return suggester.text("To play it again", "check", &lesson);
    };
    let folder = save.as_deref().unwrap_or(Path::new("lost"));
    let saving = format!("{lesson} --save {}", quoted(&folder.to_string_lossy()));
    let level = folder.join(file_name(failed.lesson, label));
    suggester.text("To play it again, and save the lost levels", "check", &saving)
        + &suggester.shrink(
            "Then, to shrink the level above to a small one that your bot still loses",
            &level,
        )
}
