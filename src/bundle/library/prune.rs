//! Dead code elimination for a library: only a list of items stays, with all that they use.

use crate::bundle::tokens::{Words, is_among, words_of};
use quote::{ToTokens, quote};
use syn::punctuated::Punctuated;
use syn::visit_mut::{self, VisitMut};
use syn::{Block, Ident, ImplItem, Item, ItemImpl, Signature, Stmt, TraitItem, UseTree};

/// Methods that can go, because their trait's default does the same.
const PROVIDED_METHODS: &str = "clone_from lt le gt ge";

/// Starts from what to `keep`, and adds what that names, until nothing is new.
pub fn pruned(all: &[Item], keep: &Words) -> Vec<Item> {
    let mut words = keep.clone();
    let defined = definitions(all);
    loop {
        let mut items = all.to_vec();
        let (named, found) = (&words, Words::new());
        let mut pruner = Pruner { keep, defined: &defined, named, found };
        pruner.retain(&mut items);
        if pruner.found.is_subset(&words) {
            return items;
        }
        words.extend(pruner.found);
    }
}

/// The word by which an item is used. A macro's has its `!`.
fn name(item: &Item) -> Option<String> {
    match item {
        Item::Struct(item) => Some(item.ident.to_string()),
        Item::Const(item) => Some(item.ident.to_string()),
        Item::Fn(item) => Some(item.sig.ident.to_string()),
        Item::Trait(item) => Some(item.ident.to_string()),
        Item::Macro(item) => item.ident.as_ref().map(|name| format!("{name}!")),
        _ => None,
    }
}

fn definitions(items: &[Item]) -> Words {
    let names = |item: &Item| match item {
        Item::Mod(module) => definitions(module.content.as_ref().map_or(&[], |(_, items)| items)),
        _ => name(item).into_iter().collect(),
    };
    items.iter().flat_map(names).collect()
}

struct Pruner<'a> {
    keep: &'a Words,
    /// The library's own items.
    defined: &'a Words,
    /// The words to keep, and those of the library's code that stays.
    named: &'a Words,
    /// The words of the code that stays. An import is no use of what it names.
    found: Words,
}

impl Pruner<'_> {
    fn names(&self, word: &Ident) -> bool {
        self.named.contains(&word.to_string())
    }

    fn calls(&self, method: &Signature) -> bool {
        self.named.contains(&format!(".{}", method.ident))
    }

    /// The library names many of std's traits in bounds, so naming one does not keep its `impl`.
    fn uses_impl(&self, name: &str, block: &ItemImpl) -> bool {
        let on_type = words_of(block.self_ty.to_token_stream());
        let is_kept = |item: &ImplItem| matches!(item, ImplItem::Fn(f) if self.keep.contains(&format!(".{}", f.sig.ident)));
        self.defined.contains(name)
            || self.keep.contains(name)
            || on_type.iter().any(|kind| self.keep.contains(&format!("{name}:{kind}")))
            || block.items.iter().any(is_kept)
    }

    fn retain(&mut self, items: &mut Vec<Item>) {
        items.retain_mut(|item| {
            let stays = match item {
                Item::Mod(module) => {
                    let Some((_, items)) = &mut module.content else { return true };
                    self.retain(items);
                    return items.iter().any(|item| !matches!(item, Item::Use(_)));
                }
                Item::Use(import) => return self.retain_imports(&mut import.tree),
                Item::Impl(block) => self.retain_methods(block),
                Item::Trait(block) => {
                    block.items.retain(|item| match item {
                        TraitItem::Fn(method) => {
                            method.default.is_none() || self.calls(&method.sig)
                        }
                        _ => true,
                    });
                    self.names(&block.ident)
                }
                _ => name(item).is_none_or(|name| self.named.contains(&name)),
            };
            if stays {
                DebugAssertions.visit_item_mut(item);
                self.found.extend(words_of(quote!(#item)));
            }
            stays
        });
    }

    /// Returns whether the block stays.
    fn retain_methods(&self, block: &mut ItemImpl) -> bool {
        let of_trait = block.trait_.as_ref().and_then(|of| of.0.segments.last());
        block.items.retain(|item| match (item, of_trait) {
            (ImplItem::Fn(method), Some(_)) => {
                !is_among(PROVIDED_METHODS, &method.sig.ident.to_string())
            }
            (ImplItem::Fn(method), None) => self.calls(&method.sig),
            _ => true,
        });
        let is_used = match of_trait.map(|segment| &segment.ident) {
            Some(name) => self.uses_impl(&name.to_string(), block),
            None => !block.items.is_empty(),
        };
        let self_type = &block.self_ty;
        let needed = &words_of(quote!(#of_trait #self_type)) & self.defined;
        is_used && needed.is_subset(self.named)
    }

    /// Returns whether any import is left.
    fn retain_imports(&self, tree: &mut UseTree) -> bool {
        match tree {
            UseTree::Path(path) => self.retain_imports(&mut path.tree),
            UseTree::Name(leaf) => leaf.ident == "self" || self.names(&leaf.ident),
            UseTree::Group(group) => {
                let mut trees = Vec::from_iter(std::mem::take(&mut group.items));
                trees.retain_mut(|tree| self.retain_imports(tree));
                group.items = Punctuated::from_iter(trees);
                !group.items.is_empty()
            }
            UseTree::Rename(_) | UseTree::Glob(_) => true,
        }
    }
}

/// Removes the library's checks on itself.
struct DebugAssertions;

impl VisitMut for DebugAssertions {
    fn visit_block_mut(&mut self, block: &mut Block) {
        let is_check = |name: &Ident| name.to_string().starts_with("debug_assert");
        block.stmts.retain(|statement| {
            !matches!(statement, Stmt::Macro(call) if call.mac.path.get_ident().is_some_and(is_check))
        });
        visit_mut::visit_block_mut(self, block);
    }
}

#[cfg(test)]
mod tests {
    use super::{pruned, quote, words_of};
    use syn::{File, parse_quote};

    #[test]
    fn keeps_what_is_named_and_what_that_needs() {
        let library: File = parse_quote! {
            pub use inner::{List, Text};
            mod inner {
                use std::borrow::Borrow;
                pub struct List;
                impl List { fn push() { debug_assert!(shrink()); grow() } fn text() -> Text {} }
                impl Drop for List { fn drop(&mut self) {} }
                impl Borrow<[u8]> for List { fn borrow(&self) {} }
                impl AsRef<[u8]> for List { fn as_ref(&self) {} }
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
                impl AsRef<[u8]> for List { fn as_ref(&self) {} }
                fn grow() {}
            }
        };
        let kept = pruned(&library.items, &words_of(quote!(List::push().as_ref() Drop)));
        assert_eq!(quote!(#(#kept)*).to_string(), expected.to_string());
    }
}
