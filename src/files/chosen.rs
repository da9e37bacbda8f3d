//! Outputs whose names we choose, in a folder that the user names. A file at that name that must be
//! kept stays where it is, and ours becomes `NAME-2`.

use super::clashes::identity;
use super::disk::{self, is_read_only, is_vacant};
use super::levels::holds_level;
use super::seal::Seal;
use anyhow::Result;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// Where a text was written, and anything that the user must be told about that.
#[must_use]
pub struct Saved {
    pub path: PathBuf,
    pub remark: Option<String>,
}

/// Writes sealed recordings, and never replaces one that this run reads or has written.
pub struct Chosen {
    in_use: HashSet<PathBuf>,
}

impl Chosen {
    /// `others` are the run's other inputs and outputs.
    pub fn beside(others: impl IntoIterator<Item: AsRef<Path>>) -> Chosen {
        Chosen { in_use: others.into_iter().map(|path| identity(path.as_ref())).collect() }
    }

    pub fn write(&mut self, path: &Path, text: &str) -> Result<Saved> {
        let may_replace =
            |path: &Path| is_vacant(path) || Seal::Recording.is_intact(path) && !is_read_only(path);
        let free = first_numbered(path, |path| {
            !self.in_use.contains(&identity(path)) && may_replace(path)
        });
        let remark = (!may_replace(path)).then(|| kept(path, "may be your own file", &free));
        disk::write(&free, Seal::Recording.add(&free, text), None)?;
        self.in_use.insert(identity(&free));
        Ok(Saved { remark, path: free })
    }
}

/// Writes the text of a level, unless that level is there already.
pub fn save_level(path: &Path, text: &str) -> Result<Saved> {
    let free = first_numbered(path, |path| is_vacant(path) || holds_level(path, text));
    if is_vacant(&free) {
        disk::write(&free, text, None)?;
    }
    Ok(Saved {
        remark: (free != path).then(|| kept(path, "holds something else", &free)),
        path: free,
    })
}

fn kept(path: &Path, why: &str, instead: &Path) -> String {
    format!("{} {why}, so it is kept; writing {} instead", disk::name(path), disk::name(instead))
}

/// The first of `a.txt`, `a-2.txt`, `a-3.txt`... that `is_free`.
fn first_numbered(path: &Path, is_free: impl Fn(&Path) -> bool) -> PathBuf {
    let [stem, extension] =
        [path.file_stem(), path.extension()].map(|part| part.unwrap_or_default().to_string_lossy());
    let numbered = (2..).map(|copy| path.with_file_name(format!("{stem}-{copy}.{extension}")));
    [path.to_owned()].into_iter().chain(numbered).find(|path| is_free(path)).unwrap_or_default()
}
