//! Refuses, before anything is written, to overwrite an input or to write one file twice.

use super::disk::{behind_links, is_device, is_stdin, name};
use anyhow::{Result, ensure};
use same_file::Handle;
use std::collections::HashSet;
use std::io::ErrorKind;
use std::path::{self, Path, PathBuf};

pub fn check_clashes<'a>(
    inputs: impl IntoIterator<Item = &'a Path>,
    outputs: impl IntoIterator<Item: AsRef<Path>>,
) -> Result<()> {
    let stdout = Handle::stdout().ok();
    let inputs = HashSet::<PathBuf>::from_iter(
        inputs.into_iter().filter(|path| !is_stdin(path)).map(identity),
    );
    let mut written = HashSet::new();
    for output in outputs {
        let (output, name) = (output.as_ref(), name(output.as_ref()));
        if is_device(output) {
            continue;
        }
        let file = identity(output);
        let handle = output.is_file().then(|| Handle::from_path(output).ok()).flatten();
        ensure!(
            !inputs.contains(&file),
            "{name} is an input, so it is not overwritten: choose another name"
        );
        ensure!(
            written.insert(file) && (handle.is_none() || handle != stdout),
            "two outputs would go to {name}: choose another name for one"
        );
    }
    Ok(())
}

/// One path for each file, however it is spelled and whether or not it exists yet.
pub fn identity(path: &Path) -> PathBuf {
    let path = path::absolute(behind_links(path)).unwrap_or_else(|_| path.to_owned());
    let resolved =
        path.canonicalize().unwrap_or_else(|error| match path.parent().zip(path.file_name()) {
            // After any other error, such as a loop of links, the recursion might never end.
            Some((folder, name)) if error.kind() == ErrorKind::NotFound => {
                identity(folder).join(name)
            }
            _ => path.clone(),
        });
    // The usual file systems of Windows and macOS ignore letter case.
    if cfg!(any(windows, target_os = "macos")) {
        resolved.to_string_lossy().to_lowercase().into()
    } else {
        resolved
    }
}
