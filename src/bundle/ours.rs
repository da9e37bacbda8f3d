//! Our own modules as the bundle has them: the source text, edited in place.

use super::flat::{Imports, is_our_module};
use super::sources::{LIBRARIES, OUR_FILES};
use super::tokens::{escaped, is_path_root, starts_with_path_separator};
use crate::game::Episode;
use anyhow::{Context, Result};
use proc_macro2::{TokenStream, TokenTree};
use quote::{ToTokens, quote};
use std::ops::Range;
use syn::spanned::Spanned;
use syn::{Item, ItemMod, Lit};

/// It opens each source file's part, and the file's name follows.
pub const TITLE: &str = "// # ";

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// One namespace.
    Flat,
    /// As in the source. It is longer, but two modules may use one name.
    Modules,
}

/// A part of a file, and the text that replaces it.
type Edit = (Range<usize>, String);

/// The bundle up to its libraries, with all its comments.
pub fn program(episode: Episode, layout: Layout) -> Result<String> {
    let episodes = match episode {
        Episode::One => "episode 1",
        Episode::TwoOrThree => "episodes 2 and 3",
    };
    let mut writer = Writer { layout, imports: Imports::default() };
    let (game, bot) = (writer.module("mod game", "game")?, writer.module("mod bot", "bot")?);
    // The header of `bot` is the account of the algorithm, so the file opens with it.
    let header = bot.split_inclusive('\n').skip_while(|line| !line.starts_with("//!"));
    let account = String::from_iter(header.take_while(|line| line.starts_with("//!")));
    let bot = bot.replacen(&account, "", 1);
    let imports = match layout {
        Layout::Flat => writer.imports.text(),
        Layout::Modules => "use {bot::run, game::Episode};\n".to_owned(),
    };
    let version = env!("CARGO_PKG_VERSION");
    // The lints are for the parts that only the referee and the replay use.
    Ok(format!(
        "// crusade {version} for The Last Crusade, {episodes}. Made by `crusade bundle`.
// ArrayVec and SmallVec, at the end, are trimmed to the methods that this bot calls. If the IDE
// misses one, use a Vec, or make your edit in the project's src/ and bundle again.

{account}
#![allow(dead_code, unused_imports)]
{imports}
fn main() -> std::process::ExitCode {{
\trun(Episode::{episode:?})
}}
{game}{bot}"
    ))
}

struct Writer {
    layout: Layout,
    imports: Imports,
}

impl Writer {
    /// The text of the module at `path`, and then of its submodules in the order that it declares
    /// them. Nothing is indented further, so that each reads as in its own file.
    fn module(&mut self, declaration: &str, path: &str) -> Result<String> {
        let (name, source) = OUR_FILES.source(path)?;
        let (text, submodules) = self
            .edited(&source.replace("\r\n", "\n"))
            .with_context(|| format!("cannot bundle {name}"))?;
        let mut text = format!("{TITLE}{name}\n{text}");
        for (declaration, child) in submodules {
            text += &self.module(&declaration, &format!("{path}/{child}"))?;
        }
        Ok(match self.layout {
            Layout::Flat => format!("\n{text}"),
            Layout::Modules => format!("\n{declaration} {{\n{text}}}\n"),
        })
    }

    /// One file's own text, and the declaration and name of each submodule.
    fn edited(&mut self, source: &str) -> Result<(String, Vec<(String, String)>)> {
        let source = source.trim_start_matches('\u{feff}');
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
                let text = escaped(&Lit::new(literal.clone()));
                edits.extend(text.map(|text| (range, text.to_token_stream().to_string())));
            }
            _ => {}
        }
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
        let is_for_maintainers = ["// In reading order", "#[non_exhaustive]", "#[expect(clippy"]
            .iter()
            .any(|start| code.starts_with(start));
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
    use super::{Imports, Layout, Writer};

    #[test]
    fn keeps_comments_and_attributes_and_lists_submodules() {
        let source = "//! About.\n\npub mod b;\nmod a;\n\n/// Café\n/// ```\n/// test();\n/// ```\n\
            #[cfg_attr(unix, inline)]\nfn f(smallvec: smallvec::A) {\n    // Why.\n    \
            g(\"é\", r\"é\\\", m!(other::smallvec::B));\n}\n\n#[cfg(test)]\nmod tests { const A: char = 'é'; }\n";
        let expected = "//! About.\n\n/// Caf\n#[cfg_attr(unix, inline)]\n\
            fn f(smallvec: crate::smallvec::A) {\n\t// Why.\n\t\
            g(\"\\u{e9}\", \"\\u{e9}\\\\\", m!(other::smallvec::B));\n}\n";
        let mut writer = Writer { layout: Layout::Modules, imports: Imports::default() };
        let (text, submodules) = writer.edited(source).unwrap();
        assert_eq!(text, expected);
        assert_eq!(submodules, [("pub mod b".into(), "b".into()), ("mod a".into(), "a".into())]);
    }

    #[test]
    fn one_namespace_needs_no_paths_and_each_import_once() {
        let source = "use super::search::{B, c};\nuse crate::game::{D as E, Side::Top};\n\
            use std::io::{self, Read};\nuse std::io;\n\npub(crate) fn f() { crate::bot::solve(other::bot::G) }\n";
        let mut writer = Writer { layout: Layout::Flat, imports: Imports::default() };
        assert_eq!(writer.edited(source).unwrap().0, "fn f() { solve(other::bot::G) }\n");
        assert_eq!(writer.imports.text(), "use std::{io, io::Read};\nuse {D as E, Side::Top};\n");
    }
}
