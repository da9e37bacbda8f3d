//! `crusade bundle`. Other compilers and installed binaries are checked by `.ci/bundle`.

use crate::support::{Scratch, crusade};
use std::process::Command;

#[test]
fn the_bundle_compiles_with_bare_rustc_and_wins() {
    for (episode, edition, levels) in
        [("3", "2021", "replays"), ("1", "2024", "replays/free-fall.txt")]
    {
        let scratch = Scratch::new();
        let (source, binary) = (scratch.path("bot.rs"), scratch.path("bot"));
        assert_eq!(crusade(&["bundle", "--episode", episode, "-o", &source]).code, 0);
        let flags = ["--edition", edition, "-D", "warnings", &source, "-o", &binary];
        let compiled = Command::new("rustc").args(flags).output().unwrap();
        assert!(compiled.status.success(), "{}", String::from_utf8_lossy(&compiled.stderr));
        let run =
            crusade(&["play", levels, "--episode", episode, "--bot", &format!("\"{binary}\"")]);
        run.assert_says(0, "won");
    }
}

#[test]
fn the_bundle_is_small_readable_ascii_with_its_licences() {
    let run = crusade(&["bundle"]);
    let text = &run.stdout;
    assert!(text.is_ascii() && text.len() <= 95_000, "{} characters", text.len());
    assert!(run.stderr.contains(&format!("{} of the 100000 characters", text.len())));

    let (ours, libraries) = text.split_once("// The libraries below").unwrap();
    assert!(ours.contains("\nconst TRANSITIONS:") && ours.lines().all(|line| line.len() <= 120));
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
    crusade(&["bundle", "-o", &scratch.path("missing/bot.rs")]).assert_refuses("cannot write");
}
