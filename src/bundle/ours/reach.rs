//! Dead code elimination: finds the items that the paste's `main` never reaches.
//!
//! It goes by names alone, so it may keep too much. If it drops too much, as it can for a call
//! through a type alias, rustc names what is missing and that name becomes a root.

use super::source::{Source, is_for_tests};
use crate::bundle::tokens::Words;
use itertools::Itertools;
use regex_lite::Regex;
use std::ops::Range;
use std::sync::LazyLock;
use syn::spanned::Spanned;
use syn::{ImplItem, Item, Type};

/// An item, or one member of an `impl` block.
pub struct Definition {
    pub file: &'static str,
    pub range: Range<usize>,
    /// It stays if any of these is mentioned, or if there are none. Its own name is the first.
    pub names: Vec<String>,
    /// The type that must be mentioned too, for an `impl` block and its members.
    pub owner: Option<String>,
    mentions: Words,
}

/// What no chain of mentions leads to from the `words`.
pub fn unreached(sources: &[Source], mut words: Words) -> Vec<Definition> {
    let mut rest = sources.iter().flat_map(definitions).collect_vec();
    let ours: Words = rest.iter().flat_map(|item| item.names.first().cloned()).collect();
    loop {
        let is_reached = |item: &mut Definition| {
            item.owner.as_ref().is_none_or(|owner| words.contains(owner) || !ours.contains(owner))
                && (item.names.is_empty() || item.names.iter().any(|name| words.contains(name)))
        };
        let reached = rest.extract_if(.., is_reached).collect_vec();
        if reached.is_empty() {
            return rest;
        }
        words.extend(reached.into_iter().flat_map(|item| item.mentions));
    }
}

fn definitions(source: &Source) -> Vec<Definition> {
    let define = |range: Range<usize>, names, owner| {
        let mentions = mentions(&source.text[range.clone()]);
        Definition { file: source.name, range, names, owner, mentions }
    };
    let mut all = Vec::new();
    for item in &source.items {
        let range = item.span().byte_range();
        let names = match item {
            Item::Const(item) => vec![&item.ident],
            Item::Enum(item) => {
                [&item.ident].into_iter().chain(item.variants.iter().map(|v| &v.ident)).collect()
            }
            Item::Fn(item) => vec![&item.sig.ident],
            Item::Static(item) => vec![&item.ident],
            Item::Struct(item) => vec![&item.ident],
            Item::Type(item) => vec![&item.ident],
            // Importing a name is no use of it, unless the import gives it another.
            Item::Use(_) if !source.text[range.clone()].contains(" as ") => continue,
            Item::Mod(module) if module.content.is_none() || is_for_tests(module) => continue,
            Item::Impl(block) => {
                let owner = match &*block.self_ty {
                    Type::Path(kind) => {
                        kind.path.segments.last().map(|last| last.ident.to_string())
                    }
                    _ => None,
                };
                let mut whole = define(range.clone(), Vec::new(), owner.clone());
                if let (None, Some(kind)) = (&block.trait_, &owner) {
                    let opening = range.start..block.brace_token.span.open().byte_range().start;
                    whole.mentions = mentions(&source.text[opening]);
                    for member in &block.items {
                        let name = match member {
                            ImplItem::Fn(method) => &method.sig.ident,
                            ImplItem::Const(constant) => &constant.ident,
                            _ => continue,
                        };
                        let names = [".", "Self::", &format!("{kind}::")]
                            .map(|prefix| format!("{prefix}{name}"));
                        whole.names.extend(names.clone());
                        all.push(define(member.span().byte_range(), names.into(), owner.clone()));
                    }
                }
                all.push(whole);
                continue;
            }
            _ => Vec::new(),
        };
        all.push(define(range, names.iter().map(ToString::to_string).collect(), None));
    }
    all
}

/// The words that some code uses. A method call gives `.name`, and a path also gives `Type::name`.
/// Words in strings count, since a format string can name a constant.
pub fn mentions(code: &str) -> Words {
    static WORD: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\w+").expect("a valid pattern"));
    let code = code.lines().filter(|line| !line.trim_start().starts_with("//")).join("\n");
    let (mut words, mut previous) = (Words::new(), "");
    for found in WORD.find_iter(&code) {
        let (before, word, after) = (&code[..found.start()], found.as_str(), &code[found.end()..]);
        if before.ends_with('.') && !before.ends_with("..") {
            words.extend(after.starts_with(['(', ':']).then(|| format!(".{word}")));
        } else if !before.ends_with("fn ") {
            words.extend(before.ends_with("::").then(|| format!("{previous}::{word}")));
            words.insert(word.to_owned());
        }
        previous = word;
    }
    words
}
