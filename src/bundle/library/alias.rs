//! Imports under a name of its own each path that a library repeats, such as `mem::size_of`. That
//! name can then be made short, while errors and panics still show the real one.

use itertools::Itertools;
use quote::format_ident;
use syn::visit_mut::{self, VisitMut};
use syn::{Ident, Item, ItemMod, Path, parse_quote};

/// The characters that an import takes beside its path, as in ` as x,`.
const IMPORT_COST: usize = 6;

/// In one module and those within it. A path with a name that `is_exempt` stays as it is.
pub fn add_aliases(items: &mut Vec<Item>, is_exempt: &impl Fn(&str) -> bool) {
    let mut heads = Vec::new();
    for_each_path(items, |path| heads.extend(head(path)));
    let pays = |(count, head): &(usize, Vec<Ident>)| {
        let length = head.iter().join("::").len();
        count * (length - 1) > length + IMPORT_COST
            && !head.iter().any(|name| is_exempt(&name.to_string()))
    };
    let repeated = heads.into_iter().sorted().dedup_with_count().filter(pays);
    let repeated = repeated.map(|(_, head)| head).collect_vec();

    for_each_path(items, |path| {
        if let Some(head) = head(path).filter(|head| repeated.contains(head)) {
            path.segments = path.segments.iter().skip(head.len() - 1).cloned().collect();
            path.segments[0].ident = alias(&head);
        }
    });
    if !repeated.is_empty() {
        let aliases = repeated.iter().map(|head| alias(head));
        items.push(parse_quote!(use {#(#(#repeated)::* as #aliases),*};));
    }
    for item in items {
        if let Item::Mod(ItemMod { content: Some((_, items)), .. }) = item {
            add_aliases(items, is_exempt);
        }
    }
}

fn alias(head: &[Ident]) -> Ident {
    format_ident!("alias_of_{}", head.iter().join("_"))
}

/// The part of a path that can be imported: its modules, and the type or function that follows.
fn head(path: &Path) -> Option<Vec<Ident>> {
    let is_type =
        |name: &Ident| name == "usize" || name.to_string().starts_with(char::is_uppercase);
    let names = path.segments.iter().map(|segment| segment.ident.clone());
    let head = names.take_while_inclusive(|name| !is_type(name)).collect_vec();
    let is_local = matches!(&head[..], [name] if !is_type(name) || name == "Self");
    (!is_local && path.leading_colon.is_none()).then_some(head)
}

/// It leaves out the modules within, whose names mean other things.
fn for_each_path(items: &mut [Item], action: impl FnMut(&mut Path)) {
    struct Paths<F>(F);

    impl<F: FnMut(&mut Path)> VisitMut for Paths<F> {
        fn visit_item_mod_mut(&mut self, _: &mut ItemMod) {}

        fn visit_attribute_mut(&mut self, _: &mut syn::Attribute) {}

        fn visit_path_mut(&mut self, path: &mut Path) {
            self.0(path);
            visit_mut::visit_path_mut(self, path);
        }
    }

    let mut paths = Paths(action);
    items.iter_mut().for_each(|item| paths.visit_item_mut(item));
}
