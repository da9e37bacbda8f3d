//! `crusade play`

use crate::command::{CRUSADE, crusade};
use crate::support::{Scratch, files_in, lines, sample};
use serde_json::json;

const FREE_FALL: &str = "replays/free-fall.txt";

#[test]
fn every_level_in_replays_is_won() {
    let levels = files_in("replays", "txt").len();
    let totals = format!("Won {levels} of {levels} levels");
    crusade(&["play", "replays"]).assert_says(0, &totals);
    crusade(&["play", "replays", "--bot", &format!("\"{CRUSADE}\" bot")]).assert_says(0, &totals);
}

#[test]
fn episode_1_is_played_without_rocks() {
    crusade(&["play", FREE_FALL, "--episode", "1"]).assert_says(0, "won in 6 turns");
    crusade(&["play", "replays/temple.txt", "--episode", "1"]).assert_refuses("episode 1 has none");
}

#[test]
fn a_bad_file_does_not_hide_the_others() {
    let scratch = Scratch::new();
    scratch.write("a.txt", "2 2\n3 x\n");
    scratch.write("deep/b.TXT", lines("1 2, 3, 2, 0, 0 0 TOP, 0"));
    scratch.write("deep/c.txt", sample("free-fall.txt"));
    scratch.write("notes.md", "not a level");

    let run = crusade(&["play", &scratch.path(""), "missing.txt"]);
    run.assert_refuses("a.txt: line 2: a room type must be");
    run.assert_refuses("missing.txt: ");
    run.assert_says(2, "b.TXT: lost on turn 0: Indy hit a wall of the room at (0, 1)");
    run.assert_says(2, "c.txt: won in 6 turns");
    crusade(&["play", &scratch.path("deep")]).assert_says(1, "Won 1 of 2 levels");

    let report = crusade(&["play", &scratch.path(""), "--json"]).json();
    let [bad, lost, won] = [0, 1, 2].map(|index| &report["levels"][index]);
    assert!(bad["error"].as_str().unwrap().starts_with("line 2"));
    assert_eq!(lost["outcome"]["cause"], "wall");
    assert_eq!(lost["outcome"]["room"], json!({ "x": 0, "y": 1 }));
    assert_eq!((&won["won"], &won["timing"]["turns"]), (&json!(true), &json!(6)));
    assert_eq!(["won", "lost", "errors"].map(|key| &report["totals"][key]), [1, 1, 1]);
}

#[test]
fn a_folder_without_levels_is_bad_input() {
    crusade(&["play", &Scratch::new().path("")]).assert_refuses("no *.txt levels");
}

#[test]
fn a_wrong_count_of_rocks_is_named() {
    let scratch = Scratch::new();
    let play = |level| crusade(&["play", &scratch.write("level.txt", lines(level))]);
    play("1 2, 3, 3, 0, 0 0 TOP, 0, 0 0 TOP 1").assert_refuses("line 7: the level has ended");
    play("1 2, 3, 3, 0, 0 0 TOP, 1").assert_refuses("line 7: expected a rock");
}

#[test]
fn recordings_of_levels_with_one_name_are_all_kept() {
    let scratch = Scratch::new();
    let first = scratch.write("a/level.txt", sample("free-fall.txt"));
    let second = scratch.write("b/level.txt", sample("temple.txt"));
    crusade(&["play", &first, &second, "--record", &scratch.path("logs")]);
    assert!(scratch.read("logs/level.log").ends_with("won in 6 turns\n"));
    assert!(scratch.read("logs/level-2.log").ends_with("won in 22 turns\n"));
}

#[test]
fn our_bots_turns_say_why() {
    let level = "replays/half-turn-started-early.txt";
    let report = crusade(&["play", level, "--json"]).json();
    let first = &report["levels"][0]["turns"][0];
    assert_eq!((&first["purpose"]["kind"], &first["safe"]), (&json!("route"), &json!(true)));
    crusade(&["play", level, "--show"]).assert_says(0, "0 2 LEFT; exit in 4 turns; safe");
}

#[test]
fn results_come_in_one_order_however_many_jobs_there_are() {
    let outcomes = |jobs| {
        let untimed = ["--first-turn-ms", "0", "--turn-ms", "0"];
        let report =
            crusade(&[&["play", "replays", "--json", "--jobs", jobs], &untimed[..]].concat())
                .json();
        Vec::from_iter(
            report["levels"]
                .as_array()
                .unwrap()
                .iter()
                .map(|level| [level["file"].clone(), level["turns"].clone()]),
        )
    };
    assert_eq!(outcomes("1"), outcomes("5"));
}
