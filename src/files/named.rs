//! Outputs that the user names. A file at that name that must be kept is first moved to `NAME.old`.

use super::chosen::{Saved, other_words};
use super::disk::{self, behind_links, check_writable, is_device, name, text_of};
use super::levels::holds_level;
use super::seal::Seal;
use anyhow::{Result, ensure};
use itertools::Itertools;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

/// The pages of all releases have these in their first 300 bytes.
const PAGE_MARKS: [&str; 2] =
    ["<link rel=\"icon\" href=\"data:,\">", "<title>The Last Crusade</title>"];

#[derive(Clone, Copy, PartialEq)]
pub enum Product {
    Page,
    /// A paste. It is written exactly as given, so any seal comes from `sealed_paste`.
    Bundle,
    Level,
}

/// A file that can be written, as far as can be told before the work starts.
pub struct Output<'a> {
    pub path: &'a Path,
    product: Product,
}

impl<'a> Output<'a> {
    pub fn prepare(path: Option<&'a Path>, product: Product) -> Result<Option<Output<'a>>> {
        let Some(path) = path else { return Ok(None) };
        check_writable(path)?;
        // `play --html *.txt` is a slip: it names a level as the page.
        ensure!(
            product != Product::Page || !has_content(path) || is_page(path),
            "{} is not one of our pages, so it is not overwritten: give --html a name of its \
             own, such as game.html",
            name(path)
        );
        Ok(Some(Output { path, product }))
    }

    pub fn write(&self, text: &str) -> Result<Saved> {
        let path = self.path;
        let (seal, text) = match self.product {
            Product::Page => (Some(Seal::Html), Seal::Html.add(path, text)),
            Product::Bundle => (Some(Seal::Rust), text.to_owned()),
            Product::Level => (None, text.to_owned()),
        };
        let remark = if is_device(path) {
            disk::stream(path, &text).map(|()| None)?
        } else if seal.is_some_and(|seal| seal.is_intact(path)) {
            disk::replace(path, &text).map(|()| None)?
        } else if text_of(path).is_some_and(|old| old == text)
            || seal.is_none() && holds_level(path, &text)
        {
            other_words(path, &text)
        } else {
            let kept = write_keeping_the_old(path, &text)?.iter().map(|it| name(it)).join(" and ");
            (!kept.is_empty()).then(|| format!("what was in {} is kept as {kept}", name(path)))
        };
        Ok(Saved { path: path.to_owned(), remark })
    }

    /// For a run with nothing to write. It has a remark if an older file could pass for its result.
    pub fn left_alone(&self) -> Saved {
        let remark =
            format!("{} is not of this run, which had nothing to write there", name(self.path));
        Saved { path: self.path.to_owned(), remark: has_content(self.path).then_some(remark) }
    }
}

fn has_content(path: &Path) -> bool {
    !is_device(path) && path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0)
}

fn is_page(path: &Path) -> bool {
    let mut head = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(300).read_to_end(&mut head));
    PAGE_MARKS.iter().all(|mark| String::from_utf8_lossy(&head).contains(mark))
}

/// Returns where the old content is kept. Another command may take the name as soon as it is free,
/// so more than one file may have to make way.
fn write_keeping_the_old(path: &Path, text: &str) -> Result<Vec<PathBuf>> {
    let (target, mut kept) = (behind_links(path), Vec::new());
    disk::with_draft(path, text, |mut draft| {
        while let Some(refused) = disk::claim(draft, &target)? {
            draft = refused;
            kept.extend(move_aside(&target)?);
        }
        Ok(kept)
    })
}

/// Moves the file to the first free name of `a.rs.old`, `a.rs.old2`..., and returns the one that has
/// its content. The file is looked at only after the move, as until then others may replace it.
fn move_aside(path: &Path) -> io::Result<Option<PathBuf>> {
    let numbered = |number: usize| {
        let mut name = path.as_os_str().to_owned();
        name.push(if number == 1 { ".old".to_owned() } else { format!(".old{number}") });
        PathBuf::from(name)
    };
    // An empty file claims the name.
    let mut number = 1;
    while let Err(error) = File::create_new(numbered(number)) {
        if error.kind() != ErrorKind::AlreadyExists {
            return Err(error);
        }
        number += 1;
    }
    let backup = numbered(number);
    if let Err(error) = fs::rename(path, &backup) {
        fs::remove_file(&backup)?;
        return if error.kind() == ErrorKind::NotFound { Ok(None) } else { Err(error) };
    }

    let bytes = fs::read(&backup)?;
    let is_same =
        |it: &PathBuf| !it.is_symlink() && it.is_file() && fs::read(it).is_ok_and(|it| it == bytes);
    let earlier = (1..number).map(numbered).find(is_same);
    if bytes.is_empty() || earlier.is_some() {
        fs::remove_file(&backup)?;
    }
    Ok((!bytes.is_empty()).then(|| earlier.unwrap_or(backup)))
}
