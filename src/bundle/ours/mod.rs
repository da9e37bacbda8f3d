//! How do our own modules become the top of the paste?
//!
//! Begin at `draft`. `edit` suits each file to its new place, and `fit` leaves out the comments
//! that there is no room for.

mod edit;
mod fit;

pub use fit::{LIMIT, Part, fit, written};

use super::sources::OUR_FILES;
use super::tokens::{Words, is_among, names_in};
use anyhow::{Context, Result};
use edit::{edited, merged};
use itertools::Itertools;

pub const OPENING: &str = concat!(
    "// crusade ",
    env!("CARGO_PKG_VERSION"),
    " for The Last Crusade, episodes 2 and 3. Made by `crusade bundle`.
// This is the full bot. To learn how the puzzle is solved, read the short solution first:
// `crusade bundle --short` writes it, and it is src/solutions/short.rs in the project.
// Some comments were left out to fit the size limit. So were the files that only the tools use,
// and most of ArrayVec and SmallVec. If an edit needs more, make it in src/ and bundle again.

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

/// The modules that only the tools use. The paste holds one only if an edit needs it.
pub const FOR_TOOLS: [&str; 4] = ["game/letters", "game/playout", "game/protocol", "game/readings"];

/// The order of reading. A file takes the place of the longest entry that its path begins with.
const ORDER: [&str; 28] = [
    "game/room",
    "bot/run",
    "bot/planner",
    "bot/search/mod",
    "bot/search/dfs",
    "bot/search/runners",
    "bot/search/schedule",
    "bot/search/bound",
    "bot/interception/mod",
    "bot/interception/shortlist",
    "bot/interception/blocks",
    "bot/safety/mod",
    "bot/safety/safe_plan",
    "bot/safety/unbeatable",
    "bot/analysis/mod",
    "bot/analysis/threats",
    "bot/analysis/line",
    // The helpers.
    "bot/interception/",
    "bot/search/restarts",
    "bot/search/budget",
    "bot/search/",
    "bot/analysis/",
    "bot/",
    "game/mod",
    "game/turn",
    "game/",
    "bot/search/rng",
    "bot/console",
];

/// The paste between its opening and its libraries, without the modules that are `left_out`.
pub fn draft(left_out: &[&str]) -> Result<Vec<Part>> {
    let (mut files, mut imports) = (Vec::new(), Vec::new());
    let mut unread = vec!["bot".to_owned(), "game".to_owned()];
    while let Some(path) = unread.pop() {
        let (name, source) = OUR_FILES.source(&path)?;
        let file = edited(source).with_context(|| format!("cannot bundle {name}"))?;
        let modules = file.modules.iter().map(|module| format!("{path}/{module}"));
        unread.extend(modules.filter(|module| !left_out.contains(&module.as_str())));
        imports.extend(file.imports);
        let entries = (1..).zip(ORDER).filter(|(_, entry)| name.starts_with(entry));
        let place = entries.max_by_key(|(_, entry)| entry.len()).map_or(0, |(place, _)| place);
        files.push((place, name, file.text));
    }
    files.sort();

    // Some of the rules and imports serve only the tools.
    let start = format!("#![allow(dead_code, unused_imports)]\n{}\n{MAIN}", merged(&imports));
    let mut parts = Vec::new();
    for (place, name, text) in files {
        if name == "bot/mod.rs" {
            // Its header is the account of the algorithm, so the paste opens with it.
            let header = text.split_inclusive('\n').take_while(|line| line.starts_with("//!"));
            let (account, rest) = text.split_at(header.map(str::len).sum());
            parts.insert(0, Part { rank: 0, text: format!("{account}\n{start}{rest}") });
        } else {
            // The rules are plain code, so they need their comments least.
            let rank = if name.starts_with("game/") { ORDER.len() + place } else { place };
            parts.push(Part { rank, text: format!("\n{}{name}\n{text}", fit::TITLE) });
        }
    }
    Ok(parts)
}

/// Whether one of our modules has an item or a method with one of these names.
pub fn defines_any(module: &str, names: &Words) -> bool {
    let mut pairs = names_in(OUR_FILES.source(module).map_or("", |(_, text)| text)).tuple_windows();
    pairs.any(|(kind, name)| {
        is_among("const enum fn struct trait type", kind) && names.contains(name)
    })
}
