//! Puts all our items into one namespace, as in a file that was written for the IDE. That saves
//! each module's imports and every `pub`.

use crate::bundle::sources::OUR_FILES;
use itertools::Itertools;
use std::collections::BTreeSet;
use syn::UseTree;

/// What all the modules import, once each.
#[derive(Default)]
pub struct Imports(BTreeSet<String>);

/// Whether this part of a path only leads from one of our modules to another.
pub fn is_our_module(name: &str) -> bool {
    ["crate", "super"].contains(&name) || OUR_FILES.has_module_named(name)
}

impl Imports {
    /// Adds the names in `tree`, which follows `path`.
    pub fn add(&mut self, path: &str, tree: &UseTree) {
        let import = match tree {
            UseTree::Path(step) if path.is_empty() && is_our_module(&step.ident.to_string()) => {
                return self.add(path, &step.tree);
            }
            UseTree::Path(step) => return self.add(&format!("{path}{}::", step.ident), &step.tree),
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add(path, tree));
            }
            UseTree::Rename(leaf) => format!("{path}{} as {}", leaf.ident, leaf.rename),
            // Our own items are in scope already.
            UseTree::Name(_) | UseTree::Glob(_) if path.is_empty() => return,
            UseTree::Name(leaf) => format!("{path}{}", leaf.ident).replace("::self", ""),
            UseTree::Glob(_) => format!("{path}*"),
        };
        self.0.insert(import);
    }

    pub fn text(&self) -> String {
        let of_std = self.0.iter().filter_map(|import| import.strip_prefix("std::")).collect_vec();
        let others = self.0.iter().filter(|import| !import.starts_with("std::")).join(", ");
        let rows = of_std.chunks(6).map(|row| row.join(", ")).join(",\n\t");
        format!("use std::{{{rows}}};\nuse {{{others}}};\n")
    }
}
