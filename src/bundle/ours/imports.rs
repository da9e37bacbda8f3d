//! The `use` lines of the paste.

use crate::bundle::sources::OUR_FILES;
use itertools::Itertools;
use std::collections::BTreeSet;
use syn::UseTree;

/// Whether this part of a path only leads from one of our modules to another.
pub fn is_our_module(name: &str) -> bool {
    let modules = OUR_FILES.0.iter().flat_map(|(path, _)| path.trim_end_matches(".rs").split('/'));
    modules.chain(["crate", "super"]).any(|module| module == name)
}

/// The whole path of each name that an import brings in, such as `std::io::Read` or `a::B as C`.
pub fn paths(tree: &UseTree) -> Vec<String> {
    match tree {
        UseTree::Path(step) => {
            let join = |rest| format!("{}::{rest}", step.ident).replace("::self", "");
            paths(&step.tree).iter().map(join).collect()
        }
        UseTree::Group(group) => group.items.iter().flat_map(paths).collect(),
        UseTree::Rename(leaf) => vec![format!("{} as {}", leaf.ident, leaf.rename)],
        UseTree::Name(leaf) => vec![leaf.ident.to_string()],
        UseTree::Glob(_) => vec!["*".to_owned()],
    }
}

/// Whether the path leads to a part of this crate that is not in the paste.
pub fn leads_outside(path: &str) -> bool {
    matches!(path.split("::").collect_vec()[..], ["crate", name, _, ..] if !is_our_module(name))
}

/// The imports of all modules as two `use` lines, for the layout with one namespace.
pub fn merged(paths: &[String]) -> String {
    let local = |path: &String| path.split("::").skip_while(|name| is_our_module(name)).join("::");
    // Our own items are in scope already.
    let is_needed = |path: &String| path.contains("::") || path.contains(" as ");
    let needed: BTreeSet<_> = paths.iter().map(local).filter(is_needed).collect();
    let of_std = needed.iter().filter_map(|path| path.strip_prefix("std::")).collect_vec();
    let others = needed.iter().filter(|path| !path.starts_with("std::")).join(", ");
    let rows = of_std.chunks(6).map(|row| row.join(", ")).join(",\n\t");
    format!("use std::{{{rows}}};\nuse {{{others}}};\n")
}
