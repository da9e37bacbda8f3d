//! Suits one of our source files to the paste, by small edits of its own text. The paste is one
//! namespace, so it needs no modules, no `pub` and few imports.

use crate::bundle::sources::OUR_FILES;
use crate::bundle::tokens::starts_with_path_separator;
use itertools::Itertools;
use proc_macro2::{Literal, TokenStream, TokenTree};
use std::collections::BTreeSet;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::{Item, Lit, UseTree};

/// A source file as the paste has it, and what was taken out of it.
#[derive(Default)]
pub struct Edited {
    pub text: String,
    /// The modules that it declares, each of which is in another file.
    pub modules: Vec<String>,
    /// The whole path of each name that it imports.
    pub imports: Vec<String>,
}

/// A part of a file, and the text that replaces it.
type Edit = (Range<usize>, String);

pub fn edited(source: &str) -> syn::Result<Edited> {
    let source = source.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let (mut file, mut edits) = (Edited::default(), Vec::new());
    for item in syn::parse_file(&source)?.items {
        let range = item.span().byte_range();
        match item {
            _ if source[range.clone()].lines().any(|line| line.starts_with("#[cfg(test)]")) => {}
            Item::Mod(module) if module.content.is_none() => {
                file.modules.push(module.ident.to_string());
            }
            Item::Use(import) => file.imports.extend(paths(&import.tree)),
            _ => continue,
        }
        edits.push((range, String::new()));
    }
    edit_tokens(source.parse()?, &source, &mut edits);

    edits.sort_by_key(|(range, _)| range.start);
    let (mut text, mut done) = (String::new(), 0);
    for (range, replacement) in edits {
        // An edit inside a part that is already replaced has nothing left to do.
        if let Some(kept) = source.get(done..range.start) {
            text.extend([kept, &replacement]);
            done = range.end;
        }
    }
    Ok(Edited { text: tidied(&(text + &source[done..])), ..file })
}

/// The whole path of each name that an import brings in, such as `std::io::Read` or `a::B as C`.
fn paths(tree: &UseTree) -> Vec<String> {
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

/// The imports of all files as two `use` lines.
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

/// Whether this part of a path only leads from one of our modules to another.
fn is_our_module(name: &str) -> bool {
    let modules = OUR_FILES.0.iter().flat_map(|(path, _)| path.trim_end_matches(".rs").split('/'));
    modules.chain(["crate", "self", "super"]).any(|module| module == name)
}

/// Takes our modules out of paths, and spells literals in ASCII on one line.
fn edit_tokens(code: TokenStream, source: &str, edits: &mut Vec<Edit>) {
    let tokens = Vec::from_iter(code);
    for (index, token) in tokens.iter().enumerate() {
        let range = token.span().byte_range();
        let is_inside_path = starts_with_path_separator(&tokens[index.saturating_sub(2)..index]);
        match token {
            _ if source[range.clone()].starts_with('/') => {} // A doc comment.
            TokenTree::Group(group) => edit_tokens(group.stream(), source, edits),
            TokenTree::Ident(_) if !is_inside_path => {
                let is_module = |step: &&[TokenTree]| {
                    starts_with_path_separator(&step[1..]) && is_our_module(&step[0].to_string())
                };
                let last = tokens[index..].chunks(3).take_while(is_module).last();
                let end = last.map(|step| step[2].span().byte_range().end);
                edits.extend(end.map(|end| (range.start..end, String::new())));
            }
            TokenTree::Literal(literal) => edits.extend(escaped(literal).map(|text| (range, text))),
            _ => {}
        }
    }
}

/// A string or a character in ASCII and on one line, so that `tidied` cannot change it. `None` if
/// it is that already.
fn escaped(literal: &Literal) -> Option<String> {
    let written = literal.to_string();
    match Lit::new(literal.clone()) {
        _ if written.is_ascii() && !written.contains('\n') => None,
        Lit::Str(text) => Some(format!("\"{}\"", text.value().escape_default())),
        Lit::Char(letter) => Some(format!("'{}'", letter.value().escape_default())),
        _ => None,
    }
}

/// The text in ASCII and indented with tabs, which take fewer characters. Doc tests are left out,
/// and so are `pub` and the attributes that matter only to a library.
fn tidied(text: &str) -> String {
    let mut lines = Vec::new();
    let (mut is_fenced, mut is_doc_test) = (false, false);
    for line in text.lines() {
        let code = line.trim_start_matches("    ");
        let is_fence = code.starts_with("/// ```") || code.starts_with("//! ```");
        if is_fence {
            is_fenced = !is_fenced;
            is_doc_test = is_fenced && !code.ends_with("text");
        }
        let is_for_maintainers =
            ["#[non_exhaustive]", "#[expect(clippy"].iter().any(|start| code.starts_with(start));
        if !is_doc_test && !is_fence && !is_for_maintainers {
            let ascii = String::from_iter(code.chars().filter(char::is_ascii));
            let scopes = ["pub ", "pub(crate) ", "pub(super) "];
            let private =
                scopes.iter().find_map(|scope| ascii.strip_prefix(scope)).unwrap_or(&ascii);
            lines.push("\t".repeat((line.len() - code.len()) / 4) + private.trim_end());
        }
    }
    // A removed item leaves a doubled blank line.
    lines.dedup_by(|line, before| line.is_empty() && before.is_empty());
    lines.join("\n").trim().to_owned() + "\n"
}

#[cfg(test)]
mod tests {
    use super::{edited, merged};

    #[test]
    fn keeps_comments_and_attributes() {
        let source = "//! ```text\n//! About.\n//! ```\n\npub mod b;\nmod a;\n\n/// Café\n/// ```\n/// test();\n/// ```\n\
            #[cfg_attr(unix, inline)]\nfn f(smallvec: smallvec::A) {\n    // Why.\n    \
            g(\"é\", r\"é\\\", m!(other::smallvec::B));\n}\n\n#[cfg(test)]\nmod tests { const A: char = 'é'; }\n";
        let expected = "//! About.\n\n/// Caf\n#[cfg_attr(unix, inline)]\n\
            fn f(smallvec: smallvec::A) {\n\t// Why.\n\t\
            g(\"\\u{e9}\", \"\\u{e9}\\\\\", m!(other::smallvec::B));\n}\n";
        let file = edited(source).unwrap();
        assert_eq!(file.text, expected);
        assert_eq!(file.modules, ["b", "a"]);
    }

    #[test]
    fn one_namespace_needs_no_paths_and_each_import_once() {
        let source = "use super::search::{B, c};\nuse crate::game::{D as E, Side::Top};\n\
            use std::io::{self, Read};\nuse std::io;\n\npub(crate) fn f() { crate::bot::solve(other::bot::G) }\n";
        let file = edited(source).unwrap();
        assert_eq!(file.text, "fn f() { solve(other::bot::G) }\n");
        assert_eq!(merged(&file.imports), "use std::{io, io::Read};\nuse {D as E, Side::Top};\n");
    }
}
