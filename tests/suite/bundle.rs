//! `crusade bundle`. `.ci/bundle` checks CodinGame's compiler, and `.ci/edits` checks edited bots
//! and installed binaries.

use crate::command::{CRUSADE, crusade, crusade_reading};
use crate::support::{Run, Scratch, files_in};
use std::process::Command;
use std::sync::LazyLock;

/// Made once, as rustc's check takes most of a second.
static CHECKED: LazyLock<Run> = LazyLock::new(|| crusade(&["bundle"]));

fn without_rustc(options: &[&str]) -> Run {
    Run::of(assert_cmd::Command::new(CRUSADE).arg("bundle").args(options).env("PATH", ""), "")
}

/// The command that runs the bundle, as bare `rustc` compiles it with these flags.
pub fn compiled(scratch: &Scratch, flags: &[&str]) -> String {
    let (source, binary) = (scratch.path("bot.rs"), scratch.path("bot.exe"));
    assert_eq!(without_rustc(&["-o", &source]).code, 0);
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
    let scratch = Scratch::new();
    let bot = compiled(&scratch, &["--edition", "2021"]);
    crusade(&["play", "replays", "--bot", &bot]).assert_says(0, "won");

    let paste = |input: &str| {
        Run::of(&mut assert_cmd::Command::new(scratch.path("bot.exe")), input.to_owned())
    };
    let input = "2 3\n-3 0\n2 0\n-3 0\n0\n0 0 TOP\n0\n";
    assert_eq!(paste(input), crusade_reading(&["bot"], input));
    paste("2 x\n").assert_refuses("the last line is malformed");
}

#[test]
fn the_bundle_is_readable_ascii_with_its_licences() {
    let run = &*CHECKED;
    let text = &run.stdout;
    assert!(text.is_ascii() && text.len() <= 92_000, "{} characters", text.len());
    assert!(run.stderr.contains(&format!("{} of the 100000 characters", text.len())));

    let (ours, libraries) = text.split_once("// The libraries below").unwrap();
    assert!(ours.lines().all(|line| line.len() <= 120) && run.stderr.contains("  rustc 1."));
    let head = Vec::from_iter(ours.lines().take(60)).join("\n");
    assert!(
        ["--short", "comments were left out", "// The bot.", "const TRANSITIONS:"]
            .iter()
            .all(|part| head.contains(part))
    );
    let places = [
        "const ROTATIONS",
        "fn run(",
        "fn choose(",
        "fn dfs(",
        "fn intercept(",
        "fn safe_plan(",
        "struct Rng",
        "struct Console",
    ]
    .map(|part| ours.find(part).unwrap());
    assert!(places.is_sorted());
    // The loop, the search and the steps of interception keep their comments.
    for comment in [
        "/// Last turn's plan if it still wins",
        "/// Chooses this turn's command, and a win that begins with it",
        "/// These are the likeliest to score better",
        "/// Where the search stands",
    ] {
        assert!(ours.contains(comment), "{comment}");
    }
    for for_tools in ["Episode", "TextLine", "Playout", "Purpose", "must be a number"] {
        assert!(!ours.contains(for_tools), "{for_tools}");
    }
    assert!(run.stderr.contains("left out to save room: the comments of "), "{}", run.stderr);
    for folder in ["bot", "bot/search", "bot/interception", "bot/safety", "bot/analysis"] {
        let files = files_in(&format!("src/{folder}"), "rs");
        for path in files.iter().filter(|path| !path.ends_with("tests.rs")) {
            let source = std::fs::read_to_string(path).unwrap();
            let headers = source.lines().filter_map(|line| line.strip_prefix("//!"));
            for header in headers.filter(|line| !line.starts_with(" ```")) {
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
fn it_says_when_codingame_has_an_older_rustc() {
    let (_, verdict) = CHECKED.stderr.split_once("  rustc 1.").unwrap();
    let is_newer = !verdict.starts_with("90 ");
    assert_eq!(verdict.contains("CodinGame has the older 1.90"), is_newer, "{verdict}");
    assert!(!CHECKED.stderr.contains("warning"), "{}", CHECKED.stderr);
}

#[test]
fn the_short_programs_are_written_as_they_are() {
    for (options, name) in [(&["--short"][..], "short"), (&["--episode", "1"], "episode_1")] {
        let source = std::fs::read_to_string(format!("src/solutions/{name}.rs")).unwrap();
        assert_eq!(without_rustc(options).stdout, source);
    }
}

#[test]
fn in_an_edited_checkout_it_says_that_it_writes_the_bot_that_it_was_built_from() {
    assert!(!CHECKED.stderr.contains("built from"), "{}", CHECKED.stderr);
    let scratch = Scratch::new();
    scratch.write("src/bundle/build.rs", "");
    let said_with = |text: &str| {
        scratch.write("src/solutions/short.rs", text);
        let mut command = assert_cmd::Command::new(CRUSADE);
        Run::of(command.args(["bundle", "--short"]).current_dir(scratch.path("src")), "").stderr
    };
    let source = std::fs::read_to_string("src/solutions/short.rs").unwrap();
    assert!(!said_with(&source).contains("built from"));
    let said = said_with(&(source + "// An edit.\n"));
    let advice = ["built from", "short.rs", "`cargo run -- bundle --short`"];
    assert!(advice.iter().all(|part| said.contains(part)) && !said.contains("checked"), "{said}");
}

#[test]
fn a_file_is_replaced_whole_or_not_at_all() {
    let scratch = Scratch::new();
    let path = scratch.write("bot.rs", "old");
    // A watcher that has the old file open must not see it change.
    let watched = std::fs::File::open(&path).unwrap();
    without_rustc(&["-o", &path]);
    assert_eq!(std::io::read_to_string(watched).unwrap(), "old");
    assert_eq!(scratch.read("bot.rs"), CHECKED.stdout);
    without_rustc(&["-o", &format!("{path}/bot.rs")]).assert_refuses("cannot write");
}

#[test]
fn without_rustc_the_bundle_says_that_it_is_unchecked() {
    let scratch = Scratch::new();
    let source = scratch.path("bot.rs");
    let run = without_rustc(&["-o", &source]);
    assert!(run.code == 0 && run.stderr.contains("it is not checked"), "{run:?}");
    assert_eq!(scratch.read("bot.rs"), CHECKED.stdout);
}
