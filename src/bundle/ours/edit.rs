//! One of our source files as the bundle has it: its own text, edited in place.

use super::imports::{Imports, is_our_module};
use crate::bundle::sources::LIBRARIES;
use crate::bundle::tokens::starts_with_path_separator;
use anyhow::Result;
use proc_macro2::{Literal, TokenStream, TokenTree};
use quote::quote;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::{Item, ItemMod, Lit};

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// One namespace, in reading order.
    Flat,
    /// As in the source. It is longer, but an edit may give one name to two things.
    Modules,
}

/// A part of a file, and the text that replaces it.
type Edit = (Range<usize>, String);

pub struct Editor {
    pub layout: Layout,
    pub imports: Imports,
}

impl Editor {
    /// One file's own text, and the declaration and name of each submodule.
    pub fn edited(&mut self, source: &str) -> Result<(String, Vec<(String, String)>)> {
        let source = &source.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let (mut edits, mut submodules) = (Vec::new(), Vec::new());
        for item in syn::parse_file(source)?.items {
            let range = item.span().byte_range();
            match item {
                Item::Mod(module) if is_for_tests(&module) => {}
                Item::Mod(module) if module.content.is_none() => {
                    let declaration = source[range.clone()].trim_end_matches(';');
                    submodules.push((declaration.to_owned(), module.ident.to_string()));
                }
                Item::Use(import) if self.layout == Layout::Flat && import.attrs.is_empty() => {
                    self.imports.add("", &import.tree);
                }
                _ => continue,
            }
            edits.push((range, String::new()));
        }
        edit_tokens(syn::parse_str(source)?, source, self.layout, &mut edits);

        edits.sort_by_key(|(range, _)| range.start);
        let (mut text, mut done) = (String::new(), 0);
        for (range, replacement) in edits {
            // An edit inside a part that is already replaced has nothing left to do.
            if let Some(kept) = source.get(done..range.start) {
                text.extend([kept, &replacement]);
                done = range.end;
            }
        }
        Ok((tidied(&(text + &source[done..]), self.layout), submodules))
    }
}

fn is_for_tests(module: &ItemMod) -> bool {
    module.attrs.iter().any(|attribute| quote!(#attribute).to_string() == "# [cfg (test)]")
}

/// Suits paths to the layout, and spells literals in ASCII on one line.
fn edit_tokens(code: TokenStream, source: &str, layout: Layout, edits: &mut Vec<Edit>) {
    let tokens = Vec::from_iter(code);
    for (index, token) in tokens.iter().enumerate() {
        let range = token.span().byte_range();
        match token {
            _ if source[range.clone()].starts_with('/') => {} // A doc comment.
            TokenTree::Group(group) => edit_tokens(group.stream(), source, layout, edits),
            TokenTree::Ident(_) if layout == Layout::Flat && is_path_root(&tokens, index) => {
                let is_module = |step: &&[TokenTree]| {
                    is_our_module(&step[0].to_string()) && starts_with_path_separator(&step[1..])
                };
                let last = tokens[index..].chunks(3).take_while(is_module).last();
                edits.extend(
                    last.map(|step| (range.start..step[2].span().byte_range().end, String::new())),
                );
            }
            TokenTree::Ident(word) if LIBRARIES.iter().any(|library| word == library.name) => {
                edits.extend(
                    is_path_root(&tokens, index).then(|| (range, format!("crate::{word}"))),
                );
            }
            TokenTree::Literal(literal) => {
                edits.extend(escaped(literal).map(|text| (range, text)));
            }
            _ => {}
        }
    }
}

/// Whether the token at `index` is the first word of a path.
fn is_path_root(tokens: &[TokenTree], index: usize) -> bool {
    let follows_separator = starts_with_path_separator(&tokens[index.saturating_sub(2)..index]);
    !follows_separator && starts_with_path_separator(&tokens[index + 1..])
}

/// A string or a character in ASCII and on one line, so that indenting cannot change it. `None` if
/// it is so already.
fn escaped(literal: &Literal) -> Option<String> {
    let written = literal.to_string();
    match Lit::new(literal.clone()) {
        _ if written.is_ascii() && !written.contains('\n') => None,
        Lit::Str(text) => Some(format!("\"{}\"", text.value().escape_default())),
        Lit::Char(letter) => Some(format!("'{}'", letter.value().escape_default())),
        _ => None,
    }
}

/// In ASCII and indented with tabs, which cost less. Doc tests go, and so do the lines that only
/// speak to maintainers.
fn tidied(text: &str, layout: Layout) -> String {
    let mut lines = Vec::new();
    let mut is_doc_test = false;
    for line in text.lines() {
        let code = line.trim_start_matches("    ");
        let is_fence = code.starts_with("/// ```") || code.starts_with("//! ```");
        is_doc_test ^= is_fence;
        let is_for_maintainers =
            ["#[non_exhaustive]", "#[expect(clippy"].iter().any(|start| code.starts_with(start));
        if !is_doc_test && !is_fence && !is_for_maintainers {
            let ascii = String::from_iter(code.chars().filter(char::is_ascii));
            let scopes = ["pub ", "pub(crate) ", "pub(super) "];
            let private = scopes.iter().find_map(|scope| ascii.strip_prefix(scope));
            let ascii = private.filter(|_| layout == Layout::Flat).unwrap_or(&ascii);
            lines.push("\t".repeat((line.len() - code.len()) / 4) + ascii.trim_end());
        }
    }
    lines.dedup_by(|line, before| line.is_empty() && before.is_empty());
    lines.join("\n").trim().to_owned() + "\n"
}

#[cfg(test)]
mod tests {
    use super::{Editor, Imports, Layout};

    #[test]
    fn keeps_comments_and_attributes_and_lists_submodules() {
        let source = "//! About.\n\npub mod b;\nmod a;\n\n/// Café\n/// ```\n/// test();\n/// ```\n\
            #[cfg_attr(unix, inline)]\nfn f(smallvec: smallvec::A) {\n    // Why.\n    \
            g(\"é\", r\"é\\\", m!(other::smallvec::B));\n}\n\n#[cfg(test)]\nmod tests { const A: char = 'é'; }\n";
        let expected = "//! About.\n\n/// Caf\n#[cfg_attr(unix, inline)]\n\
            fn f(smallvec: crate::smallvec::A) {\n\t// Why.\n\t\
            g(\"\\u{e9}\", \"\\u{e9}\\\\\", m!(other::smallvec::B));\n}\n";
        let mut editor = Editor { layout: Layout::Modules, imports: Imports::default() };
        let (text, submodules) = editor.edited(source).unwrap();
        assert_eq!(text, expected);
        assert_eq!(submodules, [("pub mod b".into(), "b".into()), ("mod a".into(), "a".into())]);
    }

    #[test]
    fn one_namespace_needs_no_paths_and_each_import_once() {
        let source = "use super::search::{B, c};\nuse crate::game::{D as E, Side::Top};\n\
            use std::io::{self, Read};\nuse std::io;\n\npub(crate) fn f() { crate::bot::solve(other::bot::G) }\n";
        let mut editor = Editor { layout: Layout::Flat, imports: Imports::default() };
        assert_eq!(editor.edited(source).unwrap().0, "fn f() { solve(other::bot::G) }\n");
        assert_eq!(editor.imports.text(), "use std::{io, io::Read};\nuse {D as E, Side::Top};\n");
    }
}
