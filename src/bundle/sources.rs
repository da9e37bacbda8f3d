//! The source files that the build script embedded, and how to read them as modules.

use super::cfg;
use anyhow::{Context, Result};
use syn::{Item, token};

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

    /// The module's items, as compiled with `features` and with every `mod x;` filled in.
    pub fn module(self, path: &str, features: &[&str]) -> Result<Vec<Item>> {
        let (name, text) = self.source(path)?;
        let mut file = syn::parse_file(text).with_context(|| format!("cannot parse {name}"))?;
        cfg::apply(&mut file, features);
        let folder = if path == "lib" { "" } else { path };
        self.fill_in(&mut file.items, folder, features)?;
        Ok(file.items)
    }

    fn fill_in(self, items: &mut [Item], folder: &str, features: &[&str]) -> Result<()> {
        for item in items {
            let Item::Mod(module) = item else { continue };
            let path = format!("{folder}/{}", module.ident);
            let path = path.trim_start_matches('/');
            match &mut module.content {
                Some((_, items)) => self.fill_in(items, path, features)?,
                None => {
                    module.content = Some((token::Brace::default(), self.module(path, features)?));
                    module.semi = None;
                }
            }
        }
        Ok(())
    }
}
