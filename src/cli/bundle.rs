//! `crusade bundle`

use super::options::EpisodeOption;
use super::{files, print, tell};
use crate::bundle::{LIMIT, NO_COMMENTS, bundle};
use anyhow::Result;
use clap::Args;
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    episode: EpisodeOption,
    /// Write to this file instead of stdout
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let text = bundle(options.episode.get())?;
    match &options.output {
        Some(path) => files::write(path, &text)?,
        None => print(&text)?,
    }
    let name = options.output.as_deref().map_or("bundle".into(), files::name);
    let size = text.chars().count();
    tell(&format!("{name}: {size} of the {LIMIT} characters that CodinGame allows"));
    if text.contains(NO_COMMENTS) {
        tell(NO_COMMENTS);
    }
    Ok(ExitCode::SUCCESS)
}
