//! Outputs that the user names. A file at that name that must be kept is first copied to `NAME.old`.

use super::chosen::Saved;
use super::disk::{self, check_writable, is_device, is_vacant, name, text_of};
use super::levels::holds_level;
use super::seal::Seal;
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::Read;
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
            Product::Level if holds_level(path, text) => {
                return Ok(Saved { path: path.to_owned(), remark: None });
            }
            Product::Bundle => (Some(Seal::Rust), text.to_owned()),
            Product::Level => (None, text.to_owned()),
        };
        let loses_nothing = !has_content(path)
            || seal.is_some_and(|seal| seal.is_intact(path))
            || text_of(path).is_some_and(|old| old == text);
        let mut remark = None;
        if !loses_nothing {
            let copy = back_up(path).with_context(|| format!("cannot back up {}", name(path)))?;
            remark = Some(format!("what was in {} is kept as {}", name(path), name(&copy)));
        }
        disk::write(path, text, None)?;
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

/// Copies the file and its permissions to the first of `a.rs.old`, `a.rs.old2`... that is free or
/// already holds the same bytes.
fn back_up(path: &Path) -> Result<PathBuf> {
    let bytes = fs::read(path)?;
    let numbered = |number: usize| {
        let mut copy = path.as_os_str().to_owned();
        copy.push(if number == 1 { ".old".to_owned() } else { format!(".old{number}") });
        PathBuf::from(copy)
    };
    let is_same = |copy: &Path| {
        !copy.is_symlink() && copy.is_file() && fs::read(copy).is_ok_and(|copy| copy == bytes)
    };
    let copy =
        (1..).map(numbered).find(|copy| is_vacant(copy) || is_same(copy)).unwrap_or_default();
    if is_vacant(&copy) {
        disk::write(&copy, bytes, Some(path.metadata()?.permissions()))?;
    }
    Ok(copy)
}
