//! `crusade check`

use super::console::{check_answers, print, print_json, told, write_page};
use super::options::{JobsOption, LimitOptions, play_with, quoted};
use crate::files::{self, Output, Product};
use crate::game::Episode;
use crate::lab::{Attempt, Examiner, Lesson, lessons};
use crate::referee::Level;
use crate::text::{comments, count};
use crate::view::terminal::lessons::{failure, heading, line};
use crate::view::{Page, json, scores};
use anyhow::{Context, Result};
use clap::Args;
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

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
    let (mut examiner, mut attempts, mut stage) = (Examiner::of(&play), Vec::new(), None);
    for lesson in wanted {
        if stage.replace(lesson.stage) != Some(lesson.stage) {
            say(heading(lesson.stage))?;
        }
        let attempt = examiner.attempt(lesson)?;
        say(&line(&attempt, all))?;
        options.save.as_deref().map(|folder| save_lost(&attempt, folder)).transpose()?;
        attempts.push(attempt);
        if !options.all && !attempts.iter().all(Attempt::is_passed) {
            break;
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
    for (number, (label, account)) in
        (1..).zip(attempt.games()).filter(|(_, (_, it))| !it.game.is_won())
    {
        let text = comments([format!("Lesson {name}: {rule}"), format!("This level: {label}")]);
        let path = folder.join(format!("{name}-{number:02}.txt"));
        told(files::save_level(&path, &(text + &account.level.to_string()))?);
    }
    Ok(())
}

/// Only the first failure is explained, as later ones may have the same cause.
fn conclusion(options: &Options, attempts: &[Attempt], all: &[Lesson]) -> String {
    let failed = attempts.iter().filter(|attempt| !attempt.is_passed()).collect_vec();
    let Some(first) = failed.first() else {
        return match options.lesson {
            Some(_) => "\nPassed. Leave out --lesson to play them all.\n".to_owned(),
            None => format!(
                "\nPassed all {}. `crusade hunt` looks for other levels that a bot loses.\n",
                count(all.len(), "lesson")
            ),
        };
    };
    let name = &first.lesson.name;
    let remaining =
        count(all.iter().skip_while(|lesson| lesson.name != *name).count() - 1, "lesson");
    let others = match failed.len() - 1 {
        0 => String::new(),
        more => format!(
            " Your bot failed {more} of those too, perhaps for the same reason, so fix this one first."
        ),
    };
    format!(
        "{}docs/lessons.md#{name} teaches this lesson. To play it again:\n  \
         crusade check --bot {}{} --lesson {name}\nStill to come after it: {remaining}.{others}\n",
        failure(first),
        quoted(&options.bot),
        options.limits.arguments(),
    )
}
