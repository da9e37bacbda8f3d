//! Leaves out of a library what the bot cannot be using.
//!
//! That is judged by words alone: an item goes if no code that stays names it. Unlike a fixed list,
//! this gives an edited bot whatever it calls.

use super::tokens::{Words, is_among, words_of};
use quote::quote;
use syn::punctuated::Punctuated;
use syn::visit_mut::{self, VisitMut};
use syn::{Block, Ident, ImplItem, Item, ItemImpl, Signature, Stmt, TraitItem, UseTree};

/// Traits that code uses without a word for them, such as by an operator, a loop or `{:?}`.
const UNSPOKEN_TRAITS: &str = "Copy Debug Deref DerefMut Drop Eq \
    ExactSizeIterator From Index IndexMut IntoIterator Iterator PartialEq Send Sync";
/// Other traits, each with the words that use it without naming it or its methods.
const CUES: [(&str, &str); 9] = [
    ("Borrow", ".borrow_mut BorrowMut"),
    // The two structs are `Copy`.
    ("Clone", ".cloned .to_owned .to_vec .resize repeat vec! ArrayString ConstNonNull"),
    ("Default", ".take .or_default .unwrap_or_default .unzip .partition"),
    ("DoubleEndedIterator", ".rev .rfind .rfold .rposition .nth_back"),
    ("Extend", ".unzip .partition"),
    ("FromIterator", ".collect"),
    ("Hash", "HashMap HashSet"),
    ("Ord", "BTreeMap BTreeSet BinaryHeap .binary_search .max() .min() .sort .sort_unstable .cmp"),
    ("Write", "write! writeln!"),
];
/// Methods that their trait provides just as well.
const PROVIDED_METHODS: &str = "clone_from lt le gt ge";

/// Starts from what `words` name, and adds what that names, until nothing is new.
pub fn without_unnamed(all: &[Item], ours: &Words) -> Vec<Item> {
    let mut words = ours.clone();
    let defined = definitions(all);
    loop {
        let mut items = all.to_vec();
        let mut pruner = Pruner {
            ours,
            defined: &defined,
            unnamed: &defined - &words,
            named: &words,
            found: Words::new(),
        };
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

pub fn definitions(items: &[Item]) -> Words {
    let names = |item: &Item| match item {
        Item::Mod(module) => definitions(module.content.as_ref().map_or(&[], |(_, items)| items)),
        _ => name(item).into_iter().collect(),
    };
    items.iter().flat_map(names).collect()
}

struct Pruner<'a> {
    ours: &'a Words,
    defined: &'a Words,
    /// Our words, and those of the library's code that stays.
    named: &'a Words,
    /// The library's own items that are not named yet.
    unnamed: Words,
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

    fn uses_trait(&self, name: &str) -> bool {
        let mut cues = CUES.iter().filter(|cue| cue.0 == name).flat_map(|cue| cue.1.split(' '));
        is_among(UNSPOKEN_TRAITS, name)
            || self.defined.contains(name)
            || self.ours.contains(name)
            || cues.any(|cue| self.named.contains(cue))
            || name == "PartialOrd" && self.uses_trait("Ord")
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
        let is_called = |item: &ImplItem| matches!(item, ImplItem::Fn(f) if self.calls(&f.sig));
        block.items.retain(|item| match (item, of_trait) {
            (ImplItem::Fn(method), Some(_)) => {
                !is_among(PROVIDED_METHODS, &method.sig.ident.to_string())
            }
            (ImplItem::Fn(_), None) => is_called(item),
            _ => true,
        });
        let is_used = match of_trait.map(|segment| &segment.ident) {
            Some(name) => self.uses_trait(&name.to_string()) || block.items.iter().any(is_called),
            None => !block.items.is_empty(),
        };
        let self_type = &block.self_ty;
        is_used && words_of(quote!(#of_trait #self_type)).is_disjoint(&self.unnamed)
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
    use super::*;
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
        let kept = without_unnamed(&library.items, &words_of(quote!(List::push().as_ref())));
        assert_eq!(quote!(#(#kept)*).to_string(), expected.to_string());
    }
}
