//! Our own modules as the bundle has them: the source text, edited in place.

use super::sources::{LIBRARIES, OUR_FILES};
use super::tokens::{escaped, is_path_root};
use anyhow::{Context, Result};
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::{Item, Lit};

/// A part of a file, and the text that replaces it.
type Edit = (Range<usize>, String);

/// The text of the module at `path`, and then of its submodules in the order that it declares
/// them. Nothing is indented further, so that each reads as in its own file.
pub fn module(path: &str) -> Result<String> {
    let (name, source) = OUR_FILES.source(path)?;
    let text = edited(&source.replace("\r\n", "\n"), &|child| module(&format!("{path}/{child}")));
    text.with_context(|| format!("cannot bundle {name}"))
}

fn edited(source: &str, submodule: &dyn Fn(&str) -> Result<String>) -> Result<String> {
    let source = source.trim_start_matches('\u{feff}');
    let mut edits = Vec::new();
    let mut submodules = String::new();
    for item in syn::parse_file(source)?.items {
        let Item::Mod(module) = &item else { continue };
        let range = item.span().byte_range();
        let is_for_tests = |attribute| quote::quote!(#attribute).to_string() == "# [cfg (test)]";
        if module.attrs.iter().any(is_for_tests) {
            edits.push((range, String::new()));
        } else if module.content.is_none() {
            let (heading, name) = (&source[range.start..range.end - 1], module.ident.to_string());
            submodules += &format!("\n{heading} {{\n{}}}\n", submodule(&name)?);
            edits.push((range, String::new()));
        }
    }
    edit_tokens(syn::parse_str(source)?, source, &mut edits);

    edits.sort_by_key(|(range, _)| range.start);
    let (mut text, mut done) = (String::new(), 0);
    for (range, replacement) in edits {
        // An edit inside a part that is already replaced has nothing left to do.
        if let Some(kept) = source.get(done..range.start) {
            text.extend([kept, &replacement]);
            done = range.end;
        }
    }
    Ok(tidied(&(text + &source[done..])) + &submodules)
}

/// Moves the libraries' paths under the crate's root, and spells literals in ASCII on one line.
fn edit_tokens(code: TokenStream, source: &str, edits: &mut Vec<Edit>) {
    let tokens = Vec::from_iter(code);
    for (index, token) in tokens.iter().enumerate() {
        let range = token.span().byte_range();
        match token {
            _ if source[range.clone()].starts_with('/') => {} // A doc comment.
            TokenTree::Group(group) => edit_tokens(group.stream(), source, edits),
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

/// In ASCII and indented with tabs, which cost less. Doc comments stay. Doc tests go, and so do the
/// lines that only speak to maintainers.
fn tidied(text: &str) -> String {
    let mut lines = Vec::new();
    let mut is_doc_test = false;
    for line in text.lines() {
        let code = line.trim_start_matches("    ");
        let is_fence = code.starts_with("/// ```") || code.starts_with("//! ```");
        is_doc_test ^= is_fence;
        let is_remark = ["// ", "#[non_exhaustive]", "#[expect(clippy"]
            .iter()
            .any(|start| code.starts_with(start));
        if !is_doc_test && !is_fence && !is_remark {
            let ascii = String::from_iter(code.chars().filter(char::is_ascii));
            // In a program, `pub` reaches no further.
            let ascii =
                ascii.strip_prefix("pub(crate)").map_or(ascii.clone(), |rest| format!("pub{rest}"));
            lines.push("\t".repeat((line.len() - code.len()) / 4) + ascii.trim_end());
        }
    }
    lines.dedup_by(|line, before| line.is_empty() && before.is_empty());
    lines.join("\n").trim().to_owned() + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_comments_and_attributes_and_fills_in_modules() {
        let source = "//! About.\n\npub mod b;\nmod a;\n\n/// Café\n/// ```\n/// test();\n/// ```\n\
            #[cfg_attr(unix, inline)]\nfn f(smallvec: smallvec::A) {\n    // Why.\n    \
            g(\"é\", r\"é\\\", m!(other::smallvec::B));\n}\n\n#[cfg(test)]\nmod tests { const A: char = 'é'; }\n";
        let expected = "//! About.\n\n/// Caf\n#[cfg_attr(unix, inline)]\n\
            fn f(smallvec: crate::smallvec::A) {\n\t\
            g(\"\\u{e9}\", \"\\u{e9}\\\\\", m!(other::smallvec::B));\n}\n\
            \npub mod b {\nB\n}\n\nmod a {\nA\n}\n";
        assert_eq!(edited(source, &|name| Ok(name.to_uppercase() + "\n")).unwrap(), expected);
    }
}
