//! Gives short names to a library's variables and fields, and to whatever else it declares that our
//! code does not mention.

use crate::bundle::tokens::{Words, is_among, is_symbol, starts_with_path_separator, words_of};
use itertools::Itertools;
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::{format_ident, quote};
use std::cmp::Reverse;
use std::collections::HashMap;
use syn::visit::{self, Visit};
use syn::{Ident, ImplItem, Item};

/// Names that the two libraries declare, and also use for something of std's.
const SHARED_WITH_STD: &str = "IntoIter Item alloc array as_mut_ptr as_ptr as_slice as_str bytes \
    capacity char chars cmp drain encode_utf8 end extend_from_slice fmt from from_raw_parts get \
    hash index into_boxed_slice is_empty iter len make_ascii_lowercase mem new next ptr push range read \
    set_len size slice start str take vec write";

/// A panic prints `CapacityError`, `layout` is a public field of smallvec's error, and `start` and
/// `end` are fields of std's ranges.
const ALWAYS_KEPT: &str = "CapacityError layout start end";

/// The most frequent names get the shortest replacements.
pub fn shortened(items: Vec<Item>, ours: &Words) -> TokenStream {
    let is_free = |name: &str| {
        !ours.contains(name) && !is_among(SHARED_WITH_STD, name) && !is_among(ALWAYS_KEPT, name)
    };
    let (declared, code) = (Declared::in_items(&items), quote!(#(#items)*));
    let may_change = |name: &str, is_value: bool| match is_free(name) {
        true => declared.all.contains(name),
        false => is_value && declared.values.contains(name) && !is_among(ALWAYS_KEPT, name),
    };

    let mut uses = Vec::new();
    renamed(code.clone(), false, &mut |name, is_value| {
        uses.extend((name.len() > 1 && may_change(name, is_value)).then(|| name.to_owned()));
        None
    });
    let counts = uses.into_iter().sorted().dedup_with_count();
    let long = counts.sorted_by_key(|&(count, _)| Reverse(count)).map(|(_, name)| name);
    let taken = words_of(code.clone());
    let letters = || ('a'..='z').chain('A'..='Z');
    let pairs =
        ('0'..='7').flat_map(|digit| letters().map(move |letter| format!("{letter}{digit}")));
    let short = letters().map(String::from).chain(pairs).filter(|name| !taken.contains(name));
    let names: HashMap<_, _> = long.zip(short).collect();
    renamed(code, false, &mut |name, is_value| {
        names.get(name).filter(|_| may_change(name, is_value)).map(|name| format_ident!("{name}"))
    })
}

/// `new_name` is asked about each word, and told whether it stands as a variable or a field does.
fn renamed(
    code: TokenStream,
    is_in_import: bool,
    new_name: &mut impl FnMut(&str, bool) -> Option<Ident>,
) -> TokenStream {
    let tokens = Vec::from_iter(code);
    let mut is_import = is_in_import;
    let rename = |(index, token): (usize, &TokenTree)| match token {
        TokenTree::Group(group) => {
            Group::new(group.delimiter(), renamed(group.stream(), is_import, new_name)).into()
        }
        TokenTree::Ident(word) => {
            is_import |= word == "use";
            let is_value = !is_import && is_value(&tokens[..index], &tokens[index + 1..]);
            new_name(&word.to_string(), is_value).unwrap_or_else(|| word.clone()).into()
        }
        _ => {
            is_import &= !is_symbol(token, ';');
            token.clone()
        }
    };
    tokens.iter().enumerate().map(rename).collect()
}

/// Whether the word between these tokens is no function, method, macro or part of a path.
fn is_value(before: &[TokenTree], after: &[TokenTree]) -> bool {
    let is_name_of_call = match (before, after) {
        ([.., TokenTree::Ident(keyword)], _) if keyword == "fn" || keyword == "mod" => true,
        (_, [bang, TokenTree::Group(_), ..]) if is_symbol(bang, '!') => true,
        ([.., dot], [TokenTree::Group(arguments), ..]) => {
            is_symbol(dot, '.') && arguments.delimiter() == Delimiter::Parenthesis
        }
        _ => false,
    };
    let neighbours = [&before[before.len().saturating_sub(2)..], after];
    !is_name_of_call && !neighbours.into_iter().any(starts_with_path_separator)
}

#[derive(Default)]
struct Declared {
    all: Words,
    /// The variables and fields, which nothing outside the library can mean.
    values: Words,
}

impl Declared {
    fn in_items(items: &[Item]) -> Declared {
        let mut declared = Declared::default();
        items.iter().for_each(|item| declared.visit_item(item));
        declared.all.extend(declared.values.clone());
        declared
    }

    fn add<'a>(&mut self, names: impl IntoIterator<Item = &'a Ident>) {
        self.all.extend(names.into_iter().map(Ident::to_string));
    }
}

impl Visit<'_> for Declared {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Fn(function) => self.add([&function.sig.ident]),
            Item::Macro(rules) => self.add(&rules.ident),
            Item::Mod(module) => self.add([&module.ident]),
            Item::Trait(kind) => self.add([&kind.ident]),
            Item::Type(alias) => self.add([&alias.ident]),
            Item::Struct(kind) => self.add([&kind.ident]),
            Item::Enum(kind) => {
                self.add(kind.variants.iter().map(|variant| &variant.ident).chain([&kind.ident]));
            }
            Item::Impl(block) if block.trait_.is_none() => {
                self.add(block.items.iter().filter_map(|item| match item {
                    ImplItem::Fn(method) => Some(&method.sig.ident),
                    _ => None,
                }));
            }
            _ => {}
        }
        visit::visit_item(self, item);
    }

    fn visit_field(&mut self, field: &syn::Field) {
        self.values.extend(field.ident.as_ref().map(Ident::to_string));
    }

    fn visit_use_rename(&mut self, import: &syn::UseRename) {
        self.add((import.rename != "std").then_some(&import.rename));
    }

    fn visit_const_param(&mut self, parameter: &syn::ConstParam) {
        self.add([&parameter.ident]);
    }

    fn visit_pat_ident(&mut self, binding: &syn::PatIdent) {
        // `None` looks like a binding too.
        self.values.extend((binding.ident != "None").then(|| binding.ident.to_string()));
    }
}
