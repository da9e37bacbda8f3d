//! Finding, reading and writing the user's files.

use crate::text;
use anyhow::{Context, Error, Result, anyhow, ensure};
use atomic_write_file::AtomicWriteFile;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use walkdir::WalkDir;

/// The path as we print it.
pub fn name(path: &Path) -> String {
    if is_stdin(path) {
        return "stdin".to_owned();
    }
    text::printable(&path.to_string_lossy())
}

/// The path from the folder `root` on, or the bare name if `root` is the file itself. What users
/// pass on to others should not show where they keep their files.
pub fn short_path<'a>(path: &'a Path, root: &Path) -> &'a Path {
    let base = path.parent().filter(|_| path == root).unwrap_or(root);
    path.strip_prefix(base).unwrap_or(path)
}

fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// Reads a level or a recording. The error does not name the file.
pub fn read<T: FromStr<Err: Into<Error>>>(path: &Path) -> Result<T> {
    let text =
        if is_stdin(path) { text::read(io::stdin())? } else { text::read(File::open(path)?)? };
    text.parse().map_err(Into::into)
}

/// The path itself or, for a folder, each `*.txt` under it. What cannot be listed has an error.
pub fn levels_at(root: &Path) -> Vec<(PathBuf, Option<Error>)> {
    if !root.is_dir() {
        return vec![(root.to_owned(), None)];
    }
    let is_level = |path: &Path| path.extension().is_some_and(|e| e.eq_ignore_ascii_case("txt"));
    let entries = WalkDir::new(root).sort_by_file_name().into_iter();
    let mut levels: Vec<_> = entries
        .filter_map(|entry| match entry {
            Ok(entry) => {
                let path = entry.into_path();
                (is_level(&path) && !path.is_dir()).then_some((path, None))
            }
            Err(error) => Some((error.path().unwrap_or(root).to_owned(), Some(error.into()))),
        })
        .collect();
    if levels.is_empty() {
        let error = anyhow!("the folder has no *.txt levels");
        levels.push((root.to_owned(), Some(error)));
    }
    levels
}

/// Refuses an output that would replace an input, which may be the only copy of a game.
pub fn check_not_an_input(
    output: &Path,
    inputs: impl IntoIterator<Item: AsRef<Path>>,
) -> Result<()> {
    if let Ok(target) = output.canonicalize() {
        let is_target = |input: &Path| input.canonicalize().is_ok_and(|input| input == target);
        ensure!(
            !inputs.into_iter().any(|input| is_target(input.as_ref())),
            "{} is an input, so it is not overwritten: choose another name",
            name(output)
        );
    }
    Ok(())
}

/// Writes a file so that it is never seen half written.
pub fn write(path: &Path, text: &str) -> Result<()> {
    let write = || {
        // A link stays a link, and a device or a pipe stays what it is.
        if path.metadata().is_ok_and(|target| !target.is_file()) {
            return fs::write(path, text);
        }
        let mut file = AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path))?;
        file.write_all(text.as_bytes())?;
        file.commit()
    };
    write().with_context(|| format!("cannot write {}", name(path)))
}
