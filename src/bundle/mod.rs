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
    text += &licence_notice();
    for library in LIBRARIES {
        text += &library::module(library, &ours)?;
    }

    check_size(&text)?;
    Ok(text)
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

fn check_size(text: &str) -> Result<()> {
    let size = text.chars().count();
    ensure!(
        size <= LIMIT,
        "the bundle has {size} characters, and CodinGame takes at most {LIMIT}: \
         shorten the code in src/bot or src/game by {}",
        size - LIMIT
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bundle_past_the_limit_is_refused_with_the_excess() {
        assert!(check_size(&"x".repeat(100_000)).is_ok());
        let message = check_size(&"x".repeat(100_007)).unwrap_err().to_string();
        assert!(message.contains("100007 characters") && message.ends_with("by 7"));
    }
}
