//! Files whose names we choose. None of them replaces a file that the user made.
//!
//! A file that a later run may replace has a seal: a comment with a checksum of its name and its
//! text. Editing or renaming the file breaks the seal, and so makes the file the user's.

use super::clashes::identity;
use super::disk;
use anyhow::{Context, Result};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

const SEAL: &str = "# Unless it is edited or renamed, crusade may replace this file: ";

/// Where a text went, and anything that the user must be told of that.
#[must_use]
pub struct Saved {
    pub path: PathBuf,
    pub remark: Option<String>,
}

/// The sealed files of one run.
pub struct Chosen {
    taken: HashSet<PathBuf>,
}

impl Chosen {
    /// The `named` files are the run's other inputs and outputs.
    pub fn beside(named: impl IntoIterator<Item: AsRef<Path>>) -> Chosen {
        Chosen { taken: named.into_iter().map(|path| identity(path.as_ref())).collect() }
    }

    /// Writes the text to `path`, or to a namesake if that is the user's.
    pub fn write(&mut self, path: &Path, text: &str) -> Result<Saved> {
        self.write_over(path, text, |_| true)
    }

    /// As `write`, but an earlier run's file is replaced only if its text `is_outdated`.
    pub fn write_over(
        &mut self,
        path: &Path,
        text: &str,
        is_outdated: impl Fn(&str) -> bool,
    ) -> Result<Saved> {
        let may_replace =
            |path: &Path| unsealed(path).is_some_and(|old| old == text || is_outdated(&old));
        let free = first_namesake(path, |path| {
            !self.taken.contains(&identity(path)) && (is_vacant(path) || may_replace(path))
        });
        let is_users = free != path && !is_vacant(path) && unsealed(path).is_none();
        let comments: usize =
            text.split_inclusive('\n').take_while(|line| line.starts_with('#')).map(str::len).sum();
        let (comments, rest) = text.split_at(comments);
        disk::write(&free, &format!("{comments}{}{rest}", seal(&free, text)))?;
        self.taken.insert(identity(&free));
        Ok(Saved { remark: is_users.then(|| kept(path, &free)), path: free })
    }

    /// Moves the files that earlier runs sealed in `folder`, and whose text `is_stale`, to the
    /// folder `aside`. Returns how many there were.
    pub fn set_aside(
        &self,
        folder: &Path,
        aside: &Path,
        is_stale: impl Fn(&str) -> bool,
    ) -> Result<usize> {
        let paths = fs::read_dir(folder)
            .with_context(|| disk::name(folder))?
            .flatten()
            .map(|entry| entry.path());
        let stale = Vec::from_iter(paths.filter(|path| {
            !self.taken.contains(&identity(path))
                && unsealed(path).is_some_and(|text| is_stale(&text))
        }));
        for path in &stale {
            disk::create_folder(aside)?;
            let to = first_namesake(&aside.join(path.file_name().unwrap_or_default()), |to| {
                is_vacant(to) || !self.taken.contains(&identity(to)) && unsealed(to).is_some()
            });
            fs::rename(path, &to).with_context(|| format!("cannot write {}", disk::name(&to)))?;
        }
        Ok(stale.len())
    }
}

/// For a text that is the same on every run, and so needs no seal.
pub fn write_once(path: &Path, text: &str) -> Result<Saved> {
    let is_there = |path: &Path| text_of(path).is_some_and(|old| old == text);
    let free = first_namesake(path, |path| is_vacant(path) || is_there(path));
    if is_vacant(&free) {
        disk::write(&free, text)?;
    }
    Ok(Saved { remark: (free != path).then(|| kept(path, &free)), path: free })
}

fn kept(path: &Path, instead: &Path) -> String {
    let (path, instead) = (disk::name(path), disk::name(instead));
    format!("{path} may be your own file, so it is kept; writing {instead} instead")
}

/// The first of `a.txt`, `a-2.txt`, `a-3.txt`... that `is_free`.
fn first_namesake(path: &Path, is_free: impl Fn(&Path) -> bool) -> PathBuf {
    let [stem, extension] =
        [path.file_stem(), path.extension()].map(|part| part.unwrap_or_default().to_string_lossy());
    let namesakes = (2..).map(|copy| path.with_file_name(format!("{stem}-{copy}.{extension}")));
    [path.to_owned()].into_iter().chain(namesakes).find(|path| is_free(path)).unwrap_or_default()
}

fn is_vacant(path: &Path) -> bool {
    path.symlink_metadata().is_err()
}

/// Git on Windows changes line ends, and reading undoes that.
fn text_of(path: &Path) -> Option<String> {
    path.is_file().then(|| disk::read(path).ok()).flatten()
}

fn seal(path: &Path, text: &str) -> String {
    let mut checksum = crc32fast::Hasher::new();
    checksum.update(path.file_name().unwrap_or_default().to_string_lossy().as_bytes());
    // Reading changes some spaces too.
    text.split_whitespace().for_each(|word| checksum.update(word.as_bytes()));
    format!("{SEAL}{:08x}\n", checksum.finalize())
}

/// The file's text without its seal, if it has one that is not broken.
fn unsealed(path: &Path) -> Option<String> {
    let text = text_of(path)?;
    let line = text.split_inclusive('\n').find(|line| line.starts_with(SEAL))?;
    let rest = text.replacen(line, "", 1);
    (line == seal(path, &rest)).then_some(rest)
}
