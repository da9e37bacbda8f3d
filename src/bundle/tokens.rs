//! Work on tokens, which also reaches inside macros.

use proc_macro2::{Delimiter, Group, Spacing, TokenStream, TokenTree};
use quote::quote;
use std::collections::HashSet;
use syn::Lit;

/// The names and keywords in some code.
pub type Words = HashSet<String>;

/// Attributes that only speak to readers, to lints or to other crates.
const IDLE_ATTRIBUTES: [&str; 6] =
    ["doc", "cfg_attr", "deprecated", "expect", "macro_export", "must_use"];

/// Pairs of symbols that mean something else without a space between them.
const GLUING: &str = "&& || << >> == != <= >= += -= *= /= %= ^= &= |= -> => <- :: .. .= // /* */";

/// Editors slow down on very long lines.
const MINIFIED_LINE: usize = 200;

/// Prepares code for the bundle: without docs, in ASCII, and with `new_root` choosing a
/// replacement for the first word of each path.
pub fn rewrite(code: TokenStream, new_root: &impl Fn(&str) -> Option<TokenStream>) -> TokenStream {
    let tokens: Vec<_> = code.into_iter().collect();
    let mut output = TokenStream::new();
    let mut rest = tokens.as_slice();
    let mut is_mid_path = false;
    while let [token, after @ ..] = rest {
        if let Some(after) = past_idle_attribute(rest) {
            rest = after;
            continue;
        }
        let new_tokens = match token {
            TokenTree::Group(group) => {
                let group = Group::new(group.delimiter(), rewrite(group.stream(), new_root));
                Some(quote!(#group))
            }
            TokenTree::Ident(word) if !is_mid_path && starts_with_path_separator(after) => {
                new_root(&word.to_string())
            }
            TokenTree::Literal(literal) if literal.to_string().contains(needs_escape) => {
                escaped(Lit::new(literal.clone()))
            }
            _ => None,
        };
        output.extend(new_tokens.unwrap_or_else(|| token.clone().into()));
        is_mid_path = tokens[..tokens.len() - after.len()]
            .last_chunk::<2>()
            .is_some_and(|pair| starts_with_path_separator(pair));
        rest = after;
    }
    output
}

fn is_symbol(token: &TokenTree, symbol: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == symbol)
}

fn starts_with_path_separator(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [first, second, ..] if is_symbol(first, ':') && is_symbol(second, ':'))
}

fn past_idle_attribute(tokens: &[TokenTree]) -> Option<&[TokenTree]> {
    let (body, after) = match tokens {
        [_, TokenTree::Group(body), after @ ..] => (body, after),
        [_, bang, TokenTree::Group(body), after @ ..] if is_symbol(bang, '!') => (body, after),
        _ => return None,
    };
    let name = body.stream().into_iter().next()?.to_string();
    (is_symbol(&tokens[0], '#') && IDLE_ATTRIBUTES.contains(&name.as_str())).then_some(after)
}

/// A line break in a literal is spelled out, so that indenting the lines cannot change it.
fn needs_escape(c: char) -> bool {
    !c.is_ascii() || c == '\n'
}

fn escaped(literal: Lit) -> Option<TokenStream> {
    let text = match literal {
        Lit::Str(text) => format!("\"{}\"", text.value().escape_default()),
        Lit::Char(letter) => format!("'{}'", letter.value().escape_default()),
        _ => return None,
    };
    text.parse().ok()
}

pub fn words_of(code: TokenStream) -> Words {
    let mut words = Words::new();
    for token in code {
        match token {
            TokenTree::Group(group) => words.extend(words_of(group.stream())),
            TokenTree::Ident(word) => words.extend([word.to_string()]),
            TokenTree::Punct(_) | TokenTree::Literal(_) => {}
        }
    }
    words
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

fn need_space(left: &TokenTree, right: &TokenTree) -> bool {
    use TokenTree::{Ident, Literal, Punct};
    match (left, right) {
        (Ident(_) | Literal(_), Ident(_) | Literal(_)) => true,
        // A word right before one of these would be read as a prefix.
        (Ident(_) | Literal(_), Punct(right)) => matches!(right.as_char(), '\'' | '#'),
        (Punct(left), Punct(right)) => {
            left.spacing() == Spacing::Alone && GLUING.contains(&format!("{left}{right}"))
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rewritten(code: &str) -> String {
        let new_root = |word: &str| (word == "lib").then(|| quote!(crate::lib));
        minify(rewrite(code.parse().unwrap(), &new_root))
    }

    #[test]
    fn moves_only_the_roots_of_paths() {
        let code = "let lib: lib::A = m!(lib::lib::B, other::lib::C);";
        let expected = "let lib:crate::lib::A=m!(crate::lib::lib::B,other::lib::C);\n";
        assert_eq!(rewritten(code), expected);
    }

    #[test]
    fn drops_docs_and_escapes_what_is_not_ascii() {
        let code = "/// Café\n#[inline] fn f() { g(\"é\", 'é', r\"é\\\") }";
        let expected = r#"#[inline]fn f(){g("\u{e9}",'\u{e9}',"\u{e9}\\")}"#;
        assert_eq!(rewritten(code).trim(), expected);
    }

    #[test]
    fn keeps_the_spaces_that_matter() {
        assert_eq!(rewritten("a / *b < -c & &d"), "a/ *b< -c& &d\n");
        assert_eq!(rewritten("break 'outer ;"), "break 'outer;\n");
    }
}
