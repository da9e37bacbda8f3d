//! Outputs whose names we choose, in a folder that the user names. A file of the user's at that name
//! stays where it is, and ours becomes `NAME-2`.

use super::clashes::identity;
use super::disk::{self, is_read_only, is_vacant, text_of};
use super::seal::Seal;
use anyhow::{Context, Result};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

/// Where a text was written, and anything that the user must be told about that.
#[must_use]
pub struct Saved {
    pub path: PathBuf,
    pub remark: Option<String>,
}

/// Writes sealed files, and never replaces one that this run reads or has written.
pub struct Chosen {
    in_use: HashSet<PathBuf>,
}

impl Chosen {
    /// `others` are the run's other inputs and outputs.
    pub fn beside(others: impl IntoIterator<Item: AsRef<Path>>) -> Chosen {
        Chosen { in_use: others.into_iter().map(|path| identity(path.as_ref())).collect() }
    }

    pub fn write(&mut self, path: &Path, text: &str) -> Result<Saved> {
        self.write_over(path, text, |_| true)
    }

    /// Like `write`, but an earlier run's file is replaced only if its text `is_outdated`.
    pub fn write_over(
        &mut self,
        path: &Path,
        text: &str,
        is_outdated: impl Fn(&str) -> bool,
    ) -> Result<Saved> {
        let free = self.first_free(path, |old| old == text || is_outdated(old));
        let is_users = free != path && !is_vacant(path) && replaceable_text(path).is_none();
        disk::write(&free, Seal::Text.add(&free, text), None)?;
        self.in_use.insert(identity(&free));
        Ok(Saved { remark: is_users.then(|| kept(path, &free)), path: free })
    }

    /// Moves the unedited files of earlier runs whose text begins with `opening` from `folder` to
    /// the folder `aside`. Returns how many there were.
    pub fn set_aside(&self, folder: &Path, aside: &Path, opening: &str) -> Result<usize> {
        let entries = fs::read_dir(folder).with_context(|| disk::name(folder))?.flatten();
        let stale = Vec::from_iter(entries.filter(|entry| {
            !self.in_use.contains(&identity(&entry.path()))
                && replaceable_text(&entry.path()).is_some_and(|text| text.starts_with(opening))
        }));
        for entry in &stale {
            disk::create_folder(aside)?;
            let to = self.first_free(&aside.join(entry.file_name()), |_| true);
            fs::rename(entry.path(), &to)
                .with_context(|| format!("cannot write {}", disk::name(&to)))?;
        }
        Ok(stale.len())
    }

    fn first_free(&self, path: &Path, may_replace: impl Fn(&str) -> bool) -> PathBuf {
        first_numbered(path, |path| {
            !self.in_use.contains(&identity(path))
                && (is_vacant(path) || replaceable_text(path).is_some_and(|old| may_replace(&old)))
        })
    }
}

/// Writes a text that is the same on every run, and so needs no seal.
pub fn write_once(path: &Path, text: &str) -> Result<Saved> {
    let is_there = |path: &Path| text_of(path).is_some_and(|old| old == text);
    let free = first_numbered(path, |path| is_vacant(path) || is_there(path));
    if is_vacant(&free) {
        disk::write(&free, text, None)?;
    }
    Ok(Saved { remark: (free != path).then(|| kept(path, &free)), path: free })
}

fn replaceable_text(path: &Path) -> Option<String> {
    Seal::Text.unedited_text(path).filter(|_| !is_read_only(path))
}

fn kept(path: &Path, instead: &Path) -> String {
    let (path, instead) = (disk::name(path), disk::name(instead));
    format!("{path} may be your own file, so it is kept; writing {instead} instead")
}

/// The first of `a.txt`, `a-2.txt`, `a-3.txt`... that `is_free`.
fn first_numbered(path: &Path, is_free: impl Fn(&Path) -> bool) -> PathBuf {
    let [stem, extension] =
        [path.file_stem(), path.extension()].map(|part| part.unwrap_or_default().to_string_lossy());
    let numbered = (2..).map(|copy| path.with_file_name(format!("{stem}-{copy}.{extension}")));
    [path.to_owned()].into_iter().chain(numbered).find(|path| is_free(path)).unwrap_or_default()
}
