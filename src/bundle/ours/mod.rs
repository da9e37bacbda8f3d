//! How do our own modules become the top of the paste?
//!
//! Begin at `draft`. `reach` finds the code that the bot never uses, `edit` suits each file to
//! its new place, and `fit` leaves out the comments that there is no room for.

mod edit;
mod fit;
mod imports;
mod reach;
mod source;

pub use edit::Layout;
pub use fit::{LIMIT, Part, fit};

use super::tokens::Words;
use anyhow::Result;
use edit::Editor;
use itertools::Itertools;
use reach::{mentions, unreached};
use source::Source;

const OPENING: &str = concat!(
    "// crusade ",
    env!("CARGO_PKG_VERSION"),
    " for The Last Crusade, episodes 2 and 3. Made by `crusade bundle`.
// This is the full bot. To learn how the puzzle is solved, read the short solution first:
// `crusade bundle --short` writes it, and it is src/solutions/short.rs in the project.
// Some comments were left out to fit the size limit. So was all code that the bot never calls,
// even in ArrayVec and SmallVec. If an edit needs more, make it in src/ and bundle again.

"
);

const MAIN: &str = "fn main() -> std::process::ExitCode {
\tlet mut console = Console::new();
\tmatch run(&mut console) {
\t\tSome(()) => std::process::ExitCode::SUCCESS,
\t\tNone => console.fail(\"the last line is malformed, or the input ends too soon\"),
\t}
}
";

/// The order of reading. A file takes the place of the longest entry that its path begins with.
const ORDER: [&str; 26] = [
    "game/room",
    "bot/run",
    "bot/planner",
    "bot/search/mod",
    "bot/search/dfs",
    "bot/search/runners",
    "bot/search/schedule",
    "bot/search/bound",
    "bot/interception/mod",
    "bot/interception/blocks",
    "bot/safety/mod",
    "bot/safety/safe_plan",
    "bot/safety/unbeatable",
    "bot/safety/threats",
    "bot/safety/line",
    // The helpers.
    "bot/interception/",
    "bot/search/restarts",
    "bot/search/budget",
    "bot/search/",
    "bot/safety/",
    "bot/",
    "game/mod",
    "game/turn",
    "game/",
    "bot/search/rng",
    "bot/console",
];

/// The paste up to its libraries. The code that has a `wanted` name stays, whether or not `main`
/// seems to reach it.
pub fn draft(layout: Layout, wanted: &Words) -> Result<Vec<Part>> {
    let mut sources = Source::read("mod game", "game")?;
    sources.extend(Source::read("mod bot", "bot")?);
    let unreached = unreached(&sources, &mentions(MAIN) | wanted);
    let mut editor = Editor { layout, unreached, imports: Vec::new() };

    let mut parts = Vec::new();
    for source in &sources {
        let entries = (1..).zip(ORDER).filter(|(_, entry)| source.name.starts_with(entry));
        let place = entries.max_by_key(|(_, entry)| entry.len()).map_or(0, |(place, _)| place);
        // The rules are plain code, so they need their comments least.
        let rank = if source.name.starts_with("game/") { ORDER.len() + place } else { place };
        let mut part = Part { place, rank, ..Part::default() };
        if let Some(text) = editor.edited(source) {
            part.text = format!("\n{}{}\n{text}", fit::TITLE, source.name);
        }
        if layout == Layout::Modules {
            // Nothing is indented further, so that each module reads as in its own file.
            part.before = format!("{} {{", source.declaration);
            part.after = "}\n".repeat(source.modules_ended);
        }
        parts.push(part);
    }

    // The header of `bot` is the account of the algorithm, so the paste opens with it.
    let bot = sources.iter().position(|source| source.name == "bot/mod.rs").unwrap_or_default();
    let text = std::mem::take(&mut parts[bot].text);
    let (account, rest): (Vec<_>, Vec<_>) =
        text.split_inclusive('\n').skip(2).partition(|line| line.starts_with("//!"));
    parts[bot].text = rest.concat();
    let imports = match layout {
        Layout::Flat => imports::merged(&editor.imports),
        Layout::Modules => "use bot::{Console, run};\n".to_owned(),
    };
    // Some fields and variants are used only by code that was left out.
    let after = format!("\n#![allow(dead_code, unused_imports)]\n{imports}\n{MAIN}");
    let before = OPENING.to_owned();
    parts.insert(0, Part { before, text: account.concat(), after, ..Part::default() });
    if layout == Layout::Flat {
        parts.retain(|part| !part.written().trim().is_empty());
        parts.sort_by_key(|part| part.place);
    }
    Ok(parts)
}

/// It changes with the code, and not with the comments.
pub fn checksum(parts: &[Part]) -> u32 {
    let lines = parts.iter().flat_map(|part| part.text.lines().map(str::trim));
    crc32fast::hash(lines.filter(|line| !line.starts_with("//")).join("").as_bytes())
}
