//! Makes a small module of a library crate.

use super::prune::without_unnamed;
use super::sources::Library;
use super::tokens::{Words, minify, rewrite};
use anyhow::Result;
use quote::{format_ident, quote};
use syn::Item;

/// The library as a minified module, for a bot whose code has `our_words`.
pub fn module(library: &Library, our_words: &Words) -> Result<String> {
    let items = library.files.module("lib", library.features)?;
    let items = without_unnamed(&items, our_words.clone());

    let name = format_ident!("{}", library.name);
    let macros = items.iter().filter_map(|item| match item {
        Item::Macro(item) if item.attrs.iter().any(|a| a.path().is_ident("macro_export")) => {
            item.ident.as_ref()
        }
        _ => None,
    });
    let body = quote!(#(#items)* #(pub(crate) use #macros;)*);
    let body = rewrite(body, &|word| (word == "crate").then(|| quote!(crate::#name)));
    Ok(minify(quote!(#[allow(warnings)] mod #name { #body })))
}
