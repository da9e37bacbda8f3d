//! Helpers that work on tokens, which unlike a syntax tree also reach inside macro calls.

use proc_macro2::{Spacing, TokenStream, TokenTree};
use std::collections::HashSet;

/// The names and keywords in some code.
pub type Words = HashSet<String>;

/// Pairs of symbols that mean something else without a space between them.
const GLUING: &str = "&& << == != <= >= += -= *= /= %= ^= &= |= -> => <- :: .. .= // /* */";

pub fn is_among(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|listed| word == listed)
}

pub fn names_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|name| !name.is_empty())
}

pub fn is_symbol(token: &TokenTree, symbol: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == symbol)
}

pub fn starts_with_path_separator(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [first, second, ..] if is_symbol(first, ':') && is_symbol(second, ':'))
}

/// Every word in the code. A macro call also gives `word!`, and a possible method gives `.word`.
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

pub fn need_space(left: &TokenTree, right: &TokenTree) -> bool {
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
