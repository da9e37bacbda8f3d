//! `crusade play`

use crate::support::{CRUSADE, Scratch, crusade, files_in, lines, sample};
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

/// These bots are shell commands.
#[cfg(unix)]
mod other_bots {
    use super::*;
    use std::process::Command;

    #[test]
    fn a_bad_bot_loses_with_the_reason_and_its_game_replays() {
        for (bot, episode, reason, replayed) in [
            ("sleep 60", "3", "turn 0: timeout: no answer within 1000 ms", "unanswered"),
            ("echo WAIT; sleep 60", "3", "turn 1: timeout: no answer within 150 ms", "unanswered"),
            (
                "echo oops >&2; exit 7",
                "3",
                "status: 7; its stderr ends with \"oops\"",
                "unanswered",
            ),
            ("cat /dev/zero", "3", "flooded its output", "unanswered"),
            ("echo; sleep 60", "3", "the answer \"\" is malformed", "malformed"),
            ("echo wait", "3", "the answer \"wait\" is malformed", "malformed"),
            ("printf '\\033[2J\\n'", "3", "the answer \"\\u{1b}[2J\" is malformed", "malformed"),
            ("echo 2 3 LEFT", "3", "the room at (2, 3) is the exit", "illegal"),
            ("echo 1 1 RIGHT; echo WAIT", "3", "Indy hit a wall of the room at (2, 1)", "wall"),
            (
                "echo 1 1; echo 1 2",
                "1",
                "the answer was (1, 2), but Indy goes to (0, 1)",
                "wrong_room",
            ),
            ("echo WAIT", "1", "the answer \"WAIT\" is malformed", "malformed"),
        ] {
            let scratch = Scratch::new();
            let folder = scratch.path("");
            let args = ["play", FREE_FALL, "--bot", bot, "--episode", episode, "--record", &folder];
            crusade(&args).assert_says(1, reason);
            let report = crusade(&["replay", &scratch.path("free-fall.log"), "--json"]).json();
            assert_eq!(report["outcome"]["cause"], replayed, "{bot}");
        }
    }

    #[test]
    fn a_talkative_stderr_is_no_fault() {
        let bot = format!("head -c 500000 /dev/zero >&2; \"{CRUSADE}\" bot");
        crusade(&["play", FREE_FALL, "--bot", &bot]).assert_says(0, "won");
    }

    #[test]
    fn no_process_is_left_behind() {
        let scratch = Scratch::new();
        let pipe = scratch.path("pipe");
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let bot = format!("(echo started; sleep 20; echo survived) > '{pipe}' & wait");
        // Reading ends when the last process that holds the pipe is gone.
        let heard = std::thread::spawn(move || std::fs::read_to_string(pipe).unwrap());
        crusade(&["play", FREE_FALL, "--bot", &bot]).assert_says(1, "timeout");
        assert_eq!(heard.join().unwrap(), "started\n");
    }
}
