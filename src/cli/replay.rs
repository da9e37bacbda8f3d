//! `crusade replay`

use super::console::{print, print_json, told, warn, write_page};
use super::options::{GameOptions, JobsOption, play_with};
use super::suggest::Suggester;
use crate::files::{self, Output, Product};
use crate::referee::Level;
use crate::replay::{Recording, Review};
use crate::view::{Page, json, terminal};
use anyhow::{Context, Result};
use clap::Args;
use indicatif::ProgressBar;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

#[derive(Args)]
pub struct Options {
    /// Text copied from the IDE's console, a *.log recording, the JSON of a test run, or just a game's input; - for stdin
    file: PathBuf,
    #[command(flatten)]
    game: GameOptions,
    /// Save the game's level, to play it again with `crusade play`
    #[arg(long, value_name = "FILE")]
    save_level: Option<PathBuf>,
    /// Print only the game's raw input, to pipe into a bot or a debugger
    #[arg(long, conflicts_with_all = ["json", "show", "html", "bot"])]
    input: bool,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    files::check_clashes([&*options.file], options.save_level.iter().chain(&options.game.html))?;
    let page_file = Output::prepare(options.game.html.as_deref(), Product::Page)?;
    let level_file = Output::prepare(options.save_level.as_deref(), Product::Level)?;
    let name = files::name(&options.file);
    let recording = files::read(&options.file)
        .and_then(|text| text.parse::<Recording>())
        .context(name.clone())?;
    let exit_code = ExitCode::from(u8::from(!recording.agrees_with_rules()));
    if let Some(file) = level_file {
        told(file.write(&recording.game.level.to_string())?);
    }
    if options.input {
        warn(&options.file, &recording.warnings);
        print(&recording.game.raw_input())?;
        return Ok(exit_code);
    }

    let spinner = ProgressBar::new_spinner().with_message("Replaying");
    spinner.enable_steady_tick(Duration::from_millis(200));
    let (bot, episode) = (options.game.bot.as_deref(), recording.game.episode);
    let program = |level: &Level| play_with(bot, options.game.limits.referee(episode), level);
    let mut review = Review::of(recording, bot.map(|_| program));
    if options.game.shows_turns() {
        review.explain_moves();
    }
    spinner.finish_and_clear();

    if options.game.show {
        print(&terminal::pictures(review.main_game()))?;
    }
    if options.game.json {
        print_json(&json::replay(&name, &review))?;
    } else {
        print(
            &(terminal::review(&name, &review) + &next_step(options, &review).unwrap_or_default()),
        )?;
    }
    if let Some(file) = page_file {
        let title = files::bare_name(&options.file);
        write_page(&file, &Page::of_review(&title, &review))?;
    }
    Ok(exit_code)
}

/// What to do about a loss by the user's bot: the one that `--bot` starts, or else the recorded one.
fn next_step(Options { file, game, .. }: &Options, review: &Review) -> Option<String> {
    let (bot, account, remark) = match &game.bot {
        Some(bot) => (bot.as_str(), review.fresh.as_ref().ok()?, ""),
        None if review.is_of_our_bot() => return None,
        None => (
            "COMMAND",
            &review.recorded,
            "Below, write the command that starts your bot, in double quotes, in place of COMMAND.\n",
        ),
    };
    let suggester = Suggester { bot, limits: &game.limits, jobs: &JobsOption::default() };
    let is_lost = account.game.ending.is_loss() && account.game.episode.has_commands();
    let step = is_lost.then(|| suggester.after_a_loss(file, &account.level))??;
    Some(format!("\n{remark}{step}"))
}
