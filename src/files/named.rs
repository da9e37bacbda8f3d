//! Files whose names the user gives. None of them destroys a file that is not empty and not of its
//! own kind.

use super::chosen::Saved;
use super::disk::{self, check_writable, is_device, is_vacant, name, text_of};
use super::seal::{sealed, unsealed};
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

/// How every page and every bundle has begun, in all releases.
const PAGE_MARKS: [&str; 2] =
    ["<link rel=\"icon\" href=\"data:,\">", "<title>The Last Crusade</title>"];
const BUNDLE_MARKS: [&str; 2] = ["// crusade ", "Made by `crusade bundle`."];

#[derive(Clone, Copy, PartialEq)]
pub enum Product {
    Page,
    Bundle,
    /// A hunt's level, which has a seal.
    Find,
    /// A recording's level. Nothing tells it from one that the user typed.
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
        let output = Output { path, product };
        output.check_page()?;
        check_writable(path)?;
        Ok(Some(output))
    }

    /// Scripts may rightly aim the other products at a file such as `src/main.rs`, but never a page.
    fn check_page(&self) -> Result<()> {
        ensure!(
            self.product != Product::Page || !self.holds_another_file(),
            "{} is not one of our pages, so it is not overwritten: give --html a name of its \
             own, such as game.html",
            name(self.path)
        );
        Ok(())
    }

    fn holds_another_file(&self) -> bool {
        let begins_with = |marks: [&str; 2]| {
            let mut head = Vec::new();
            let _ = File::open(self.path).and_then(|file| file.take(300).read_to_end(&mut head));
            marks.iter().all(|mark| String::from_utf8_lossy(&head).contains(mark))
        };
        self.has_content()
            && !match self.product {
                Product::Page => begins_with(PAGE_MARKS),
                Product::Bundle => begins_with(BUNDLE_MARKS),
                Product::Find => unsealed(self.path)
                    .is_some_and(|text| text.starts_with(&format!("# {FIND_MARK}"))),
                Product::Level => false,
            }
    }

    fn has_content(&self) -> bool {
        !is_device(self.path)
            && self.path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0)
    }

    pub fn write(&self, text: &str) -> Result<Saved> {
        self.check_page()?;
        let text = if self.product == Product::Find { &sealed(self.path, text) } else { text };
        let mut remark = None;
        if self.product == Product::Level && text_of(self.path).is_some_and(|old| old == text) {
            return Ok(Saved { path: self.path.to_owned(), remark });
        } else if self.holds_another_file() {
            let kept = self
                .keep_old()
                .with_context(|| format!("cannot keep a copy of {}", name(self.path)))?;
            remark = Some(format!("what was in {} is kept as {}", name(self.path), name(&kept)));
        }
        disk::write(self.path, text)?;
        Ok(Saved { path: self.path.to_owned(), remark })
    }

    /// Copies the file to the first of `a.rs.old`, `a.rs.old2`... that does not hold another text.
    fn keep_old(&self) -> Result<PathBuf> {
        let old = fs::read(self.path)?;
        let copy = |number: usize| {
            let mut path = self.path.as_os_str().to_owned();
            path.push(if number == 1 { ".old".to_owned() } else { format!(".old{number}") });
            PathBuf::from(path)
        };
        let is_free = |path: &PathBuf| {
            is_vacant(path)
                || !path.is_symlink()
                    && path.is_file()
                    && fs::read(path).is_ok_and(|copy| copy == old)
        };
        let path = (1..).map(copy).find(is_free).unwrap_or_default();
        if is_vacant(&path) {
            disk::write(&path, old)?;
        }
        Ok(path)
    }

    /// For a run that has nothing to write: a remark if an older file could be taken for its result.
    pub fn left_alone(&self) -> Saved {
        let remark =
            format!("{} is not of this run, which had nothing to write there", name(self.path));
        Saved { path: self.path.to_owned(), remark: self.has_content().then_some(remark) }
    }
}

/// How a find's first comment begins.
pub const FIND_MARK: &str = "Fault: ";
