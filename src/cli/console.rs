//! What every subcommand prints, and where.

use crate::explain::Account;
use crate::files::{self, Output, Saved};
use crate::lab::{Contestant, lessons};
use crate::text::printable;
use crate::view::{self, Page};
use anyhow::{Context, Error, Result, bail};
use serde_json::Value;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

/// The exit code for bad input. Clap gives the same for bad arguments.
pub const BAD_INPUT: u8 = 2;

/// Refuses a program that answers in neither of the first two lessons, before many games are spent on it.
pub fn check_answers(command: &str, play: Contestant) -> Result<()> {
    let lessons = lessons()?;
    let [first, second] = [0, 1].map(|lesson| &lessons[lesson].exercises[0].level);
    let mut game = play(first)?;
    if game.turns[0].answer.is_none() {
        game = play(second)?;
    }
    if game.turns[0].answer.is_some() {
        return Ok(());
    }
    let account = Account::undiagnosed(game, second);
    view::plain(&view::notes(&account), "").lines().for_each(tell);
    bail!("`{command}` does not start, or never answers: {}", view::headline(&account.game))
}

/// Writes to stdout, in colour only where that is wanted.
pub fn print(text: &str) -> Result<()> {
    match anstream::stdout().write_all(text.as_bytes()) {
        // A reader such as `head` has seen enough, but the files and the exit code still count.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to stdout"),
    }
}

pub fn print_json(report: &Value) -> Result<()> {
    print(&(serde_json::to_string_pretty(report)? + "\n"))
}

/// Writes a line to stderr, if that is open.
pub fn tell(line: &str) {
    let _ = writeln!(std::io::stderr(), "{}", printable(line));
}

pub fn warn(path: &Path, warnings: &[String]) {
    warnings.iter().for_each(|warning| tell(&format!("warning: {}: {warning}", files::name(path))));
}

pub fn report(error: &Error) {
    tell(&format!("error: {error:#}"));
}

/// Prints the remark about a saved file, if there is one, and returns the file's path.
pub fn told(Saved { path, remark }: Saved) -> PathBuf {
    remark.iter().for_each(|remark| tell(&format!("note: {remark}")));
    path
}

/// Writes the page, if there is a game to show.
pub fn write_page(output: &Output, page: &Page) -> Result<()> {
    told(if page.is_empty() { output.left_alone() } else { output.write(&page.html())? });
    warn(output.path, page.left_out().as_slice());
    Ok(())
}
