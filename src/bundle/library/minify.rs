//! Writes a library's code as a module, in as few characters as it compiles in.

use crate::bundle::tokens::{is_among, is_symbol, need_space, starts_with_path_separator};
use proc_macro2::{Delimiter, Group, Ident, TokenStream, TokenTree};
use quote::{ToTokens, quote};

/// Attributes that change nothing in a single file: they are for docs, lints, other crates, or
/// inlining across crates.
const NEEDLESS_ATTRIBUTES: &str =
    "doc cfg_attr deprecated allow expect macro_export must_use inline";

/// Editors slow down on very long lines.
const MINIFIED_LINE: usize = 500;

/// Makes a crate's paths work inside the module `name`, and drops the needless attributes.
pub fn as_module(code: TokenStream, name: &Ident) -> TokenStream {
    let tokens = Vec::from_iter(code);
    let mut output = TokenStream::new();
    let mut rest = tokens.as_slice();
    while let [token, after @ ..] = rest {
        if let Some(after) = past_needless_attribute(rest) {
            rest = after;
            continue;
        }
        output.extend(match token {
            TokenTree::Group(group) => {
                Group::new(group.delimiter(), as_module(group.stream(), name)).into_token_stream()
            }
            TokenTree::Ident(word) if word == "crate" && starts_with_path_separator(after) => {
                quote!(crate::#name)
            }
            _ => token.to_token_stream(),
        });
        rest = after;
    }
    output
}

fn past_needless_attribute(tokens: &[TokenTree]) -> Option<&[TokenTree]> {
    let (body, after) = match tokens {
        [_, TokenTree::Group(body), after @ ..] => (body, after),
        [_, bang, TokenTree::Group(body), after @ ..] if is_symbol(bang, '!') => (body, after),
        _ => return None,
    };
    let name = body.stream().into_iter().next()?.to_string();
    (is_symbol(&tokens[0], '#') && is_among(NEEDLESS_ATTRIBUTES, &name)).then_some(after)
}

/// The code with only the spaces that keep its tokens apart.
pub fn minify(code: TokenStream) -> String {
    let mut text = String::new();
    write_minified(code, &mut text);
    text + "\n"
}

fn write_minified(code: TokenStream, text: &mut String) {
    let mut previous = None;
    for token in code {
        if previous.is_some_and(|previous| need_space(&previous, &token)) {
            text.push(' ');
        }
        if let TokenTree::Group(group) = &token {
            let (open, close) = match group.delimiter() {
                Delimiter::Parenthesis => ('(', ')'),
                Delimiter::Brace => ('{', '}'),
                Delimiter::Bracket => ('[', ']'),
                Delimiter::None => (' ', ' '),
            };
            text.push(open);
            write_minified(group.stream(), text);
            text.push(close);
            if text.len() - text.rfind('\n').unwrap_or(0) > MINIFIED_LINE {
                text.push('\n');
            }
        } else {
            *text += &token.to_string();
        }
        previous = Some(token);
    }
}

#[cfg(test)]
mod tests {
    use super::{as_module, minify};

    fn rewritten(code: &str) -> String {
        minify(as_module(code.parse().unwrap(), &quote::format_ident!("lib")))
    }

    #[test]
    fn moves_paths_and_drops_needless_attributes() {
        let code = "/// Docs\n#[inline] #[repr(C)] pub(crate) struct A(m!(crate::B));";
        assert_eq!(rewritten(code), "#[repr(C)]pub(crate)struct A(m!(crate::lib::B));\n");
    }

    #[test]
    fn keeps_the_spaces_that_matter() {
        assert_eq!(rewritten("a / *b < -c & &d"), "a/ *b< -c& &d\n");
        assert_eq!(rewritten("break 'outer ;"), "break 'outer;\n");
    }
}
