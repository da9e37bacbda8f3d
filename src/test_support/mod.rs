//! What the unit tests of several folders need: sample files, random levels, flawed bots, and brute force.

pub mod ambush;
pub mod brute;
pub mod damage;
pub mod events;
pub mod families;
pub mod flaws;
pub mod players;
pub mod random;
pub mod shared;

use crate::game::{Command, Spin, State};
use crate::referee::{Level, LevelBuilder};
use crate::replay::Review;
use crate::view::json;
use serde_json::Value;
use std::fs;
use std::path::PathBuf;
use walkdir::WalkDir;

/// The text of a file in `replays/`.
pub fn sample(name: &str) -> String {
    fs::read_to_string(format!("replays/{name}")).unwrap()
}

pub fn sample_level(name: &str) -> Level {
    sample(name).parse().unwrap()
}

/// The files under `folder` with this extension. There must be some.
pub fn files_in(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = WalkDir::new(folder).sort_by_file_name().into_iter();
    let paths = paths.map(|file| file.unwrap().into_path());
    let paths = Vec::from_iter(paths.filter(|it| it.extension().is_some_and(|it| it == extension)));
    assert!(!paths.is_empty(), "no *.{extension} under {folder}");
    paths
}

/// Begins a level in which Indy starts at the top left, and the exit is below him.
pub fn rooms(rows: &[impl AsRef<[i8]>]) -> LevelBuilder {
    Level::builder(rows).unwrap()
}

pub fn legal_commands(state: &State) -> impl Iterator<Item = Command> {
    let rooms = state.grid.positions().filter(|&pos| state.refusal(pos).is_none());
    let rotations =
        rooms.flat_map(|pos| [Spin::Left, Spin::Right].map(|s| Command::Rotate(pos, s)));
    rotations.chain([Command::Wait])
}

/// The lines of a recording that have this tag, without it.
pub fn tagged(recording: &str, tag: &str) -> String {
    let lines = recording.lines().filter_map(|line| line.strip_prefix(tag));
    lines.map(|line| format!("{}\n", line.trim())).collect()
}

/// The review of `crusade replay`, with no program of the user's.
pub fn review(text: &str) -> Review {
    Review::of(text.parse().unwrap(), None::<fn(&Level) -> _>)
}

/// Its JSON report.
pub fn report(text: String) -> Value {
    json::replay("", &review(&text))
}
