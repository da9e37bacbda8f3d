//! Reading and writing the user's files.

use crate::text;
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::iter::successors;
use std::path::{self, Path, PathBuf};
use std::sync::RwLock;
use tempfile::{Builder, NamedTempFile};

/// The path as we print it.
pub fn name(path: &Path) -> String {
    if is_stdin(path) {
        return "stdin".to_owned();
    }
    text::printable(&path.to_string_lossy())
}

/// The name without its folders, for pages and comments that users may share with others.
pub fn bare_name(path: &Path) -> String {
    name(path.file_name().map_or(path, Path::new))
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// Reads a file, or stdin for `-`. The caller adds the file's name to an error.
pub fn read(path: &Path) -> Result<String> {
    if is_stdin(path) { text::read(io::stdin()) } else { text::read(File::open(path)?) }
}

/// Held for reading while a temporary file exists. Ctrl-C takes it for writing, and so waits.
static TEMPORARY_FILES: RwLock<()> = RwLock::new(());

/// Runs `work` that makes temporary files. Ctrl-C waits until it has removed them.
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    let _held = TEMPORARY_FILES.read();
    work()
}

/// Runs `then` while there is no temporary file.
pub fn when_tidy(then: impl FnOnce()) {
    let _held = TEMPORARY_FILES.write();
    then();
}

/// Makes the folder and tries to write in it, so that a command fails before its work, not after.
pub fn create_folder(folder: &Path) -> Result<()> {
    ensure!(!is_stdin(folder), "this output needs a folder's name, and cannot be -");
    let create = || {
        // This reports a loop of links, which creating the folder would call an existing file.
        folder.try_exists()?;
        fs::create_dir_all(folder)?;
        // Windows lets anybody write in a folder that it calls read-only.
        ensure!(cfg!(windows) || !is_read_only(folder), "the folder is read-only");
        uninterrupted(|| tempfile::tempfile_in(folder).map(drop))?;
        Ok(())
    };
    create().with_context(|| format!("cannot write to {}", name(folder)))
}

/// Makes the file's folder, and fails if the file could not be written.
pub fn check_writable(path: &Path) -> Result<()> {
    ensure!(!is_stdin(path), "this output needs a file's name, and cannot be -");
    let check = || {
        if is_device(path) {
            return Ok(());
        }
        // The shell has that file open, and what it writes there later would be lost if we replaced it.
        let is_open_file = links(path).any(|link| {
            link.parent().is_some_and(|it| it.starts_with("/dev/fd") || it.starts_with("/proc"))
        });
        ensure!(!is_open_file, "it is redirected to a file, so give a file's own name");
        let names_folder =
            path.to_string_lossy().ends_with(path::is_separator) || path.file_name().is_none();
        ensure!(!path.is_dir() && !names_folder, "it is a folder, so add a file's name");
        ensure!(!path.try_exists()? || !is_read_only(path), "it is read-only for you");
        create_folder(path::absolute(behind_links(path))?.parent().unwrap_or(path))
    };
    check().with_context(|| format!("cannot write {}", name(path)))
}

/// Whether the file is marked read-only, or we may not write to it, as when it is another user's.
/// `replace` needs only the folder's permission, so it would not refuse such a file.
pub fn is_read_only(path: &Path) -> bool {
    let open = || File::options().write(true).open(path);
    path.metadata().is_ok_and(|file| file.permissions().readonly())
        || path.is_file() && open().is_err_and(|error| error.kind() == ErrorKind::PermissionDenied)
}

/// Whether it is a pipe, `/dev/null`, Windows's `NUL` or the like, with no content to lose.
pub fn is_device(path: &Path) -> bool {
    let is_of_windows =
        path::absolute(path).is_ok_and(|path| path.to_string_lossy().starts_with(r"\\.\"));
    is_of_windows || path.metadata().is_ok_and(|target| !target.is_file() && !target.is_dir())
}

/// Writes to a device or a pipe, which stays what it is.
pub fn stream(path: &Path, text: &str) -> Result<()> {
    let written =
        File::options().write(true).open(path).and_then(|mut it| it.write_all(text.as_bytes()));
    written.with_context(|| format!("cannot write {}", name(path)))
}

/// Writes a file, whether or not there is one. A link stays a link.
pub fn replace(path: &Path, text: &str) -> Result<()> {
    with_draft(path, text, |draft| Ok(draft.persist(behind_links(path)).map(drop)?))
}

/// Writes a file unless its name is taken, and says whether it did. The name is tested and claimed
/// in one step, so of two commands that save at once, only one gets it.
pub fn create(path: &Path, text: &str) -> Result<bool> {
    Ok(is_vacant(path) && with_draft(path, text, |draft| claim(draft, path))?.is_none())
}

/// Gives the draft this name. If the name is taken, the draft comes back.
pub fn claim(draft: NamedTempFile, path: &Path) -> io::Result<Option<NamedTempFile>> {
    match draft.persist_noclobber(path) {
        Ok(_) => Ok(None),
        Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => Ok(Some(taken.file)),
        Err(failed) => Err(failed.error),
    }
}

/// Writes the text to a temporary file beside `path`, for `place` to give it its name. So a file is
/// never seen half written. The draft has the permissions of any file that it is to replace.
pub fn with_draft<T>(
    path: &Path,
    text: &str,
    place: impl FnOnce(NamedTempFile) -> io::Result<T>,
) -> Result<T> {
    let written = uninterrupted(|| {
        let target = path::absolute(behind_links(path))?;
        let folder = target.parent().unwrap_or(&target);
        let mut draft = Builder::new().make_in(folder, |name| File::create_new(name))?;
        if let Ok(old) = target.metadata() {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.as_file_mut().write_all(text.as_bytes())?;
        draft.as_file().sync_all()?;
        place(draft)
    });
    written.with_context(|| format!("cannot write {}", name(path)))
}

pub fn is_vacant(path: &Path) -> bool {
    path.symlink_metadata().is_err()
}

/// The text of a regular file, with plain line ends: Git on Windows changes them, which is no edit.
pub fn text_of(path: &Path) -> Option<String> {
    (path.is_file() && !is_stdin(path)).then(|| read(path).ok()).flatten()
}

/// The file that a path leads to. Unlike `canonicalize`, this works before that file exists.
pub fn behind_links(path: &Path) -> PathBuf {
    links(path).last().unwrap_or_default()
}

/// The path, and each that a link leads to from there.
fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    successors(Some(path.to_owned()), follow).take(MOST_LINKS)
}
