//! The single file to paste into CodinGame, which has neither arrayvec nor smallvec.
//!
//! It holds `bot/` and `game/` as they are written, and then the two libraries, minified.

mod cfg;
mod library;
mod ours;
mod prune;
mod reach;
mod rename;
mod sources;
mod tokens;

use crate::game::Episode;
use anyhow::{Result, ensure};
use sources::{LIBRARIES, OUR_MODULES};

/// The most characters that CodinGame takes.
pub const LIMIT: usize = 100_000;
pub(crate) const NO_COMMENTS: &str = "The doc comments are left out, to make the file fit.";

pub fn bundle(episode: Episode) -> Result<String> {
    let episodes = match episode {
        Episode::One => "episode 1",
        Episode::TwoOrThree => "episodes 2 and 3",
    };
    let version = env!("CARGO_PKG_VERSION");
    let mut text = format!(
        "// crusade {version} for The Last Crusade, {episodes}. Made by `crusade bundle`.\n"
    );
    // Parts of these modules are there for the referee and the replay.
    text += "#![allow(dead_code, unused_imports)]\n";
    for module in OUR_MODULES {
        text += &format!("\nmod {module} {{\n{}}}\n", ours::module(module)?);
    }
    text += &format!(
        "\nfn main() -> std::process::ExitCode {{\n\tbot::run(game::Episode::{episode:?})\n}}\n"
    );

    let ours = syn::parse_file(&text)?;
    let mut libraries = licence_notice();
    for library in LIBRARIES {
        libraries += &library::module(library, &ours)?;
    }
    fitted(text, &libraries)
}

/// Each library's copyright line, then the terms that they share.
fn licence_notice() -> String {
    let mut notice = String::from("The libraries below are used under the MIT licence.\n\n");
    let mut terms = Vec::new();
    for library in LIBRARIES {
        let (copyright, rest) = library.licence.split_once('\n').unwrap_or_default();
        notice += &format!("{} {}: {copyright}\n", library.name, library.version);
        terms.push(rest);
    }
    terms.dedup();
    notice += &terms.concat();
    let comment = |line| format!("// {line}").trim_end().to_owned() + "\n";
    format!("\n{}", notice.lines().map(comment).collect::<String>())
}

/// Joins the two ASCII parts. An edited bot that has outgrown the limit gives up its comments first.
fn fitted(mut ours: String, libraries: &str) -> Result<String> {
    if ours.len() + libraries.len() > LIMIT {
        let is_doc = |line: &str| ["///", "//!"].iter().any(|doc| line.trim().starts_with(doc));
        let code = String::from_iter(ours.split_inclusive('\n').filter(|line| !is_doc(line)));
        ours = format!("// {NO_COMMENTS}\n{code}");
    }
    let size = ours.len() + libraries.len();
    ensure!(
        size <= LIMIT,
        "the bundle has {size} characters, and CodinGame takes at most {LIMIT}: \
         shorten the code in src/bot or src/game by {}",
        size - LIMIT
    );
    Ok(ours + libraries)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn past_the_limit_the_comments_go_and_then_the_excess_is_named() {
        let ours = format!("//! About.\n\t/// {}\nfn f() {{}}\n", "Why. ".repeat(20));
        let fit = |room: usize| fitted(ours.clone(), &"x".repeat(100_000 - room));
        assert!(fit(ours.len()).unwrap().starts_with(&ours));
        let bare = format!("// {NO_COMMENTS}\nfn f() {{}}\n");
        assert_eq!(fit(ours.len() - 1).unwrap().trim_end_matches('x'), bare);
        let message = fit(bare.len() - 7).unwrap_err().to_string();
        assert!(message.contains("100007 characters") && message.ends_with("by 7"));
    }
}
