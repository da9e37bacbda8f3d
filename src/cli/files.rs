//! Finding, reading and writing the user's files.

use crate::game::Episode;
use crate::referee::Level;
use crate::{replay, text};
use anyhow::{Context, Result, bail, ensure};
use atomic_write_file::AtomicWriteFile;
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::iter::successors;
use std::path::{self, Path, PathBuf};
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

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// The error does not name the file.
pub fn read(path: &Path) -> Result<String> {
    if is_stdin(path) { text::read(io::stdin()) } else { text::read(File::open(path)?) }
}

/// The level in a level file or a recording, and any warnings.
pub fn read_level(path: &Path, episode: Episode) -> Result<(Level, Vec<String>)> {
    replay::read_level(&read(path)?, episode)
}

/// A file that was named, or found in a folder that was.
pub struct Found {
    pub path: PathBuf,
    /// Its `short_path`.
    pub short: PathBuf,
    /// Why it could not be listed.
    error: Option<String>,
}

impl Found {
    pub fn read_level(&self, episode: Episode) -> Result<(Level, Vec<String>)> {
        match &self.error {
            Some(error) => bail!("{error}"),
            None => read_level(&self.path, episode),
        }
    }
}

/// Each path itself or, for a folder, each `*.txt` under it.
pub fn levels_at(roots: &[PathBuf]) -> Vec<Found> {
    let mut levels = Vec::new();
    for root in roots {
        let found = |path: &Path, error| Found {
            path: path.into(),
            short: short_path(path, root).into(),
            error,
        };
        if !root.is_dir() {
            levels.push(found(root, None));
            continue;
        }
        let is_level = |path: &Path| {
            path.extension().is_some_and(|e| e.eq_ignore_ascii_case("txt")) && !path.is_dir()
        };
        let before = levels.len();
        levels.extend(WalkDir::new(root).sort_by_file_name().into_iter().filter_map(|entry| {
            match entry {
                Ok(entry) => is_level(entry.path()).then(|| found(entry.path(), None)),
                Err(error) => Some(found(error.path().unwrap_or(root), Some(error.to_string()))),
            }
        }));
        if levels.len() == before {
            levels.push(found(root, Some("the folder has no *.txt levels".to_owned())));
        }
    }
    levels
}

/// A file in `folder` for each level, under names that differ even where the levels' names do not.
pub fn namesakes(levels: &[Found], folder: &Path, extension: &str) -> Vec<PathBuf> {
    // In lower case, since some file systems ignore it.
    let mut copies = HashMap::new();
    let namesake = |level: &Found| {
        let stem = level.short.with_extension("");
        let stem = Vec::from_iter(stem.iter().map(|part| part.to_string_lossy())).join("-");
        let mut name = stem.clone();
        while let Some(copy) = copies.get_mut(&name.to_lowercase()) {
            *copy += 1;
            name = format!("{stem}-{copy}");
        }
        copies.insert(name.to_lowercase(), 1);
        folder.join(format!("{name}.{extension}"))
    };
    levels.iter().map(namesake).collect()
}

pub fn create_folder(folder: &Path) -> Result<()> {
    ensure!(!is_stdin(folder), "this output needs a folder's name, and cannot be -");
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", name(folder)))
}

/// Makes the file's folder. Fails now, and not after a long search, if it cannot be written.
pub fn prepare(path: &Path) -> Result<()> {
    ensure!(!is_stdin(path), "this output needs a file's name, and cannot be -");
    let check = || {
        let names_folder =
            path.to_string_lossy().ends_with(path::is_separator) || path.file_name().is_none();
        ensure!(!path.is_dir() && !names_folder, "it is a folder, so add a file's name");
        if path.is_file() || !path.exists() {
            let file = behind_links(path);
            file.parent().map(fs::create_dir_all).transpose()?;
            AtomicWriteFile::open(file)?.discard()?;
        }
        Ok(())
    };
    check().with_context(|| format!("cannot write {}", name(path)))
}

/// Writes a file so that it is never seen half written.
pub fn write(path: &Path, text: &str) -> Result<()> {
    let write = || {
        // A link stays a link, and a device or a pipe stays what it is.
        if path.metadata().is_ok_and(|target| !target.is_file()) {
            return fs::write(path, text);
        }
        let mut file = AtomicWriteFile::open(behind_links(path))?;
        file.write_all(text.as_bytes())?;
        file.commit()
    };
    write().with_context(|| format!("cannot write {}", name(path)))
}

/// The file that a path leads to. Unlike `canonicalize`, this works before that file exists.
pub fn behind_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}
