//! Outputs whose names we choose, in a folder that the user names. A file at that name that must be
//! kept stays where it is, and ours becomes `NAME-2`.

use super::clashes::identity;
use super::disk::{self, is_read_only};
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
        let mut remark = None;
        let free = first_numbered(path, |free| {
            if self.in_use.contains(&identity(free)) {
                return Ok(false);
            }
            let sealed = Seal::Recording.add(free, text);
            if Seal::Recording.is_intact(free) && !is_read_only(free) {
                return disk::replace(free, &sealed).map(|()| true);
            }
            let is_written = disk::create(free, &sealed)?;
            remark = remark.or((!is_written && free == path).then_some("may be your own file"));
            Ok(is_written)
        })?;
        self.in_use.insert(identity(&free));
        Ok(Saved { remark: remark.map(|why| kept(path, why, &free)), path: free })
    }
}

/// Writes the text of a level, unless that level is there already.
pub fn save_level(path: &Path, text: &str) -> Result<Saved> {
    let free =
        first_numbered(path, |free| Ok(disk::create(free, text)? || holds_level(free, text)))?;
    let moved = (free != path).then(|| kept(path, "holds something else", &free));
    Ok(Saved { remark: other_words(&free, text).or(moved), path: free })
}

/// A remark, if a file that holds the level of this text has other comments, which are kept.
pub fn other_words(path: &Path, text: &str) -> Option<String> {
    let remark =
        "already had this level, so it is kept as it was: its comments are not of this run";
    (disk::text_of(path)? != text).then(|| format!("{} {remark}", disk::name(path)))
}

fn kept(path: &Path, why: &str, instead: &Path) -> String {
    format!("{} {why}, so it is kept; writing {} instead", disk::name(path), disk::name(instead))
}

/// The first of `a.txt`, `a-2.txt`, `a-3.txt`... that `take` says yes to.
fn first_numbered(path: &Path, mut take: impl FnMut(&Path) -> Result<bool>) -> Result<PathBuf> {
    let [stem, extension] =
        [path.file_stem(), path.extension()].map(|part| part.unwrap_or_default().to_string_lossy());
    let (mut name, mut copy) = (path.to_owned(), 1);
    while !take(&name)? {
        copy += 1;
        name = path.with_file_name(format!("{stem}-{copy}.{extension}"));
    }
    Ok(name)
}
