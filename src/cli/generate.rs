//! `crusade generate`

use super::options::RecipeOptions;
use super::{clashes, files, print};
use crate::lab::{Recipe, in_order};
use crate::text::count;
use anyhow::Result;
use clap::{Args, value_parser};
use indicatif::ProgressBar;
use std::path::PathBuf;
use std::process::ExitCode;

/// The most levels that one command makes.
pub const MAX_COUNT: i64 = 1_000_000;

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
    let numbers = 0..options.count as usize;
    if like.is_some() {
        clashes::check(like, [], numbers.clone().map(path).filter(|path| path.exists()))?;
    }
    files::create_folder(&options.folder)?;

    let progress = ProgressBar::new(options.count.into());
    let write = |number| files::write(&path(number), &recipe.level(number)?.to_string());
    in_order(numbers, 64, write).try_for_each(|written| written.map(|()| progress.inc(1)))?;
    progress.finish_and_clear();
    print(&format!(
        "Wrote {} to {}\n",
        count(options.count as usize, "level"),
        files::name(&options.folder)
    ))?;
    Ok(ExitCode::SUCCESS)
}
