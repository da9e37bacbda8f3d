//! `crusade generate`

use super::console::{print, tell, told};
use super::options::RecipeOptions;
use crate::files;
use crate::text::count;
use anyhow::Result;
use clap::{Args, value_parser};
use indicatif::ProgressBar;
use std::path::{Path, PathBuf};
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

pub fn run(options: &Options) -> Result<ExitCode> {
    let recipe = options.recipe.get()?;
    let stem = options.recipe.like.as_deref().and_then(Path::file_stem);
    let prefix = stem.map_or(String::new(), |stem| format!("like-{}-", stem.display()));
    let wanted = options.count as usize;
    let progress = ProgressBar::new(options.count.into());
    let mut written = 0;
    for level in progress.wrap_iter(recipe.distinct(wanted)) {
        let (number, text) = match options.recipe.naming_the_file(level) {
            Ok(level) => level,
            Err(shortage) if written == 0 => return Err(shortage),
            Err(shortage) => {
                let warning = format!("warning: fewer than {wanted} levels: {shortage:#}");
                progress.suspend(|| tell(&warning));
                break;
            }
        };
        // The folder is made only now, so that a run without any level leaves none behind.
        if written == 0 {
            files::create_folder(&options.folder)?;
        }
        let path = options.folder.join(prefix.clone() + &recipe.file_name(number));
        told(files::save_level(&path, &text)?);
        written += 1;
    }
    progress.finish_and_clear();
    print(&format!("Wrote {} to {}\n", count(written, "level"), files::name(&options.folder)))?;
    Ok(ExitCode::SUCCESS)
}
