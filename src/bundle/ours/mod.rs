//! How do our own modules become the top of the file?
//!
//! Begin here: `Draft::new` puts the files in reading order. `edit` suits each to its new place,
//! and `fit` takes out what there is no room for.

mod edit;
mod fit;
mod imports;

pub use edit::Layout;
pub use fit::LIMIT;

use super::sources::OUR_FILES;
use crate::game::Episode;
use anyhow::{Context, Result};
use edit::Editor;
use fit::Part;
use imports::Imports;
use itertools::Itertools;

/// These make the bot's decisions, so they keep their comments longest. The others lose theirs from
/// the last back.
const FOREMOST: [&str; 4] =
    ["bot/planner.rs", "bot/safety/safe_line.rs", "bot/interception/mod.rs", "bot/run.rs"];

/// The order of reading. A file goes by the longest entry that its path begins with.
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
    "bot/safety/safe_line",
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
    "game/protocol",
];

/// The bundle up to its libraries.
#[derive(Clone)]
pub struct Draft(Vec<Part>);

impl Draft {
    pub fn new(episode: Episode, layout: Layout) -> Result<Draft> {
        let editor = &mut Editor { layout, imports: Imports::default() };
        let [game, mut bot] =
            [parts(editor, "mod game", "game")?, parts(editor, "mod bot", "bot")?];
        // The header of `bot` is the account of the algorithm, so the file opens with it.
        let lines = std::mem::take(&mut bot[0].text);
        let (account, rest): (Vec<_>, Vec<_>) =
            lines.split_inclusive('\n').skip(1).partition(|line| line.starts_with("//!"));
        bot[0].text = rest.concat();
        let imports = match layout {
            Layout::Flat => editor.imports.text(),
            Layout::Modules => "use {bot::run, game::Episode};\n".to_owned(),
        };
        let version = env!("CARGO_PKG_VERSION");
        let episodes = if episode == Episode::One { "episode 1" } else { "episodes 2 and 3" };
        let head = Part {
            place: 0,
            rank: 0,
            before: format!(
                "// crusade {version} for The Last Crusade, {episodes}. Made by `crusade bundle`.
// ArrayVec and SmallVec, at the end, are trimmed to the methods that this bot calls. If the IDE
// misses one, use a Vec, or make your edit in the project's src/ and bundle again.\n\n"
            ),
            text: account.concat(),
            // The lints are for the parts that only the referee and the replay use.
            after: format!(
                "\n#![allow(dead_code, unused_imports)]\n{imports}
fn main() -> std::process::ExitCode {{\n\trun(Episode::{episode:?})\n}}\n"
            ),
        };
        let mut parts = [vec![head], game, bot].concat();
        if layout == Layout::Flat {
            parts.sort_by_key(|part| part.place);
        }
        Ok(Draft(parts))
    }

    pub fn text(&self) -> String {
        self.0.iter().map(Part::written).collect()
    }

    /// It changes with the code, and not with the comments or the episode.
    pub fn checksum(&self) -> u32 {
        let lines = self.0.iter().flat_map(|part| part.text.lines().map(str::trim));
        crc32fast::hash(lines.filter(|line| !line.starts_with("//")).join("").as_bytes())
    }

    /// Makes room for so many more characters, if it can, and says what it left out.
    pub fn fit(&mut self, more: usize) -> Vec<String> {
        fit::fit(&mut self.0, more)
    }

    /// The characters of each kind.
    pub fn sizes(&self) -> [(&'static str, usize); 3] {
        let lines = || self.0.iter().flat_map(|part| part.text.split_inclusive('\n'));
        let headers = lines().filter(|line| fit::is_header(line)).map(|line| line.len() - 1).sum();
        let comments = lines().filter(|line| fit::is_comment(line)).map(str::len).sum();
        [
            ("code", self.text().len() - headers - comments),
            ("headers", headers),
            ("other comments", comments),
        ]
    }
}

/// The module at `path`, and then its submodules. Nothing is indented further, so that each reads
/// as in its own file.
fn parts(editor: &mut Editor, declaration: &str, path: &str) -> Result<Vec<Part>> {
    let (name, source) = OUR_FILES.source(path)?;
    let (text, submodules) =
        editor.edited(source).with_context(|| format!("cannot bundle {name}"))?;
    let entries = (1..).zip(ORDER).filter(|(_, entry)| name.starts_with(entry));
    let place = entries.max_by_key(|(_, entry)| entry.len()).map_or(0, |(place, _)| place);
    let rank = 1 + FOREMOST.iter().position(|&file| file == name).unwrap_or(FOREMOST.len() + place);
    let text = format!("{}{name}\n{text}", fit::TITLE);
    let mut all = vec![Part { place, rank, before: "\n".to_owned(), text, after: String::new() }];
    for (declaration, child) in submodules {
        all.extend(parts(editor, &declaration, &format!("{path}/{child}"))?);
    }
    if editor.layout == Layout::Modules {
        all[0].before += &format!("{declaration} {{\n");
        all.last_mut().expect("the module itself").after += "}\n";
    }
    Ok(all)
}
