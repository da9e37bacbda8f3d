//! Our source files, parsed.

use crate::bundle::sources::OUR_FILES;
use anyhow::{Context, Result};
use quote::quote;
use syn::spanned::Spanned;
use syn::{Item, ItemMod};

pub struct Source {
    pub name: &'static str,
    /// Such as `pub mod search`.
    pub declaration: String,
    /// How many modules end with this file: none if it has submodules, which follow it.
    pub modules_ended: usize,
    pub text: String,
    pub items: Vec<Item>,
}

impl Source {
    /// The module at `path`, followed by its submodules.
    pub fn read(declaration: &str, path: &str) -> Result<Vec<Source>> {
        let (name, text) = OUR_FILES.source(path)?;
        let source = Source::parse(name, declaration, text)?;
        let mut all = Vec::new();
        for item in &source.items {
            if let Item::Mod(module) = item
                && module.content.is_none()
                && !is_for_tests(module)
            {
                let declaration = source.text[item.span().byte_range()].trim_end_matches(';');
                all.extend(Source::read(declaration, &format!("{path}/{}", module.ident))?);
            }
        }
        all.insert(0, source);
        all.last_mut().expect("the module itself").modules_ended += 1;
        Ok(all)
    }

    pub fn parse(name: &'static str, declaration: &str, text: &str) -> Result<Source> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let items = syn::parse_file(&text).with_context(|| format!("cannot bundle {name}"))?.items;
        Ok(Source { name, declaration: declaration.into(), modules_ended: 0, text, items })
    }
}

pub fn is_for_tests(module: &ItemMod) -> bool {
    module.attrs.iter().any(|attribute| quote!(#attribute).to_string() == "# [cfg (test)]")
}
