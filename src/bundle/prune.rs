//! Leaves out of a library what the bot cannot be using.
//!
//! That is judged by words alone: a struct, function, method or macro goes if its name stands
//! nowhere else in the bundle. Unlike a fixed list, this gives an edited bot whatever it calls.

use super::tokens::{Words, words_of};
use quote::quote;
use syn::punctuated::Punctuated;
use syn::{Ident, ImplItem, Item, UseTree};

/// Starts from what `words` name, and adds what that names, until nothing is new.
pub fn without_unnamed(all: &[Item], mut words: Words) -> Vec<Item> {
    let defined = definitions(all);
    loop {
        let mut items = all.to_vec();
        retain_named(&mut items, &words, &(&defined - &words));
        let known = words.len();
        words.extend(words_of(quote!(#(#items)*)));
        if words.len() == known {
            return items;
        }
    }
}

/// The name of an item that cannot be used without it. A trait can.
fn name(item: &Item) -> Option<&Ident> {
    match item {
        Item::Struct(item) => Some(&item.ident),
        Item::Fn(item) => Some(&item.sig.ident),
        Item::Macro(item) => item.ident.as_ref(),
        _ => None,
    }
}

fn definitions(items: &[Item]) -> Words {
    let names = |item: &Item| match item {
        Item::Mod(module) => definitions(module.content.as_ref().map_or(&[], |(_, items)| items)),
        _ => name(item).iter().map(ToString::to_string).collect(),
    };
    items.iter().flat_map(names).collect()
}

fn retain_named(items: &mut Vec<Item>, words: &Words, unnamed: &Words) {
    items.retain_mut(|item| match item {
        Item::Mod(module) => {
            if let Some((_, items)) = &mut module.content {
                retain_named(items, words, unnamed);
            }
            true
        }
        Item::Impl(block) => {
            let (self_type, of_trait) = (&block.self_ty, block.trait_.as_ref().map(|t| &t.0));
            block.items.retain(|item| match item {
                ImplItem::Fn(method) if of_trait.is_none() => {
                    words.contains(&method.sig.ident.to_string())
                }
                _ => true,
            });
            words_of(quote!(#of_trait #self_type)).is_disjoint(unnamed)
        }
        Item::Use(import) => retain_imports(&mut import.tree, unnamed),
        _ => name(item).is_none_or(|name| words.contains(&name.to_string())),
    });
}

/// Returns whether any import may be left.
fn retain_imports(tree: &mut UseTree, unnamed: &Words) -> bool {
    match tree {
        UseTree::Path(path) => retain_imports(&mut path.tree, unnamed),
        UseTree::Name(leaf) => !unnamed.contains(&leaf.ident.to_string()),
        UseTree::Group(group) => {
            let mut trees = Vec::from_iter(std::mem::take(&mut group.items));
            trees.retain_mut(|tree| retain_imports(tree, unnamed));
            group.items = Punctuated::from_iter(trees);
            true
        }
        UseTree::Rename(_) | UseTree::Glob(_) => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use syn::{File, parse_quote};

    #[test]
    fn keeps_what_is_named_and_what_that_needs() {
        let library: File = parse_quote! {
            pub use inner::{List, Text};
            mod inner {
                pub struct List;
                impl List { fn push() { grow() } fn text() -> Text {} }
                impl Drop for List { fn drop(&mut self) {} }
                pub struct Text;
                impl Drop for Text {}
                fn grow() {}
                fn shrink() {}
            }
        };
        let expected = quote! {
            pub use inner::{List};
            mod inner {
                pub struct List;
                impl List { fn push() { grow() } }
                impl Drop for List { fn drop(&mut self) {} }
                fn grow() {}
            }
        };
        let kept = without_unnamed(&library.items, words_of(quote!(List::push())));
        assert_eq!(quote!(#(#kept)*).to_string(), expected.to_string());
    }
}
