//! The single file to paste into CodinGame, which has neither arrayvec nor smallvec.
//!
//! It holds `game/` and `bot/` as they are written, and then the two libraries, trimmed and
//! minified. Where there is a rustc, that checks the file and says what else the libraries must keep.

mod cfg;
mod fit;
mod flat;
mod library;
mod ours;
mod prune;
mod rename;
mod rustc;
mod sources;
mod tokens;

use crate::game::Episode;
use anyhow::{Result, bail};
use fit::fit;
use library::licence_notice;
use ours::Layout;
use rustc::{Complaint, check};
use sources::LIBRARIES;
use tokens::{Words, words_of};

/// The most characters that CodinGame takes.
pub const LIMIT: usize = 100_000;

pub struct Bundle {
    pub text: String,
    /// The characters of each part.
    pub sizes: Vec<(&'static str, usize)>,
    /// What did not fit.
    pub left_out: Vec<String>,
    /// What is not known about whether it compiles.
    pub doubt: Option<String>,
}

/// Fails if the file is too large, or is known not to compile.
pub fn bundle(episode: Episode) -> Result<Bundle> {
    let mut last_complaint = String::new();
    for layout in [Layout::Flat, Layout::Modules] {
        let ours = ours::program(episode, layout)?;
        let mut wanted = Words::new();
        loop {
            let bundle = assemble(&ours, &wanted)?;
            // The code must suit our own edition. CodinGame's is not known.
            let (complaint, in_2021) =
                rayon::join(|| check(&bundle.text, "2024"), || check(&bundle.text, "2021"));
            match complaint {
                Ok(None) => {
                    let doubt = in_2021.ok().flatten().map(|Complaint { first, .. }| {
                        format!("it needs edition 2024, and CodinGame may use 2021: {first}")
                    });
                    return Ok(Bundle { doubt, ..bundle });
                }
                Ok(Some(Complaint { words, .. })) if !words.is_subset(&wanted) => {
                    wanted.extend(words)
                }
                Ok(Some(Complaint { first, .. })) => break last_complaint = first,
                Err(error) => {
                    let doubt = format!("it is not checked, and may not compile: {error:#}");
                    return Ok(Bundle { doubt: Some(doubt), ..bundle });
                }
            }
        }
    }
    bail!("the bundle does not compile, so nothing is written. rustc says: {last_complaint}")
}

fn assemble(ours: &str, wanted: &Words) -> Result<Bundle> {
    let our_words = &words_of(syn::parse_str(ours)?);
    let mut rest = vec![("licence", licence_notice())];
    for library in LIBRARIES {
        rest.push((library.name, library::module(library, our_words, wanted)?));
    }
    fit(ours, rest)
}
