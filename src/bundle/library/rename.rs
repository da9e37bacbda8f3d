//! Gives short names to what a library declares and our code does not mention.

use crate::bundle::tokens::{Words, is_among, words_of};
use proc_macro2::{Group, TokenStream, TokenTree};
use quote::format_ident;
use std::collections::{BTreeSet, HashMap};
use syn::visit::{self, Visit};
use syn::{Ident, ImplItem, Item};

/// Names that the two libraries declare, and also use for something of std's.
const SHARED_WITH_STD: &str = "IntoIter Item alloc array as_mut_ptr as_ptr as_slice as_str bytes \
    capacity char chars cmp drain encode_utf8 end extend_from_slice fmt from from_raw_parts get \
    hash index into_boxed_slice is_empty iter len make_ascii_lowercase mem new next ptr push range read \
    set_len size slice start str take vec write";

pub fn shortened(items: &[Item], code: TokenStream, ours: &Words) -> TokenStream {
    let mut declared = Declared::default();
    items.iter().for_each(|item| declared.visit_item(item));
    // A panic prints the error's name.
    let is_free = |name: &String| {
        !ours.contains(name) && !is_among(SHARED_WITH_STD, name) && name != "CapacityError"
    };
    let taken = words_of(code.clone());
    let letters = || ('a'..='z').chain('A'..='Z');
    let pairs =
        ('0'..='7').flat_map(|digit| letters().map(move |letter| format!("{letter}{digit}")));
    let short = letters().map(String::from).chain(pairs).filter(|name| !taken.contains(name));
    let long = declared.0.into_iter().filter(|name| name.len() > 2).filter(is_free);
    renamed(code, &long.zip(short).collect())
}

fn renamed(code: TokenStream, names: &HashMap<String, String>) -> TokenStream {
    let rename = |token| match token {
        TokenTree::Group(group) => {
            Group::new(group.delimiter(), renamed(group.stream(), names)).into()
        }
        TokenTree::Ident(word) => {
            names.get(&word.to_string()).map_or(word, |name| format_ident!("{name}")).into()
        }
        _ => token,
    };
    code.into_iter().map(rename).collect()
}

#[derive(Default)]
struct Declared(BTreeSet<String>);

impl Declared {
    fn add<'a>(&mut self, names: impl IntoIterator<Item = &'a Ident>) {
        self.0.extend(names.into_iter().map(Ident::to_string));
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
        self.add(&field.ident);
    }

    fn visit_const_param(&mut self, parameter: &syn::ConstParam) {
        self.add([&parameter.ident]);
    }

    fn visit_pat_ident(&mut self, binding: &syn::PatIdent) {
        // `None` looks like a binding too.
        self.add((binding.ident != "None").then_some(&binding.ident));
    }
}
