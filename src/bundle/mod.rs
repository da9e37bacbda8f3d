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
use library::licence_notice;
use ours::{Layout, Part, checksum, draft, fit};
use rustc::{CODINGAME, CompileError, Version, check};
use sources::LIBRARIES;
use tokens::{Words, words_of};

/// The checksum of the code that `.ci/bundle` compiles with CodinGame's rustc. Any other is an edited bot.
const RELEASED_CHECKSUM: u32 = 0xf3f4_4627;

#[derive(Default)]
pub struct Bundle {
    pub text: String,
    /// What the text is made of and what was left out, in words.
    pub remarks: Vec<String>,
    pub checked_by: Option<Version>,
    pub warnings: Vec<String>,
}

/// Fails if the paste is too large, or is known not to compile.
pub fn bundle(paste: Paste) -> Result<Bundle> {
    match paste.solution() {
        Some((_, text)) => checked(Bundle { text: text.to_owned(), ..Bundle::default() }),
        None => full_bot(),
    }
}

/// Tries one namespace first, and modules if that does not compile.
fn full_bot() -> Result<Bundle> {
    let (mut layout, mut wanted) = (Layout::Flat, Words::new());
    loop {
        let parts = draft(layout, &wanted)?;
        let checksum = checksum(&parts);
        let error: CompileError = match checked(assemble(parts, &wanted)?) {
            Ok(mut bundle) => {
                if bundle.checked_by > Some(CODINGAME) && checksum != RELEASED_CHECKSUM {
                    bundle.warnings.push(format!(
                        "this edited bot (checksum {checksum:08x}) was checked only by a newer \
                         rustc than CodinGame's {CODINGAME}, where a newer method of std would not \
                         compile. To be sure, run `rustup toolchain install {CODINGAME}`, and \
                         bundle with `cargo +{CODINGAME} run`"
                    ));
                }
                return Ok(bundle);
            }
            Err(error) => error.downcast()?,
        };
        match layout {
            _ if !error.words.is_subset(&wanted) => wanted.extend(error.words),
            Layout::Flat => (layout, wanted) = (Layout::Modules, Words::new()),
            Layout::Modules => bail!(error),
        }
    }
}

/// The code must compile under our edition, 2024. CodinGame's may be 2021, which gets a warning.
fn checked(mut bundle: Bundle) -> Result<Bundle> {
    match rayon::join(|| check(&bundle.text, "2024"), || check(&bundle.text, "2021")) {
        (Ok(None), in_2021) => {
            bundle.checked_by = Some(Version::on_path()?);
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
    let ours: String = parts.iter().map(Part::written).collect();
    let our_words = &words_of(syn::parse_str(&ours)?);
    let mut libraries = licence_notice();
    for library in LIBRARIES {
        libraries += &library::module(library, our_words, wanted)?;
    }
    let left_out = fit(&mut parts, libraries.len());
    let text = String::from_iter(parts.iter().map(Part::written)) + &libraries;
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
