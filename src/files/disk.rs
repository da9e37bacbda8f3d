//! Reading and writing the user's files.

use crate::text;
use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use std::fs::{self, File};
use std::io::{self, Write};
use std::iter::successors;
use std::path::{self, Path, PathBuf};
use std::sync::RwLock;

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

/// Whoever has a temporary file holds this for reading, so that an interruption can wait for them.
static TEMPORARY_FILES: RwLock<()> = RwLock::new(());

/// Keeps `when_tidy` from running until the `work` has cleaned up after itself.
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    let _held = TEMPORARY_FILES.read();
    work()
}

/// Runs `then` while there is no temporary file.
pub fn when_tidy(then: impl FnOnce()) {
    let _held = TEMPORARY_FILES.write();
    then();
}

/// Fails now, and not after a long search, if no file can be written there.
pub fn create_folder(folder: &Path) -> Result<()> {
    ensure!(!is_stdin(folder), "this output needs a folder's name, and cannot be -");
    let create = || {
        fs::create_dir_all(folder)?;
        // Windows lets anybody write in a folder that it calls read-only.
        ensure!(cfg!(windows) || !is_read_only(folder), "the folder is read-only");
        uninterrupted(|| tempfile::tempfile_in(folder).map(drop))?;
        Ok(())
    };
    create().with_context(|| format!("cannot write to {}", name(folder)))
}

/// Makes the file's folder. Fails now if the file cannot be written.
pub fn check_writable(path: &Path) -> Result<()> {
    ensure!(!is_stdin(path), "this output needs a file's name, and cannot be -");
    let check = || {
        if is_device(path) {
            return Ok(());
        }
        let names_folder =
            path.to_string_lossy().ends_with(path::is_separator) || path.file_name().is_none();
        ensure!(!path.is_dir() && !names_folder, "it is a folder, so add a file's name");
        ensure!(!is_read_only(path), "it is read-only");
        create_folder(
            behind_links(path)
                .parent()
                .filter(|folder| *folder != Path::new(""))
                .unwrap_or(Path::new(".")),
        )
    };
    check().with_context(|| format!("cannot write {}", name(path)))
}

pub fn is_read_only(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.permissions().readonly())
}

/// Such as a pipe, `/dev/null` or Windows's `NUL`, which have nothing to lose.
pub fn is_device(path: &Path) -> bool {
    let is_of_windows =
        path::absolute(path).is_ok_and(|path| path.to_string_lossy().starts_with(r"\\.\"));
    is_of_windows || path.metadata().is_ok_and(|target| !target.is_file() && !target.is_dir())
}

/// Writes a file so that it is never seen half written.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    // A link stays a link, and a device or a pipe stays what it is.
    let replace = || {
        let mut file = AtomicWriteFile::open(behind_links(path))?;
        file.write_all(bytes.as_ref())?;
        file.commit()
    };
    let pour = || File::options().write(true).open(path)?.write_all(bytes.as_ref());
    let written = if is_device(path) { pour() } else { uninterrupted(replace) };
    written.with_context(|| format!("cannot write {}", name(path)))
}

pub fn is_vacant(path: &Path) -> bool {
    path.symlink_metadata().is_err()
}

/// Git on Windows changes line ends, and reading undoes that.
pub fn text_of(path: &Path) -> Option<String> {
    path.is_file().then(|| read(path).ok()).flatten()
}

/// The file that a path leads to. Unlike `canonicalize`, this works before that file exists.
pub fn behind_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}
