//! `crusade bundle`

use super::console::{print, tell, told};
use super::interrupt;
use super::options::EpisodeOption;
use crate::bundle::{LIMIT, Paste, bundle};
use crate::files::{self, Output, Product};
use crate::game::Episode;
use anyhow::Result;
use clap::Args;
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    episode: EpisodeOption,
    /// Write the short solution, which is for reading, instead of the full bot
    #[arg(long)]
    short: bool,
    /// Write to this file instead of stdout
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let output = options.output.as_deref().filter(|path| !files::is_stdin(path));
    let file = Output::prepare(output, Product::Bundle)?;
    let (paste, flag) = match (options.episode.get(), options.short) {
        (Episode::One, _) => (Paste::Episode1, " --episode 1"),
        (_, true) => (Paste::Short, " --short"),
        (_, false) => (Paste::FullBot, ""),
    };
    // Ctrl-C must wait until rustc's temporary folder is removed.
    let bundle = files::uninterrupted(|| bundle(paste));
    if interrupt::has_come() {
        return Ok(ExitCode::from(interrupt::EXIT_CODE));
    }
    let mut bundle = bundle?;
    if paste == Paste::FullBot {
        bundle.text = files::sealed_paste(bundle.text, LIMIT);
    }
    match file {
        Some(file) => drop(told(file.write(&bundle.text)?)),
        None => print(&bundle.text)?,
    }
    let (name, size) = (output.map_or("bundle".into(), files::name), bundle.text.len());
    tell(&format!("{name}: {size} of the {LIMIT} characters that CodinGame allows"));
    bundle.remarks.iter().for_each(|remark| tell(&format!("  {remark}")));
    if let Some(edited) = paste.edited_source() {
        let target = output.map_or(String::new(), |_| format!(" -o {name}"));
        bundle.warnings.push(format!(
            "this is the bot that crusade was built from, without your changes to {}. To include \
             them, run `cargo run -- bundle{flag}{target}`",
            files::name(&edited)
        ));
    } else if let Some(checked_by) = bundle.checked_by {
        tell(&format!("  {checked_by}"));
    }
    bundle.warnings.iter().for_each(|warning| tell(&format!("warning: {name}: {warning}")));
    Ok(ExitCode::SUCCESS)
}
