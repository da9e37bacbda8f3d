//! Suits one of our source files to the paste, by small edits of its own text.

use super::imports::{is_our_module, leads_outside, paths};
use super::reach::Definition;
use super::source::{Source, is_for_tests};
use crate::bundle::sources::LIBRARIES;
use crate::bundle::tokens::starts_with_path_separator;
use proc_macro2::{Ident, Literal, TokenStream, TokenTree};
use quote::quote;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::{Item, Lit};

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// One namespace in reading order, which needs no `pub` and few imports.
    Flat,
    /// Modules as in the source. It is longer, but still compiles if an edit gives two items one name.
    Modules,
}

/// A part of a file, and the text that replaces it.
type Edit = (Range<usize>, String);

pub struct Editor {
    pub layout: Layout,
    pub unreached: Vec<Definition>,
    /// The paths that the files edited so far import, if the layout merges them.
    pub imports: Vec<String>,
}

impl Editor {
    /// The file's text in the paste, or `None` if none of its code is reached.
    pub fn edited(&mut self, file: &Source) -> Option<String> {
        let source = &file.text;
        let unreached = self.unreached.iter().filter(|item| item.file == file.name);
        let mut edits = Vec::from_iter(unreached.map(|item| (item.range.clone(), String::new())));
        let stays = |item: &Item| {
            let range = item.span().byte_range();
            !matches!(item, Item::Use(_)) && edits.iter().all(|edit| edit.0 != range)
        };
        if !file.items.iter().any(stays) {
            return None;
        }
        for item in &file.items {
            let replacement = match item {
                Item::Mod(module) if is_for_tests(module) || module.content.is_none() => None,
                Item::Use(import) => {
                    let (all, scope) = (paths(&import.tree), &import.vis);
                    let kept = Vec::from_iter(all.iter().filter(|path| self.has(path)).cloned());
                    if self.layout == Layout::Flat && import.attrs.is_empty() {
                        self.imports.extend(kept);
                        None
                    } else if kept == all {
                        continue;
                    } else {
                        Some(format!("{} use {{{}}};", quote!(#scope), kept.join(", ")))
                    }
                }
                _ => continue,
            };
            edits.push((item.span().byte_range(), replacement.unwrap_or_default()));
        }
        edit_tokens(source.parse().unwrap_or_default(), source, self.layout, &mut edits);

        edits.sort_by_key(|(range, _)| range.start);
        let (mut text, mut done) = (String::new(), 0);
        for (range, replacement) in edits {
            // An edit inside a part that is already replaced has nothing left to do.
            if let Some(kept) = source.get(done..range.start) {
                text.extend([kept, &replacement]);
                done = range.end;
            }
        }
        Some(tidied(&(text + &source[done..]), self.layout))
    }

    /// Whether what an import names is in the paste.
    fn has(&self, path: &str) -> bool {
        let items = self.unreached.iter().filter(|item| item.owner.is_none());
        let mut gone = items.flat_map(|item| item.names.first());
        let is_gone = gone.any(|name| path.split("::").any(|step| step == name));
        path.starts_with("std::") || !is_gone && !leads_outside(path)
    }
}

/// Suits paths to the layout, and spells literals in ASCII on one line.
fn edit_tokens(code: TokenStream, source: &str, layout: Layout, edits: &mut Vec<Edit>) {
    let tokens = Vec::from_iter(code);
    let is_library = |word: &Ident| LIBRARIES.iter().any(|library| word == library.name);
    for (index, token) in tokens.iter().enumerate() {
        let range = token.span().byte_range();
        let is_path_root = starts_with_path_separator(&tokens[index + 1..])
            && !starts_with_path_separator(&tokens[index.saturating_sub(2)..index]);
        match token {
            _ if source[range.clone()].starts_with('/') => {} // A doc comment.
            TokenTree::Group(group) => edit_tokens(group.stream(), source, layout, edits),
            TokenTree::Ident(_) if layout == Layout::Flat && is_path_root => {
                let is_module = |step: &&[TokenTree]| {
                    is_our_module(&step[0].to_string()) && starts_with_path_separator(&step[1..])
                };
                let last = tokens[index..].chunks(3).take_while(is_module).last();
                let end = last.map(|step| step[2].span().byte_range().end);
                edits.extend(end.map(|end| (range.start..end, String::new())));
            }
            TokenTree::Ident(word) if is_path_root && is_library(word) => {
                edits.push((range, format!("crate::{word}")));
            }
            TokenTree::Literal(literal) => {
                edits.extend(escaped(literal).map(|text| (range, text)));
            }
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
/// and so are attributes that matter only to a library.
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
    // A removed item leaves blank lines, which go if they are doubled or next to a brace.
    let is_blank = |line: &str| line.trim().is_empty();
    lines.dedup_by(|line, before| is_blank(line) && (is_blank(before) || before.ends_with('{')));
    let lines = Vec::from_iter(lines.iter().map(|line| line.trim_end()));
    lines.join("\n").replace("\n\n}", "\n}").trim().to_owned() + "\n"
}

#[cfg(test)]
mod tests {
    use super::{Editor, Layout, Source};
    use crate::bundle::ours::imports::merged;
    use crate::bundle::ours::reach::{mentions, unreached};

    /// The text and the merged imports of a file whose function `f` is called.
    fn edited(layout: Layout, text: &str) -> [String; 2] {
        let sources = [Source::parse("a.rs", "mod a", text).unwrap()];
        let unreached = unreached(&sources, mentions("f()"));
        let mut editor = Editor { layout, unreached, imports: Vec::new() };
        [editor.edited(&sources[0]).unwrap(), merged(&editor.imports)]
    }

    #[test]
    fn keeps_comments_and_attributes() {
        let source = "//! About.\n\npub mod b;\nmod a;\n\n/// Café\n/// ```\n/// test();\n/// ```\n\
            #[cfg_attr(unix, inline)]\nfn f(smallvec: smallvec::A) {\n    // Why.\n    \
            g(\"é\", r\"é\\\", m!(other::smallvec::B));\n}\n\n#[cfg(test)]\nmod tests { const A: char = 'é'; }\n";
        let expected = "//! About.\n\n/// Caf\n#[cfg_attr(unix, inline)]\n\
            fn f(smallvec: crate::smallvec::A) {\n\t// Why.\n\t\
            g(\"\\u{e9}\", \"\\u{e9}\\\\\", m!(other::smallvec::B));\n}\n";
        assert_eq!(edited(Layout::Modules, source)[0], expected);
    }

    #[test]
    fn one_namespace_needs_no_paths_and_each_import_once() {
        let source = "use super::search::{B, c};\nuse crate::game::{D as E, Side::Top};\n\
            use std::io::{self, Read};\nuse std::io;\n\npub(crate) fn f() { crate::bot::solve(other::bot::G) }\n";
        let imports = "use std::{io, io::Read};\nuse {D as E, Side::Top};\n";
        assert_eq!(edited(Layout::Flat, source), ["fn f() { solve(other::bot::G) }\n", imports]);
    }

    #[test]
    fn what_is_never_reached_goes_with_its_imports() {
        let kept = "fn f() { A::new().g(\"{N}\") }\nconst N: u8 = 1;\nstruct A;\n\
            impl Drop for A {}\nimpl A {\nfn new() {}\nfn g(self) {}\n";
        let source = format!(
            "use {{crate::explain::Bot, super::A, super::B}};\n{kept}/// Gone.\nfn h(self) {{ g() }}\n}}\n\
            fn g() {{ B }}\nstruct B;\nimpl Drop for B {{}}\nimpl B {{ fn new() {{}} }}\n"
        );
        assert_eq!(edited(Layout::Modules, &source)[0], format!("use {{super::A}};\n{kept}}}\n"));
    }
}
