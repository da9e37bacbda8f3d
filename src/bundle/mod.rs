//! How does the bot become one file for CodinGame, which has neither arrayvec nor smallvec?
//!
//! The paste holds `game/` and `bot/` as they are written (`ours`), and then the two libraries,
//! trimmed and minified (`library`). If there is a rustc, it checks the paste, and its errors say
//! what else must be kept. Begin at `full_bot`. `build.rs` embeds the `sources`.

mod library;
mod ours;
mod rustc;
mod sources;
mod tokens;

pub use ours::LIMIT;
pub use sources::Paste;

use anyhow::{Result, bail, ensure};
use ours::{FOR_TOOLS, OPENING, Part, defines_any, draft, fit, written};
use rustc::{CompileError, check, checked_by};
use sources::LIBRARIES;
use tokens::{Words, words_of};

#[derive(Default)]
pub struct Bundle {
    pub text: String,
    /// What the text is made of and what was left out, in words.
    pub remarks: Vec<String>,
    /// Which rustc has checked it, in words.
    pub checked_by: Option<String>,
    pub warnings: Vec<String>,
}

/// Fails if the paste is too large, or is known not to compile.
pub fn bundle(paste: Paste) -> Result<Bundle> {
    match paste.solution() {
        Some((_, text)) => checked(Bundle { text: text.to_owned(), ..Bundle::default() }),
        None => full_bot(),
    }
}

/// While the paste does not compile, it gains what rustc misses: first of the libraries, and then
/// of the tools' modules.
fn full_bot() -> Result<Bundle> {
    let (mut left_out, mut wanted) = (FOR_TOOLS.to_vec(), Words::new());
    loop {
        let error: CompileError = match checked(assemble(draft(&left_out)?, &wanted)?) {
            Ok(bundle) => return Ok(bundle),
            Err(error) => error.downcast()?,
        };
        if error.words.is_subset(&wanted) {
            let missed = left_out.iter().position(|module| defines_any(module, &error.words));
            left_out.remove(missed.ok_or(error)?);
        } else {
            wanted.extend(error.words);
        }
    }
}

/// The code must compile under our edition, 2024. CodinGame's may be 2021, which gets a warning.
fn checked(mut bundle: Bundle) -> Result<Bundle> {
    match rayon::join(|| check(&bundle.text, "2024"), || check(&bundle.text, "2021")) {
        (Ok(None), in_2021) => {
            bundle.checked_by = Some(checked_by()?);
            bundle.warnings.extend(in_2021?.map(|CompileError { first, .. }| {
                format!("it needs edition 2024, and CodinGame may use 2021: {first}")
            }));
        }
        (Ok(Some(error)), _) => bail!(error),
        (Err(error), _) => {
            bundle.warnings.push(format!("it is not checked, and may not compile: {error:#}"));
        }
    }
    Ok(bundle)
}

fn assemble(mut parts: Vec<Part>, wanted: &Words) -> Result<Bundle> {
    let ours = |parts: &[Part]| String::from_iter(parts.iter().map(|part| written(&part.text)));
    let our_words = &words_of(syn::parse_str(&ours(&parts))?);
    let mut libraries = library::licence_notice();
    for library in LIBRARIES {
        libraries += &library::module(library, our_words, wanted)?;
    }
    let left_out = fit(&mut parts, OPENING.len() + libraries.len());
    let text = format!("{OPENING}{}{libraries}", ours(&parts));
    ensure!(
        text.len() <= LIMIT,
        "the edited bot is too long, so nothing is written. Even without its comments the paste \
         has {} characters, and CodinGame takes at most {LIMIT}. Remove {} characters of code from \
         src/bot or src/game",
        text.len(),
        text.len() - LIMIT
    );
    let mut remarks =
        vec![format!("arrayvec, smallvec and their licence take {}", libraries.len())];
    remarks.extend(left_out.iter().map(|what| format!("left out to save room: {what}")));
    Ok(Bundle { text, remarks, ..Bundle::default() })
}
