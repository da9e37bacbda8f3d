//! How does a library crate become a small module?
//!
//! Begin at `module`. It reads the crate as Cargo would (`cfg`), drops what the bot does not use
//! (`prune`), shortens names (`rename`), and removes the spaces (`minify`).

mod cfg;
mod minify;
mod prune;
mod rename;

use super::sources::{LIBRARIES, Library};
use super::tokens::Words;
use anyhow::{Context, Result};
use minify::{as_module, minify};
use prune::pruned;
use quote::{format_ident, quote};
use rename::shortened;
use syn::{File, Item, token};

/// What our bot uses of each library: a type, a `.method`, a trait's every `impl`, or one of them as
/// `Trait:Type`. With this list the paste needs no rustc. `Drop` must be here in any case, because
/// without it the code still compiles, but leaks.
const KEEP: [(&str, &str); 2] = [
    ("arrayvec", "ArrayVec Drop Deref DerefMut Debug:CapacityError .new .push .pop"),
    (
        "smallvec",
        "SmallVec Drop Deref DerefMut Default PartialEq Eq Hash From Extend \
         FromIterator IntoIterator Iterator Copy Clone:ConstNonNull Clone:SmallVec Debug:SmallVec \
         .new .push .insert .from_elem",
    ),
];

/// Each library's copyright line, then the terms that they share.
pub fn licence_notice() -> String {
    let mut notice = String::from("The libraries below are used under the MIT licence.\n\n");
    let mut terms = Vec::new();
    for library in LIBRARIES {
        let (copyright, rest) = library.licence.split_once('\n').unwrap_or_default();
        notice += &format!("{} {}: {copyright}\n", library.name, library.version);
        terms.push(rest);
    }
    terms.dedup();
    notice += &terms.concat();
    let comment = |line| format!("// {line}").trim_end().to_owned() + "\n";
    format!("\n{}", notice.lines().map(comment).collect::<String>())
}

/// The library as a minified module, with what is `wanted` beyond `KEEP`. No name that is among
/// `our_words` is shortened.
pub fn module(library: &Library, our_words: &Words, wanted: &Words) -> Result<String> {
    let lists = KEEP.iter().filter(|(name, _)| *name == library.name);
    let mut keep = wanted.clone();
    keep.extend(lists.flat_map(|(_, list)| list.split_whitespace().map(String::from)));
    let items = pruned(&items(library, "lib")?, &keep);

    let name = format_ident!("{}", library.name);
    let macros = items.iter().filter_map(|item| match item {
        Item::Macro(item) if item.attrs.iter().any(|a| a.path().is_ident("macro_export")) => {
            item.ident.as_ref()
        }
        _ => None,
    });
    let file: File = syn::parse2(as_module(quote!(#(#items)* #(pub(crate) use #macros;)*), &name))?;
    let body = shortened(file.items, our_words);
    Ok(minify(quote!(#[allow(warnings)] mod #name { #body })))
}

/// The items of the module at `path`, as they are compiled, and with every `mod x;` filled in.
fn items(library: &Library, path: &str) -> Result<Vec<Item>> {
    let (name, text) = library.files.source(path)?;
    let mut file = syn::parse_file(text).with_context(|| format!("cannot parse {name}"))?;
    cfg::apply(&mut file, library.features);
    for item in &mut file.items {
        if let Item::Mod(module) = item
            && module.semi.take().is_some()
        {
            let path = format!("{path}/{}", module.ident);
            module.content =
                Some((token::Brace::default(), items(library, path.trim_start_matches("lib/"))?));
        }
    }
    Ok(file.items)
}

#[cfg(test)]
mod tests {
    use super::{
        File, LIBRARIES, Words, as_module, format_ident, minify, module, quote, shortened,
    };
    use crate::bundle::rustc::check;
    use crate::bundle::tokens::words_of;
    use rayon::iter::{IntoParallelIterator, ParallelIterator};

    #[test]
    fn short_names_suit_the_whole_of_each_library() {
        for library in LIBRARIES {
            let items = super::items(library, "lib").unwrap();
            let name = format_ident!("{}", library.name);
            let code = as_module(quote!(#(#items)*), &name);
            let file: File = syn::parse2(code.clone()).unwrap();
            for our_words in [Words::from([name.to_string()]), words_of(code)] {
                let body = shortened(file.items.clone(), &our_words);
                let source = minify(quote!(#[allow(warnings)] mod #name { #body } fn main() {}));
                assert_eq!(check(&source, "2021").unwrap().map(|error| error.first), None);
            }
        }
    }

    #[test]
    #[ignore = "long"]
    fn rustc_names_what_an_edited_bot_lacks() {
        let edits = [
            "for _ in list {}",
            "let _ = list.into_iter().rev().next();",
            "let _: List = [1].into_iter().collect();",
            "let _: (List, List) = [(1, 2)].into_iter().unzip();",
            "let _ = format!(\"{:?}\", vec![list; 2]);",
            "let _ = std::mem::take(&mut list) == list;",
            "let _ = std::collections::HashSet::from([list]);",
            "[list].sort();",
            "let _ = List::try_from(&[1][..]);",
            "list.retain(|_| true); list.insert(0, 1); list.remove(0); list.drain(..);",
        ];
        edits.into_par_iter().for_each(|edit| {
            let ours = format!(
                "mod a {{ type List = crate::arrayvec::ArrayVec<u8, 2>; fn f(mut list: List) {{ {edit} }} }}
                 mod b {{ type List = crate::smallvec::SmallVec<[u8; 2]>; fn f(mut list: List) {{ {edit} }} }}
                 fn main() {{}}"
            );
            let (our_words, mut wanted) = (words_of(ours.parse().unwrap()), Words::new());
            let source = |wanted: &Words| {
                let modules =
                    LIBRARIES.iter().map(|library| module(library, &our_words, wanted).unwrap());
                String::from_iter(modules) + &ours
            };
            while let Some(error) = check(&source(&wanted), "2021").unwrap() {
                assert!(!error.words.is_subset(&wanted), "{edit}: {}", error.first);
                wanted.extend(error.words);
            }
        });
    }
}
