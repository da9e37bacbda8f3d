//! Imports point only up the table of folders in docs/contributing.md.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use regex_lite::Regex;
use std::fs;
use walkdir::WalkDir;

/// The first two names of each path that begins with `crate::`, in imports, code and macros.
fn paths_from_the_root(code: TokenStream) -> Vec<Vec<String>> {
    let tokens = Vec::from_iter(code);
    let at = |start: usize| match &tokens[start..] {
        [TokenTree::Group(group), ..] => paths_from_the_root(group.stream()),
        [TokenTree::Ident(first), TokenTree::Punct(_), TokenTree::Punct(_), rest @ ..]
            if first == "crate" =>
        {
            branches(rest)
        }
        _ => Vec::new(),
    };
    let mut paths = Vec::from_iter((0..tokens.len()).flat_map(at));
    paths.iter_mut().for_each(|path| path.truncate(2));
    paths
}

/// The paths that these tokens begin with. Braces hold several.
fn branches(tokens: &[TokenTree]) -> Vec<Vec<String>> {
    let is =
        |token: &TokenTree, mark| matches!(token, TokenTree::Punct(it) if it.as_char() == mark);
    match tokens {
        [TokenTree::Group(group), ..] if group.delimiter() == Delimiter::Brace => {
            let inside = Vec::from_iter(group.stream());
            inside.split(|token| is(token, ',')).flat_map(branches).collect()
        }
        [TokenTree::Ident(name), first, second, rest @ ..] if is(first, ':') && is(second, ':') => {
            let under = |path: Vec<String>| [vec![name.to_string()], path].concat();
            branches(rest).into_iter().map(under).collect()
        }
        [TokenTree::Ident(name), ..] => vec![vec![name.to_string()]],
        _ => Vec::new(),
    }
}

#[test]
fn every_form_of_import_is_seen() {
    let code =
        "use crate::cli; use crate::{lab::{A, b::C}, view}; fn f() { m!(crate::bot::Bot::new()) }";
    let paths = paths_from_the_root(code.parse().unwrap());
    let paths = Vec::from_iter(paths.iter().map(|path| path.join("::")));
    assert_eq!(paths, ["cli", "lab::A", "lab::b", "view", "bot::Bot"]);
}

#[test]
fn no_folder_uses_or_passes_on_one_that_is_below_it() {
    let page = fs::read_to_string("docs/contributing.md").unwrap();
    let row = Regex::new(r"(?m)^\| `(\w+)/` \|").unwrap();
    let folders = Vec::from_iter(row.captures_iter(&page).map(|row| row[1].to_owned()));
    let rank = |folder: &str| {
        let rank = folders.iter().position(|it| it == folder);
        rank.unwrap_or_else(|| panic!("the table has no row for {folder}"))
    };
    // A test may use any folder.
    let files = WalkDir::new("src").min_depth(2).into_iter();
    let files = files.filter_entry(|file| file.path().file_stem().is_none_or(|it| it != "tests"));
    let files = files.map(|file| file.unwrap().into_path());
    for file in files.filter(|file| file.extension().is_some_and(|it| it == "rs")) {
        let own = rank(file.iter().nth(1).unwrap().to_str().unwrap());
        let text = fs::read_to_string(&file).unwrap();
        let code = text.split("\n#[cfg(test)]\nmod tests {").next().unwrap();
        for path in paths_from_the_root(code.parse().unwrap()) {
            // The types directly under `bot` are the library's, which lib.rs takes from below.
            let is_passed_on = matches!(&path[..], [bot, name] if bot == "bot" && name.starts_with(char::is_uppercase));
            assert!(rank(&path[0]) <= own && !is_passed_on, "{file:?} has {path:?}");
        }
    }
}
