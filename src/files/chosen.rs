//! Files whose names we choose. None of them replaces a file that the user made.

use super::clashes::identity;
use super::disk::{self, is_read_only, is_vacant, text_of};
use super::seal::{sealed, unsealed};
use anyhow::{Context, Result};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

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
        let may_replace = |path: &Path| {
            !is_read_only(path)
                && unsealed(path).is_some_and(|old| old == text || is_outdated(&old))
        };
        let free = first_namesake(path, |path| {
            !self.taken.contains(&identity(path)) && (is_vacant(path) || may_replace(path))
        });
        let is_users =
            free != path && !is_vacant(path) && (unsealed(path).is_none() || is_read_only(path));
        disk::write(&free, sealed(&free, text))?;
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
        if !stale.is_empty() {
            disk::create_folder(aside)?;
        }
        for path in &stale {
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
