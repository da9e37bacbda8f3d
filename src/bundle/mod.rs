//! How does the bot become one file for CodinGame, which has neither arrayvec nor smallvec?
//!
//! The file holds `game/` and `bot/` as they are written (`ours`), and then the two libraries,
//! trimmed and minified (`library`). Where there is a rustc, that checks the file and says what else
//! the libraries must keep. Begin here, at `bundle`. `build.rs` embeds the `sources`.

mod library;
mod ours;
mod rustc;
mod sources;
mod tokens;

pub use ours::LIMIT;

use crate::game::Episode;
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use library::licence_notice;
use ours::{Draft, Layout};
use rustc::{CODINGAME, Complaint, Version, check};
use sources::LIBRARIES;
use tokens::{Words, words_of};

/// Of the code that `.ci/bundle` compiles with CodinGame's rustc. Any other is an edited bot.
const RELEASED_CHECKSUM: u32 = 0x45de_2f54;

pub struct Bundle {
    pub text: String,
    /// The characters of each part, in words.
    pub breakdown: String,
    /// What did not fit.
    pub left_out: Vec<String>,
    pub checked_by: Option<Version>,
    /// What is not known about whether it compiles.
    pub doubts: Vec<String>,
}

/// Fails if the file is too large, or is known not to compile.
pub fn bundle(episode: Episode) -> Result<Bundle> {
    let mut last_complaint = String::new();
    for layout in [Layout::Flat, Layout::Modules] {
        let (draft, mut wanted) = (Draft::new(episode, layout)?, Words::new());
        loop {
            let mut bundle = assemble(draft.clone(), &wanted)?;
            // The code must suit our own edition. CodinGame's is not known.
            match rayon::join(|| check(&bundle.text, "2024"), || check(&bundle.text, "2021")) {
                (Ok(None), in_2021) => {
                    let version = Version::on_path()?;
                    bundle.checked_by = Some(version);
                    bundle.doubts = doubts(in_2021?, version, draft.checksum());
                    return Ok(bundle);
                }
                (Ok(Some(new)), _) if !new.words.is_subset(&wanted) => wanted.extend(new.words),
                (Ok(Some(complaint)), _) => break last_complaint = complaint.first,
                (Err(error), _) => {
                    bundle
                        .doubts
                        .push(format!("it is not checked, and may not compile: {error:#}"));
                    return Ok(bundle);
                }
            }
        }
    }
    bail!("the bundle does not compile, so nothing is written. rustc says: {last_complaint}")
}

fn doubts(in_2021: Option<Complaint>, version: Version, checksum: u32) -> Vec<String> {
    let edition = in_2021.map(|Complaint { first, .. }| {
        format!("it needs edition 2024, and CodinGame may use 2021: {first}")
    });
    let too_new = (version > CODINGAME && checksum != RELEASED_CHECKSUM).then(|| {
        format!(
            "this edited bot (checksum {checksum:08x}) was checked only by a newer rustc than \
             CodinGame's {CODINGAME}, where a newer method of std would not compile. To be sure, \
             run `rustup toolchain install {CODINGAME}`, and bundle with `cargo +{CODINGAME} run`"
        )
    });
    edition.into_iter().chain(too_new).collect()
}

fn assemble(mut draft: Draft, wanted: &Words) -> Result<Bundle> {
    let our_words = &words_of(syn::parse_str(&draft.text())?);
    let mut rest = vec![("licence", licence_notice())];
    for library in LIBRARIES {
        rest.push((library.name, library::module(library, our_words, wanted)?));
    }
    let tail = rest.iter().map(|(_, text)| text).join("");
    let left_out = draft.fit(tail.len());
    let sizes =
        draft.sizes().into_iter().chain(rest.iter().map(|(name, text)| (*name, text.len())));
    let breakdown = sizes.map(|(name, size)| format!("{name} {size}")).join(", ");
    let text = draft.text() + &tail;
    ensure!(
        text.len() <= LIMIT,
        "without any comments the bundle has {} characters ({breakdown}), and CodinGame takes at \
         most {LIMIT}: shorten the code in src/bot or src/game by {}",
        text.len(),
        text.len() - LIMIT
    );
    Ok(Bundle { text, breakdown, left_out, checked_by: None, doubts: Vec::new() })
}
