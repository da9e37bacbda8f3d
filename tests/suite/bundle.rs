//! `crusade bundle`. Other compilers and installed binaries are checked by `.ci/bundle`.

use crate::support::{CRUSADE, Run, Scratch, crusade, files_in};
use std::process::Command;

/// The command that runs the bundle, as bare `rustc` compiles it with these flags.
pub fn compiled(scratch: &Scratch, episode: &str, flags: &[&str]) -> String {
    let (source, binary) = (scratch.path("bot.rs"), scratch.path("bot.exe"));
    assert_eq!(crusade(&["bundle", "--episode", episode, "-o", &source]).code, 0);
    let rustc = Command::new("rustc")
        .args(flags)
        .args(["-D", "warnings", &source, "-o", &binary])
        .output()
        .unwrap();
    assert!(rustc.status.success(), "{}", String::from_utf8_lossy(&rustc.stderr));
    format!("\"{binary}\"")
}

#[test]
fn the_bundle_compiles_with_bare_rustc_and_wins() {
    for (episode, edition, levels) in
        [("3", "2021", "replays"), ("1", "2024", "replays/free-fall.txt")]
    {
        let scratch = Scratch::new();
        let bot = compiled(&scratch, episode, &["--edition", edition]);
        crusade(&["play", levels, "--episode", episode, "--bot", &bot]).assert_says(0, "won");
    }
}

#[test]
fn the_bundle_is_readable_ascii_with_its_licences() {
    let run = crusade(&["bundle"]);
    let text = &run.stdout;
    assert!(text.is_ascii() && text.len() <= 100_000, "{} characters", text.len());
    assert!(run.stderr.contains(&format!("{} of the 100000 characters", text.len())));

    let (ours, libraries) = text.split_once("// The libraries below").unwrap();
    assert!(ours.lines().all(|line| line.len() <= 120) && run.stderr.contains("  rustc 1."));
    let head = Vec::from_iter(ours.lines().take(60)).join("\n");
    assert!(
        ["are trimmed", "// The bot.", "const TRANSITIONS:"].iter().all(|part| head.contains(part))
    );
    let places = [
        "const ROTATIONS",
        "fn run(",
        "fn decide(",
        "fn dfs(",
        "fn intercept(",
        "fn safe_line(",
        "struct Rng",
        "struct Reader",
    ]
    .map(|part| ours.find(part).unwrap());
    assert!(places.is_sorted());
    for comment in ["/// Last turn's plan if it still wins", "/// A safe plan that begins with any"]
    {
        assert!(ours.contains(comment), "{comment}");
    }
    for folder in ["game", "bot", "bot/search", "bot/interception", "bot/safety"] {
        for path in files_in(&format!("src/{folder}"), "rs") {
            let source = std::fs::read_to_string(&path).unwrap();
            for header in source.lines().filter_map(|line| line.strip_prefix("//!")) {
                assert!(ours.contains(header), "{header} of {path:?}");
            }
        }
    }
    for part in [
        "Ulrik Sverdrup",
        "The Servo Project",
        "Permission is hereby granted",
        "pub struct ArrayVec<",
        "pub struct SmallVec<",
    ] {
        assert_eq!(libraries.matches(part).count(), 1, "{part}");
    }
}

#[test]
fn a_file_is_replaced_whole_or_not_at_all() {
    let scratch = Scratch::new();
    let path = scratch.write("bot.rs", "old");
    // A watcher that has the old file open must not see it change.
    let watched = std::fs::File::open(&path).unwrap();
    crusade(&["bundle", "-o", &path]);
    assert_eq!(std::io::read_to_string(watched).unwrap(), "old");
    assert_eq!(scratch.read("bot.rs"), crusade(&["bundle"]).stdout);
    crusade(&["bundle", "-o", &format!("{path}/bot.rs")]).assert_refuses("cannot write");
}

#[test]
fn without_rustc_the_bundle_says_that_it_is_unchecked() {
    let scratch = Scratch::new();
    let source = scratch.path("bot.rs");
    let mut bundle = assert_cmd::Command::new(CRUSADE);
    let run = Run::of(bundle.args(["bundle", "-o", &source]).env("PATH", scratch.path("")), "");
    assert!(run.code == 0 && run.stderr.contains("it is not checked"), "{run:?}");
    assert_eq!(scratch.read("bot.rs"), crusade(&["bundle"]).stdout);
}
