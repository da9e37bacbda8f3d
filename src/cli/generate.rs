//! `crusade generate`

use super::options::RecipeOptions;
use super::{chosen, files, print, tell};
use crate::lab::{Recipe, in_order};
use crate::text::count;
use anyhow::{Result, anyhow};
use clap::{Args, value_parser};
use indicatif::ProgressBar;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::process::ExitCode;

/// The most levels that one command makes.
pub const MAX_COUNT: i64 = 1_000_000;
/// A level has no more variants once so many tries in a row repeat one.
const MOST_REPEATS: usize = 300;
/// The same for tries that give none, each of which is thousands of drafts.
const MOST_FAILURES: usize = 5;

#[derive(Args)]
pub struct Options {
    /// The folder to write to
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[command(flatten)]
    recipe: RecipeOptions,
    /// How many levels to write
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..=MAX_COUNT))]
    count: u32,
}

/// It tells the recipe, so that one series does not replace another in the same folder.
pub fn file_name(recipe: &Recipe, number: usize) -> String {
    let kind = recipe.kind.map_or(String::new(), |kind| format!("{kind:?}-").to_lowercase());
    format!("{kind}seed{}-{number:04}.txt", recipe.seed)
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let recipe = options.recipe.get()?;
    let like = options.recipe.like.as_deref();
    let stem = like
        .and_then(|like| like.file_stem())
        .map(|stem| format!("like-{}-", stem.to_string_lossy()));
    let path = |number| {
        options.folder.join(stem.clone().unwrap_or_default() + &file_name(&recipe, number))
    };
    let wanted = options.count as usize;
    let progress = ProgressBar::new(options.count.into());
    let (mut written, hasher) = (HashSet::new(), RandomState::new());
    let (mut repeats, mut failures) = (0, 0);
    // Later numbers make up for those that give nothing new.
    let make = |number| (number, recipe.level(number).map(|level| level.to_string()));
    let mut levels = in_order(0..wanted, 16, make).chain(in_order(wanted.., 2, make));
    let mut shortage = None;
    while written.len() < wanted
        && shortage.is_none()
        && let Some((number, level)) = levels.next()
    {
        match level {
            Ok(text) if written.insert(hasher.hash_one(&text)) => {
                // Only now, so that a recipe that gives nothing leaves no folder.
                if written.len() == 1 {
                    files::create_folder(&options.folder)?;
                }
                chosen::write_once(&path(number), &text)?;
                progress.inc(1);
                (repeats, failures) = (0, 0);
            }
            Ok(_) => {
                repeats += 1;
                shortage = (repeats == MOST_REPEATS)
                    .then(|| anyhow!("no more distinct variants were found"));
            }
            Err(obstacle) => {
                failures += 1;
                shortage = (failures == MOST_FAILURES).then_some(obstacle);
            }
        }
    }
    progress.finish_and_clear();
    if let Err(shortage) = options.recipe.naming_the_file(shortage.map_or(Ok(()), Err)) {
        if written.is_empty() {
            return Err(shortage);
        }
        tell(&format!("warning: fewer than {wanted} levels: {shortage:#}"));
    }
    print(&format!(
        "Wrote {} to {}\n",
        count(written.len(), "level"),
        files::name(&options.folder)
    ))?;
    Ok(ExitCode::SUCCESS)
}
