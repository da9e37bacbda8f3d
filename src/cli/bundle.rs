//! `crusade bundle`

use super::console::{print, tell, told};
use super::interrupt;
use super::options::EpisodeOption;
use crate::bundle::{LIMIT, bundle};
use crate::files::{self, Output, Product};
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
    let output = options.output.as_deref().filter(|path| !files::is_stdin(path));
    let file = Output::prepare(output, Product::Bundle)?;
    // rustc works in a temporary folder.
    let bundle = files::uninterrupted(|| bundle(options.episode.get()));
    if interrupt::has_come() {
        return Ok(ExitCode::from(interrupt::EXIT_CODE));
    }
    let mut bundle = bundle?;
    bundle.text = files::sealed_paste(bundle.text, LIMIT);
    match file {
        Some(file) => drop(told(file.write(&bundle.text)?)),
        None => print(&bundle.text)?,
    }
    let (name, size) = (output.map_or("bundle".into(), files::name), bundle.text.len());
    tell(&format!("{name}: {size} of the {LIMIT} characters that CodinGame allows"));
    tell(&format!("  {}", bundle.breakdown));
    if !bundle.left_out.is_empty() {
        tell(&format!("  left out to save room: {}", bundle.left_out.join("; ")));
    }
    if let Some(version) = bundle.checked_by {
        tell(&format!("  rustc {version} has checked it"));
    }
    bundle.doubts.iter().for_each(|doubt| tell(&format!("warning: {name}: {doubt}")));
    Ok(ExitCode::SUCCESS)
}
