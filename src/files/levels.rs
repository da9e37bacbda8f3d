//! The levels that a command is given, in files and folders.

use super::disk;
use crate::game::Episode;
use crate::referee::Level;
use crate::replay::{Recording, has_tags};
use anyhow::{Result, anyhow, bail};
use itertools::Itertools;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// Reads a level file, or else the level that a recording shows. Also returns any warnings.
pub fn read_level(path: &Path, episode: Episode) -> Result<(Level, Vec<String>)> {
    let text = &disk::read(path)?;
    let error = match Level::read(text) {
        Ok(read) => return Ok(read),
        Err(error) => error,
    };
    match text.parse::<Recording>() {
        Ok(recording) if recording.is_bare && recording.is_cut => {
            Err(anyhow!("{error}. If this is a game's input, use `crusade replay`"))
        }
        Ok(recording) if recording.is_bare && recording.game.episode != episode => Err(anyhow!(
            "{error}. It reads as the input of {}: see --episode",
            recording.game.episode.name()
        )),
        Ok(mut recording) => {
            let turn = recording.last_input();
            let warning =
                format!("the recording ends on turn {turn}, so any later rocks are missing");
            recording.warnings.extend(recording.game.episode.has_commands().then_some(warning));
            Ok((recording.game.level, recording.warnings))
        }
        Err(other) if has_tags(text) => Err(other),
        Err(_) => Err(error.into()),
    }
}

/// Whether the file has the same level as the text, whatever their comments.
pub fn holds_level(path: &Path, text: &str) -> bool {
    let level = |text: &str| text.parse::<Level>().ok();
    disk::text_of(path).and_then(|old| level(&old)).is_some_and(|old| Some(old) == level(text))
}

/// A file that the user named, or that is in a folder that the user named.
pub struct Found {
    pub path: PathBuf,
    /// The path within that folder, or else the file's bare name.
    short: PathBuf,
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
        let found = |path: &Path, error| {
            let base = path.parent().filter(|_| path == root).unwrap_or(root);
            let short = path.strip_prefix(base).unwrap_or(path).into();
            Found { path: path.into(), short, error }
        };
        if !root.is_dir() {
            levels.push(found(root, None));
            continue;
        }
        let is_level = |path: &Path| {
            path.extension().is_some_and(|e| e.eq_ignore_ascii_case("txt")) && !path.is_dir()
        };
        let before = levels.len();
        for entry in WalkDir::new(root).sort_by_file_name() {
            levels.extend(match entry {
                Ok(entry) => is_level(entry.path()).then(|| found(entry.path(), None)),
                Err(error) => Some(found(error.path().unwrap_or(root), Some(error.to_string()))),
            });
        }
        if levels.len() == before {
            levels.push(found(root, Some("the folder has no *.txt levels".to_owned())));
        }
    }
    levels
}

/// An output path in `folder` for each level. Levels of the same name get `-2`, `-3` and so on.
pub fn output_paths(levels: &[Found], folder: &Path, extension: &str) -> Vec<PathBuf> {
    // In lower case, since some file systems ignore it.
    let mut copies = HashMap::new();
    let output_path = |level: &Found| {
        let stem = level.short.with_extension("");
        let stem = stem.iter().map(|part| part.to_string_lossy()).join("-");
        let mut name = stem.clone();
        while let Some(copy) = copies.get_mut(&name.to_lowercase()) {
            *copy += 1;
            name = format!("{stem}-{copy}");
        }
        copies.insert(name.to_lowercase(), 1);
        folder.join(format!("{name}.{extension}"))
    };
    levels.iter().map(output_path).collect()
}

/// A title for each level: its `short` path, with as many parent folders as make it unique.
pub fn titles(levels: &[Found]) -> Vec<String> {
    let tail = |level: &Found, more: usize| {
        let parts = level.path.iter().count().saturating_sub(level.short.iter().count() + more);
        PathBuf::from_iter(level.path.iter().skip(parts))
    };
    let mut titles = Vec::from_iter(levels.iter().map(|level| tail(level, 0)));
    for more in 1..levels.iter().map(|level| level.path.iter().count()).max().unwrap_or(0) {
        let files = titles.iter().zip(levels).map(|(title, level)| (title.clone(), &level.path));
        let uses = files.unique().counts_by(|(title, _)| title);
        for (title, level) in titles.iter_mut().zip(levels).filter(|(title, _)| uses[&**title] > 1)
        {
            *title = tail(level, more);
        }
    }
    titles.iter().map(|title| disk::name(title)).collect()
}
