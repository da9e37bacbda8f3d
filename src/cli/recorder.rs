//! `crusade play --record`

use super::files;
use crate::referee::Game;
use anyhow::{Context, Result};
use std::collections::HashSet;
use std::fs;
use std::path::Path;

/// Saves games in one folder, under names that differ even where their levels' names do not.
pub struct Recorder<'a> {
    folder: &'a Path,
    /// In lower case, since some file systems ignore it.
    names: HashSet<String>,
}

impl Recorder<'_> {
    pub fn new(folder: &Path) -> Result<Recorder<'_>> {
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", files::name(folder)))?;
        let names = HashSet::new();
        Ok(Recorder { folder, names })
    }

    /// `short` is the level's path from the folder in which it was found.
    pub fn save(&mut self, game: &Game, level: &Path, short: &Path) -> Result<()> {
        let stem = short.with_extension("");
        let stem = Vec::from_iter(stem.iter().map(|part| part.to_string_lossy())).join("-");
        let mut name = format!("{stem}.log");
        for copy in 2.. {
            if self.names.insert(name.to_lowercase()) {
                break;
            }
            name = format!("{stem}-{copy}.log");
        }
        let path = self.folder.join(name);
        files::check_not_an_input(&path, [level])?;
        files::write(&path, &game.recording())
    }
}
