//! Asks the rustc on the `PATH` whether a file compiles.

use super::tokens::Words;
use anyhow::{Context, Result, bail};
use serde::Deserialize;
use std::fmt;
use std::process::Command;

pub const CODINGAME: Version = Version { minor: 90 };

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Version {
    minor: u32,
}

impl Version {
    pub fn on_path() -> Result<Version> {
        let said = String::from_utf8(Command::new("rustc").arg("--version").output()?.stdout)?;
        Ok(Version { minor: said.split('.').nth(1).context("rustc gives no version")?.parse()? })
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "1.{}", self.minor)
    }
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

#[derive(Deserialize)]
struct Diagnostic {
    message: String,
    level: String,
    spans: Vec<Span>,
    children: Vec<Diagnostic>,
}

#[derive(Deserialize)]
struct Span {
    line_start: usize,
    label: Option<String>,
}

/// `None` if it compiles, and an error if rustc cannot say.
pub fn check(source: &str, edition: &str) -> Result<Option<CompileError>> {
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("bot.rs"), source)?;
    let output = Command::new("rustc")
        .args(["--edition", edition, "--emit=metadata", "--error-format=json", "--out-dir"])
        .args([folder.path(), &folder.path().join("bot.rs")])
        .output()
        .context("cannot run rustc")?;
    if output.status.success() {
        return Ok(None);
    }
    let stderr = String::from_utf8_lossy(&output.stderr);
    let diagnostics =
        stderr.lines().filter_map(|line| serde_json::from_str::<Diagnostic>(line).ok());
    let errors = Vec::from_iter(diagnostics.filter(|d| d.level == "error" && !d.spans.is_empty()));
    let Some(first) = errors.first() else {
        bail!("rustc does not work, or is older than 1.85 ({})", output.status);
    };
    let line = source.lines().nth(first.spans[0].line_start - 1).unwrap_or_default().trim();
    let first = format!("{}, in `{line}`", first.message);
    Ok(Some(CompileError { first, words: errors.iter().flat_map(quoted_words).collect() }))
}

/// The words between backticks, each as a name, a method and a macro.
fn quoted_words(diagnostic: &Diagnostic) -> Words {
    let labels = diagnostic.spans.iter().filter_map(|span| span.label.as_ref());
    let quoted =
        labels.chain([&diagnostic.message]).flat_map(|text| text.split('`').skip(1).step_by(2));
    let names = quoted.flat_map(|code| code.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let words = names.flat_map(|name| [name.to_owned(), format!(".{name}"), format!("{name}!")]);
    words.chain(diagnostic.children.iter().flat_map(quoted_words)).collect()
}
