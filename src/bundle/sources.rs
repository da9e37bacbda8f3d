//! The source files that the build script embedded.

use anyhow::{Context, Result};

include!(concat!(env!("OUT_DIR"), "/sources.rs"));

/// Each file's path from its crate's `src`, and its text.
#[derive(Clone, Copy)]
pub struct Files(&'static [(&'static str, &'static str)]);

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

    pub fn has_module_named(self, name: &str) -> bool {
        self.0
            .iter()
            .any(|(path, _)| path.trim_end_matches(".rs").split('/').any(|part| part == name))
    }
}
