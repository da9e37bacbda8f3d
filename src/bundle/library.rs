//! Makes a small module of a library crate.

use super::prune::{definitions, without_unnamed};
use super::reach::words_near;
use super::rename::shortened;
use super::sources::Library;
use super::tokens::{minify, rehome, words_of};
use anyhow::Result;
use quote::{format_ident, quote};
use syn::{File, Item};

/// The library as a minified module, for a bot whose code is `ours`.
pub fn module(library: &Library, ours: &File) -> Result<String> {
    let items = library.files.module("lib", library.features)?;
    let mut names = definitions(&items);
    names.retain(|name| name.starts_with(char::is_uppercase) || name.ends_with('!'));
    let items = without_unnamed(&items, &words_near(ours, names));

    let name = format_ident!("{}", library.name);
    let macros = items.iter().filter_map(|item| match item {
        Item::Macro(item) if item.attrs.iter().any(|a| a.path().is_ident("macro_export")) => {
            item.ident.as_ref()
        }
        _ => None,
    });
    let body = rehome(quote!(#(#items)* #(pub(crate) use #macros;)*), &name);
    let body = shortened(&items, body, &words_of(quote!(#ours)));
    Ok(minify(quote!(#[allow(warnings)] mod #name { #body })))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bundle::sources::LIBRARIES;
    use crate::bundle::tokens::Words;
    use std::process::Command;

    #[track_caller]
    fn assert_compiles(source: &str) {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("bot.rs"), source).unwrap();
        let flags = ["--edition=2021", "--crate-type=lib", "--emit=metadata", "bot.rs"];
        let rustc = Command::new("rustc").args(flags).current_dir(&folder).output().unwrap();
        assert!(rustc.status.success(), "{}", String::from_utf8_lossy(&rustc.stderr));
    }

    #[test]
    fn short_names_suit_the_whole_of_each_library() {
        for library in LIBRARIES {
            let items = library.files.module("lib", library.features).unwrap();
            let name = format_ident!("{}", library.name);
            let body = rehome(quote!(#(#items)*), &name);
            let body = shortened(&items, body, &Words::from([name.to_string()]));
            assert_compiles(&minify(quote!(#[allow(warnings)] mod #name { #body })));
        }
    }

    #[test]
    fn an_edited_bot_gets_what_it_uses() {
        for edit in [
            "for _ in list {}",
            "let _ = list.into_iter().rev().next();",
            "let _: List = [1].into_iter().collect();",
            "let _: (List, List) = [(1, 2)].into_iter().unzip();",
            "let _ = format!(\"{:?}\", vec![list; 2]);",
            "let _ = std::mem::take(&mut list) == list;",
            "let _ = std::collections::HashSet::from([list]);",
            "[list].sort();",
            "list.retain(|_| true); list.insert(0, 1); list.remove(0); list.drain(..);",
        ] {
            let types = ["arrayvec::ArrayVec<u8, 2>", "smallvec::SmallVec<[u8; 2]>"];
            let mut source = String::new();
            for (library, list) in LIBRARIES.iter().zip(types) {
                let name = library.name;
                let ours = format!(
                    "mod {name}_user {{ type List = crate::{list}; fn f(mut list: List) {{ {edit} }} }}"
                );
                source += &(module(library, &syn::parse_file(&ours).unwrap()).unwrap() + &ours);
            }
            assert_compiles(&source);
        }
    }
}
