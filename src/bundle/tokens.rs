//! Work on tokens, which also reaches inside macros.

use proc_macro2::{Delimiter, Group, Ident, Spacing, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use std::collections::HashSet;
use syn::Lit;

/// The names and keywords in some code.
pub type Words = HashSet<String>;

/// A library's attributes that only speak to readers, to lints, to other crates or to the
/// optimiser, which sees the whole bundle anyway.
const IDLE_ATTRIBUTES: &str = "doc cfg_attr deprecated allow expect macro_export must_use inline";

/// Pairs of symbols that mean something else without a space between them.
const GLUING: &str = "&& << == != <= >= += -= *= /= %= ^= &= |= -> => <- :: .. .= // /* */";

/// Editors slow down on very long lines.
const MINIFIED_LINE: usize = 500;

/// Prepares a library's code for life as the module `name`, without its idle attributes.
pub fn rehome(code: TokenStream, name: &Ident) -> TokenStream {
    let tokens = Vec::from_iter(code);
    let mut output = TokenStream::new();
    let mut rest = tokens.as_slice();
    while let [token, after @ ..] = rest {
        if let Some(after) = past_idle_attribute(rest) {
            rest = after;
            continue;
        }
        output.extend(match token {
            TokenTree::Group(group) => {
                Group::new(group.delimiter(), rehome(group.stream(), name)).into_token_stream()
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

/// The code with each word replaced that `replace` has something for.
pub fn map_words(
    code: TokenStream,
    replace: &impl Fn(&Ident) -> Option<TokenStream>,
) -> TokenStream {
    let mapped = |token: TokenTree| match &token {
        TokenTree::Group(group) => {
            Group::new(group.delimiter(), map_words(group.stream(), replace)).into_token_stream()
        }
        TokenTree::Ident(word) => replace(word).unwrap_or_else(|| token.into()),
        _ => token.into(),
    };
    code.into_iter().map(mapped).collect()
}

/// Whether the token at `index` is the first word of a path.
pub fn is_path_root(tokens: &[TokenTree], index: usize) -> bool {
    let follows_separator = starts_with_path_separator(&tokens[index.saturating_sub(2)..index]);
    !follows_separator && starts_with_path_separator(&tokens[index + 1..])
}

pub fn is_among(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|listed| word == listed)
}

fn is_symbol(token: &TokenTree, symbol: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == symbol)
}

pub fn starts_with_path_separator(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [first, second, ..] if is_symbol(first, ':') && is_symbol(second, ':'))
}

fn past_idle_attribute(tokens: &[TokenTree]) -> Option<&[TokenTree]> {
    let (body, after) = match tokens {
        [_, TokenTree::Group(body), after @ ..] => (body, after),
        [_, bang, TokenTree::Group(body), after @ ..] if is_symbol(bang, '!') => (body, after),
        _ => return None,
    };
    let name = body.stream().into_iter().next()?.to_string();
    (is_symbol(&tokens[0], '#') && is_among(IDLE_ATTRIBUTES, &name)).then_some(after)
}

/// A string or a character in ASCII and on one line, so that indenting cannot change it. `None` if
/// it is so already.
pub fn escaped(literal: &Lit) -> Option<TokenStream> {
    let written = literal.to_token_stream().to_string();
    let text = match literal {
        _ if written.is_ascii() && !written.contains('\n') => return None,
        Lit::Str(text) => format!("\"{}\"", text.value().escape_default()),
        Lit::Char(letter) => format!("'{}'", letter.value().escape_default()),
        _ => return None,
    };
    text.parse().ok()
}

/// A word is also there as `word!` where it calls a macro, and as `.word` where it may be a method.
pub fn words_of(code: TokenStream) -> Words {
    let mut words = Words::new();
    let mut tokens = code.into_iter().peekable();
    let mut before = String::new();
    while let Some(token) = tokens.next() {
        match &token {
            TokenTree::Group(group) => words.extend(words_of(group.stream())),
            TokenTree::Ident(word) => {
                let is_macro = tokens.peek().is_some_and(|next| is_symbol(next, '!'));
                words.extend(is_macro.then(|| format!("{word}!")));
                let is_called = matches!(tokens.peek(), Some(TokenTree::Group(_)))
                    || tokens.peek().is_some_and(|next| is_symbol(next, ':'));
                let is_method = before.ends_with("::") || before.ends_with('.') && is_called;
                words.extend(is_method.then(|| format!(".{word}")));
                words.insert(word.to_string());
            }
            TokenTree::Punct(_) | TokenTree::Literal(_) => {}
        }
        match token {
            TokenTree::Punct(symbol) => before.push(symbol.as_char()),
            _ => before.clear(),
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
    use super::{minify, rehome};

    fn rewritten(code: &str) -> String {
        minify(rehome(code.parse().unwrap(), &quote::format_ident!("lib")))
    }

    #[test]
    fn moves_paths_and_drops_idle_attributes() {
        let code = "/// Docs\n#[inline] #[repr(C)] pub(crate) struct A(m!(crate::B));";
        assert_eq!(rewritten(code), "#[repr(C)]pub(crate)struct A(m!(crate::lib::B));\n");
    }

    #[test]
    fn keeps_the_spaces_that_matter() {
        assert_eq!(rewritten("a / *b < -c & &d"), "a/ *b< -c& &d\n");
        assert_eq!(rewritten("break 'outer ;"), "break 'outer;\n");
    }
}
