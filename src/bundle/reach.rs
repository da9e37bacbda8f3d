//! Finds the part of our code that can hold a value of a library's types.
//!
//! Rust spells out the type of each function, field and alias. So code can come by such a value
//! only if it names the library's type, or one of those whose own type does, and so on. Elsewhere a
//! call of `insert` or `retain` is some other type's, and need not keep the library's method.

use super::tokens::{Words, words_of};
use quote::{ToTokens, quote};
use syn::visit::{self, Visit};
use syn::{File, Ident, ImplItem, Item};

/// The words of all the code in `file` that leads to one of the names in `library`.
pub fn words_near(file: &File, mut library: Words) -> Words {
    let mut survey = Survey::default();
    survey.visit_file(file);
    loop {
        let leads = |(name, kind): &&(String, Words)| {
            !library.contains(name) && !kind.is_disjoint(&library)
        };
        let Some((name, _)) = survey.declarations.iter().find(leads) else { break };
        library.insert(name.clone());
    }
    survey.parts.into_iter().filter(|part| !part.is_disjoint(&library)).flatten().collect()
}

#[derive(Default)]
struct Survey {
    /// Each name that is declared, and the words of its type.
    declarations: Vec<(String, Words)>,
    /// The words of each item and method.
    parts: Vec<Words>,
}

impl Survey {
    fn declare(&mut self, name: &Ident, kind: impl ToTokens) {
        self.declarations.push((name.to_string(), words_of(quote!(#kind))));
    }
}

impl Visit<'_> for Survey {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Type(alias) => self.declare(&alias.ident, &alias.ty),
            Item::Const(value) => self.declare(&value.ident, &value.ty),
            Item::Static(value) => self.declare(&value.ident, &value.ty),
            Item::Enum(kind) => self.declare(&kind.ident, &kind.variants),
            Item::Macro(rules) => rules.ident.iter().for_each(|name| self.declare(name, rules)),
            Item::Struct(kind) => {
                for field in &kind.fields {
                    self.declare(field.ident.as_ref().unwrap_or(&kind.ident), &field.ty);
                }
            }
            _ => {}
        }
        match item {
            Item::Mod(_) => {}
            Item::Impl(block) => {
                let (of_trait, kind) = (block.trait_.as_ref().map(|of| &of.0), &block.self_ty);
                let in_block = |item: &ImplItem| words_of(quote!(#of_trait #kind #item));
                self.parts.extend(block.items.iter().map(in_block));
            }
            _ => self.parts.push(words_of(quote!(#item))),
        }
        visit::visit_item(self, item);
    }

    fn visit_signature(&mut self, signature: &syn::Signature) {
        self.declare(&signature.ident, &signature.output);
    }

    fn visit_use_rename(&mut self, import: &syn::UseRename) {
        self.declare(&import.rename, &import.ident);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn follows_aliases_fields_and_results() {
        let file = syn::parse_quote! {
            type Alias = List;
            #[derive(Hash)] struct Named { field: Alias }
            struct Tuple(List);
            fn make() -> Alias {}
            fn by_field(named: Named) { named.field.push() }
            fn by_result() { make().pop() }
            impl Tuple { fn by_self(self) { self.0.clear() } }
            fn apart(list: Vec<Named>) { list.insert() }
        };
        let words = words_near(&file, Words::from(["List".to_owned()]));
        let is_kept = ["Hash", "push", "pop", "clear", "insert"].map(|word| words.contains(word));
        assert_eq!(is_kept, [true, true, true, true, false]);
    }
}
