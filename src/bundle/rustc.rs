//! Asks the rustc on the `PATH` whether a file compiles.

use super::tokens::{Words, names_in};
use anyhow::{Context, Result, bail};
use std::process::Command;

/// The minor version of CodinGame's rustc.
const CODINGAME: u32 = 90;

/// Names the rustc that checks. One that is newer than CodinGame's accepts more methods of std.
pub fn checked_by() -> Result<String> {
    let said = String::from_utf8(Command::new("rustc").arg("--version").output()?.stdout)?;
    let minor: u32 = said.split('.').nth(1).context("rustc gives no version")?.parse()?;
    let caveat = format!(", but CodinGame has the older 1.{CODINGAME}");
    Ok(format!("rustc 1.{minor} has checked it{}", if minor > CODINGAME { &caveat } else { "" }))
}

/// Why a file does not compile.
#[derive(Debug, thiserror::Error)]
#[error("the paste does not compile, so nothing is written. rustc says: {first}")]
pub struct CompileError {
    /// The first error, and the line that it is about.
    pub first: String,
    /// The names in all the errors, which include any that were wrongly left out.
    pub words: Words,
}

/// `None` if it compiles, and an error if rustc cannot say.
pub fn check(source: &str, edition: &str) -> Result<Option<CompileError>> {
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("bot.rs"), source)?;
    let output = Command::new("rustc")
        .args(["--edition", edition, "--emit=metadata", "-Awarnings", "--out-dir"])
        .args([folder.path(), &folder.path().join("bot.rs")])
        .output()
        .context("cannot run rustc")?;
    if output.status.success() {
        return Ok(None);
    }
    let stderr = String::from_utf8_lossy(&output.stderr);
    let number = stderr.split("bot.rs:").nth(1).and_then(|place| place.split(':').next());
    let line = number.and_then(|number| source.lines().nth(number.parse::<usize>().ok()? - 1));
    let message = stderr.lines().find(|line| line.starts_with("error"));
    let (Some(message), Some(line)) = (message, line) else {
        bail!("rustc does not work, or is older than 1.85 ({})", output.status);
    };
    let first = format!("{message}, in `{}`", line.trim());
    Ok(Some(CompileError { first, words: stderr.lines().flat_map(quoted_words).collect() }))
}

/// The words between backticks, each as a name, a method and a macro.
fn quoted_words(line: &str) -> impl Iterator<Item = String> {
    let quoted = line.split('`').skip(1).step_by(2).flat_map(names_in);
    quoted.flat_map(|name| [name.to_owned(), format!(".{name}"), format!("{name}!")])
}
