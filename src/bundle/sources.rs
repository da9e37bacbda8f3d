//! The source files that the build script embedded.

use anyhow::{Context, Result};
use std::path::PathBuf;
use std::{env, fs};

include!(concat!(env!("OUT_DIR"), "/sources.rs"));

/// The three files that a player can paste.
#[derive(Clone, Copy, PartialEq)]
pub enum Paste {
    FullBot,
    Short,
    Episode1,
}

impl Paste {
    /// The path from `src` and the text of a program that is pasted exactly as it is written.
    pub fn solution(self) -> Option<(&'static str, &'static str)> {
        match self {
            Paste::FullBot => None,
            Paste::Short => Some(("solutions/short.rs", include_str!("../solutions/short.rs"))),
            Paste::Episode1 => {
                Some(("solutions/episode_1.rs", include_str!("../solutions/episode_1.rs")))
            }
        }
    }

    /// If the current folder is in a checkout of this project: a source of this paste that differs
    /// there from the embedded one.
    pub fn edited_source(self) -> Option<PathBuf> {
        let here = env::current_dir().ok()?;
        let mut folders = here.ancestors().map(|folder| folder.join("src"));
        let checkout = folders.find(|src| src.join("bundle/build.rs").is_file())?;
        let files = self.solution().map_or(OUR_FILES.0.to_vec(), |file| vec![file]);
        files.into_iter().find_map(|(name, embedded)| {
            let text = fs::read_to_string(checkout.join(name));
            (!text.is_ok_and(|text| text.lines().eq(embedded.lines()))).then(|| checkout.join(name))
        })
    }
}

/// Each file's path from its crate's `src`, and its text.
#[derive(Clone, Copy)]
pub struct Files(pub &'static [(&'static str, &'static str)]);

pub struct Library {
    pub name: &'static str,
    pub version: &'static str,
    pub features: &'static [&'static str],
    /// Its MIT licence: the copyright line, then the terms.
    pub licence: &'static str,
    pub files: Files,
}

impl Files {
    /// The name and text of the file that holds the module at `path`, such as `bot/dfs` or `lib`.
    pub fn source(self, path: &str) -> Result<(&'static str, &'static str)> {
        let names = [format!("{path}.rs"), format!("{path}/mod.rs")];
        let found = self.0.iter().find(|(name, _)| names.iter().any(|wanted| wanted == name));
        found.copied().with_context(|| format!("cannot find the module {path}"))
    }
}
