//! Reading and writing the user's files.

use crate::text;
use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use std::fs::{self, File};
use std::io::{self, Write};
use std::iter::successors;
use std::path::{self, Path, PathBuf};

/// The path as we print it.
pub fn name(path: &Path) -> String {
    if is_stdin(path) {
        return "stdin".to_owned();
    }
    text::printable(&path.to_string_lossy())
}

/// What users pass on to others should not show where they keep their files.
pub fn bare_name(path: &Path) -> String {
    name(path.file_name().map_or(path, Path::new))
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// The error does not name the file.
pub fn read(path: &Path) -> Result<String> {
    if is_stdin(path) { text::read(io::stdin()) } else { text::read(File::open(path)?) }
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
