//! Evaluates the `cfg` conditions that Cargo would: tests, features and the pointer's width.
//! The others stay for CodinGame's compiler.

use quote::ToTokens;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::visit_mut::{self, VisitMut};
use syn::{Attribute, Block, File, ItemImpl, Meta, Token};

/// Removes what is not compiled with `features`, and the conditions on what is. Nothing is removed
/// from traits and inline modules, where the two libraries have no conditions.
pub fn apply(file: &mut File, features: &[&str]) {
    Config { features }.visit_file_mut(file);
}

struct Config<'a> {
    features: &'a [&'a str],
}

impl Config<'_> {
    /// Whether the condition holds, or `None` if it is left for CodinGame's compiler.
    fn holds(&self, condition: &Meta) -> Option<bool> {
        let name = condition.path().get_ident()?.to_string();
        match (name.as_str(), condition) {
            ("test", Meta::Path(_)) => Some(false),
            ("feature", Meta::NameValue(pair)) => {
                let feature = pair.value.to_token_stream().to_string();
                Some(self.features.contains(&feature.trim_matches('"')))
            }
            ("target_pointer_width", Meta::NameValue(pair)) => {
                Some(pair.value.to_token_stream().to_string() == "\"64\"")
            }
            (operator, Meta::List(list)) => {
                let parts = list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated);
                let parts = parts.ok()?;
                let mut values = parts.iter().map(|part| self.holds(part));
                match operator {
                    "cfg" => values.next()?,
                    "not" => values.next()?.map(|value| !value),
                    "all" => values.try_fold(true, |all, value| Some(all & value?)),
                    "any" => values.try_fold(false, |any, value| Some(any | value?)),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    fn cfg_holds(&self, attribute: &Attribute) -> Option<bool> {
        let is_cfg = attribute.path().is_ident("cfg");
        is_cfg.then(|| self.holds(&attribute.meta))?
    }

    fn retain_compiled(&self, nodes: &mut Vec<impl ToTokens>) {
        // syn has no one method for any node's attributes, so parse them from its first tokens.
        let leading_attributes = |input: ParseStream| {
            let attributes = Attribute::parse_outer(input)?;
            input.parse::<proc_macro2::TokenStream>()?;
            Ok(attributes)
        };
        nodes.retain(|node| {
            let attributes = leading_attributes.parse2(node.to_token_stream());
            let mut attributes = attributes.iter().flatten();
            attributes.all(|attribute| self.cfg_holds(attribute) != Some(false))
        });
    }
}

impl VisitMut for Config<'_> {
    fn visit_attributes_mut(&mut self, attributes: &mut Vec<Attribute>) {
        attributes.retain(|attribute| self.cfg_holds(attribute) != Some(true));
    }

    fn visit_file_mut(&mut self, file: &mut File) {
        self.retain_compiled(&mut file.items);
        visit_mut::visit_file_mut(self, file);
    }

    fn visit_item_impl_mut(&mut self, block: &mut ItemImpl) {
        self.retain_compiled(&mut block.items);
        visit_mut::visit_item_impl_mut(self, block);
    }

    fn visit_block_mut(&mut self, block: &mut Block) {
        self.retain_compiled(&mut block.stmts);
        visit_mut::visit_block_mut(self, block);
    }
}

#[cfg(test)]
mod tests {
    use super::apply;
    use quote::ToTokens;
    use syn::{File, parse_quote};

    #[test]
    fn settles_features_and_tests_and_leaves_the_rest() {
        let mut file: File = parse_quote! {
            #[cfg(test)] mod tests;
            #[cfg(all(feature = "on", not(feature = "off")))]
            fn kept() {
                #[cfg(any(test, feature = "off"))] gone();
                #[cfg(debug_assertions)] left();
            }
        };
        apply(&mut file, &["on"]);
        let expected = quote::quote!(
            fn kept() {
                #[cfg(debug_assertions)]
                left();
            }
        );
        assert_eq!(file.to_token_stream().to_string(), expected.to_string());
    }
}
