//! `crusade generate`, `hunt` and `compare`. The bots are commands of `sh`.

use crate::support::{CRUSADE, Scratch, crusade, files_in};
use serde_json::json;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

const WAITS: &str = "yes WAIT";

fn ours() -> String {
    format!("\"{CRUSADE}\" bot")
}

#[test]
fn generate_keeps_each_series_apart() {
    let scratch = Scratch::new();
    let folder = scratch.path("new/levels");
    for options in
        [["--seed", "1"], ["--seed", "2"], ["--kind", "calm"], ["--like", "replays/won-temple.log"]]
    {
        crusade(&[&["generate", &folder, "--count", "5"], &options[..]].concat())
            .assert_says(0, "5 levels");
    }
    assert_eq!(crusade(&["play", &folder, "--json"]).json()["totals"]["errors"], 0);
    assert_eq!(files_in(&folder, "txt").len(), 20);
    crusade(&["generate", &scratch.path("none"), "--like", "Cargo.toml"])
        .assert_refuses("Cargo.toml: line");
    assert!(!Path::new(&scratch.path("none")).exists());
}

#[test]
fn a_hunt_saves_draws_and_explains_its_find() {
    let scratch = Scratch::new();
    let (level, page) = (scratch.path("find.txt"), scratch.path("page.html"));
    let run = crusade(&["hunt", "--bot", WAITS, "-o", &level, "--html", &page]);
    for words in ["EXIT", "Your bot lost on turn", "would have won", "Our bot won"] {
        run.assert_says(1, words);
    }
    assert_eq!(
        [crusade(&["play", &level]).code, crusade(&["play", &level, "--bot", WAITS]).code],
        [0, 1]
    );
    assert!(scratch.read("page.html").contains("What would have won: Your bot"));
}

#[test]
fn a_hunt_without_a_find_counts_its_games() {
    let scratch = Scratch::new();
    crusade(&["hunt", "--bot", &ours(), "-o", &scratch.path("find.txt"), "--seconds", "1"])
        .assert_says(0, " games.");
    assert!(!Path::new(&scratch.path("find.txt")).exists());
}

#[test]
fn a_program_that_never_answers_is_refused() {
    let scratch = Scratch::new();
    let hunt = |bot| {
        crusade(&["hunt", "--bot", bot, "-o", &scratch.path("find.txt"), "--first-turn-ms", "300"])
    };
    hunt("./no-such-bot").assert_refuses("no-such-bot: ");
    hunt("sleep 60").assert_refuses("never answers: lost on turn 0: timeout");
    crusade(&["compare", "--bot", WAITS, "--bot", "exit 3"])
        .assert_refuses("`exit 3` does not start");
}

#[test]
fn an_interrupted_hunt_keeps_its_smallest_level() {
    let scratch = Scratch::new();
    let (count, level) = (scratch.write("count", ""), scratch.path("find.txt"));
    // By its 25th game a find is confirmed and shrinking. There the bot hangs.
    let bot = format!("echo >> '{count}'; [ $(wc -l < '{count}') -lt 25 ] || sleep 600; {WAITS}");
    let args = [
        "hunt",
        "--bot",
        &bot,
        "-o",
        &level,
        "--like",
        "replays/temple.txt",
        "--jobs",
        "1",
        "--first-turn-ms",
        "0",
    ];
    let mut hunt = Command::new(CRUSADE).args(args).stdout(Stdio::null()).spawn().unwrap();
    while scratch.read("count").len() < 25 && hunt.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(10));
    }
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -INT {}", hunt.id())])
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(hunt.wait().unwrap().code(), Some(1));
    assert_eq!(
        [crusade(&["play", &level]).code, crusade(&["play", &level, "--bot", WAITS]).code],
        [0, 1]
    );
}

#[test]
fn compare_names_and_saves_the_levels_that_one_bot_wins() {
    let scratch = Scratch::new();
    let (saved, page) = (scratch.path("saved"), scratch.path("page.html"));
    let report = crusade(&[
        "compare", "--bot", WAITS, "--count", "30", "--json", "--save", &saved, "--html", &page,
    ])
    .json();
    assert_eq!((&report["verdict"], &report["levels"]), (&json!("worse"), &json!(30)));
    let alone = report["bots"][1]["levels_won_alone"].as_array().unwrap();
    assert_eq!(files_in(&saved, "txt").len(), alone.len());
    assert_eq!(crusade(&["play", &saved, "--bot", WAITS, "--json"]).json()["totals"]["won"], 0);
    assert!(scratch.read("page.html").contains(&format!("B: {}", alone[0].as_str().unwrap())));

    crusade(&["compare", "replays", "--bot", &ours(), "--bot", WAITS])
        .assert_says(0, "A is better than B");
    crusade(&["compare", "replays", "missing.txt", "--bot", WAITS]).assert_refuses("missing.txt");
}

#[test]
fn our_bot_shows_no_difference_from_itself() {
    let report = crusade(&["compare", "--bot", &ours(), "--count", "60", "--json"]).json();
    assert_eq!(
        (&report["verdict"], &report["p_value"]),
        (&json!("no_difference_shown"), &json!(1.0))
    );
}
