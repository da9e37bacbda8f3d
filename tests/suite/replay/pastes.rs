//! Inputs that are easy to get wrong: the files in `tests/data/faults`, and others of their kinds.

use crate::command::{crusade, crusade_reading, report};
use crate::support::{Run, Scratch, recording};
use serde_json::{Value, json};

fn path(name: &str) -> String {
    format!("tests/data/faults/{name}")
}

fn text(name: &str) -> String {
    std::fs::read_to_string(path(name)).unwrap()
}

fn replay(text: &str) -> Run {
    crusade_reading(&["replay", "-"], text)
}

#[track_caller]
fn assert_ends(text: &str, cause: &str, turn: usize) -> Value {
    let report = report(text);
    assert_eq!(
        (&report["outcome"]["cause"], &report["outcome"]["turn"]),
        (&json!(cause), &json!(turn)),
        "{text}"
    );
    report
}

/// The stderr of each turn of a game that is won in 3.
fn stderr() -> [String; 3] {
    let first = "3 4, -3 0 0, 2 0 0, 7 2 -2, -3 0 0, 0, 0 0 TOP, 0, >0 1 LEFT";
    [first, "0 1 TOP, 0, >WAIT", "0 2 TOP, 0, >WAIT"].map(recording)
}

#[test]
fn the_sites_timeout_voids_a_late_answer() {
    let paste = text("timeout-on-the-last-turn.txt");
    let line = "Timeout: the program did not provide 1 input lines in due time...";
    for wording in [line, "Timeout!", "TIMEOUT: your program was too slow"] {
        assert_ends(&paste.replace(line, wording), "timeout", 2);
        assert_ends(&paste.replace(&format!("\n{line}"), &format!(" {wording}")), "timeout", 2);
        assert_ends(&format!("{}{wording}\n", stderr().concat()), "timeout", 2);
    }
    let mut frames = stderr().map(|stderr| json!({ "stderr": stderr }));
    frames[2]["gameInformation"] = json!("¤RED¤Timeout: too slow§RED§\n");
    assert_ends(&json!({ "frames": frames }).to_string(), "timeout", 2);
}

#[test]
fn a_bots_own_talk_of_timeouts_is_no_timeout() {
    let talk = |turn: String| format!("{turn}Timeout in 140 ms\n");
    assert_ends(&stderr().map(talk).concat(), "exit", 2);
    let [first, second, last] = stderr();
    let console = [first, second, talk(last)]
        .map(|turn| format!("Standard Error Stream:\n{turn}Game information:\nOK\n"));
    assert_ends(&console.concat(), "exit", 2);
}

#[test]
fn a_timeout_before_the_next_input_is_echoed_belongs_to_that_turn() {
    let first = &stderr()[0];
    let paste =
        format!("{first}Game information:\nIndy moves.\n1\n2\nGame information:\nTimeout!\n2\n2\n");
    assert_ends(&paste, "timeout", 1);
    let frames = json!({ "frames": [{ "stderr": first }, { "gameInformation": "Timeout!" }] });
    assert_ends(&frames.to_string(), "timeout", 1);
}

#[test]
fn whatever_follows_the_last_answer_of_an_unfinished_game_is_shown() {
    let paste = format!("{}Informations :\nDélai dépassé\n", stderr()[0]);
    assert_eq!(assert_ends(&paste, "unfinished", 0)["site_words"], json!(["Délai dépassé"]));
    replay(&paste).assert_says(0, "Délai dépassé");
}

#[test]
fn a_pastes_other_lines_stay_with_their_turns() {
    let [first, second, last] = stderr();
    let paste = format!(
        "My game\nStandard Error Stream:\nstarting\n{first}{}{last}",
        second.replace("[out]", "7\n[out]")
    );
    let turns = report(paste)["turns"].take();
    assert_eq!(
        [0, 1, 2].map(|turn| &turns[turn]["stderr"]),
        [&json!(["starting"]), &json!(["7"]), &json!([])]
    );
}

#[test]
fn the_sites_errors_are_shown() {
    let words = assert_ends(&text("crash.json"), "crash", 1)["last_words"].take();
    assert_eq!(
        [&words[0], &words[1]],
        ["attempt to subtract with overflow", "at main (Answer.rs, line 41)"]
    );
    replay(&text("compile-error.json")).assert_refuses("cannot find value `rocks`");
    let early =
        json!({ "frames": [{ "stderr": "[in] 3 4\n", "error": { "message": "no such row" } }] });
    replay(&early.to_string()).assert_refuses("no such row");

    let mut frames = stderr().map(|stderr| json!({ "stderr": stderr, "stdout": "WAIT\n" }));
    frames[2]["error"] = json!({ "message": "EOFError" });
    assert_ends(&json!({ "frames": frames }).to_string(), "exit", 2);
}

#[test]
fn a_last_answer_in_lower_case_is_malformed_unless_the_game_or_the_file_says_otherwise() {
    assert_ends(&text("lower-case-answer.txt"), "malformed", 1);
    let [first, second, last] = stderr();
    assert_ends(&format!("{first}{second}{}", last.replace("WAIT", "Wait")), "malformed", 2);
    assert_ends(&format!("{first}{}{last}", second.replace("WAIT", "wait")), "exit", 2);
    assert_ends(&stderr().concat().to_lowercase(), "exit", 2);
}

#[test]
fn two_runs_are_refused() {
    let runs = text("two-runs.json");
    for runs in [
        runs.clone(),
        runs.replace("}\n{", "}{"),
        format!("[{}]", runs.trim().replace("}\n{", "},\n{")),
    ] {
        replay(&runs).assert_refuses("two games");
    }
}

#[test]
fn missing_first_turns_give_a_warning_and_no_disagreement() {
    let paste = text("turn-0-missing.log");
    replay(&paste).assert_says(0, "Indy starts inside the grid");
    let report = report(paste);
    assert_eq!(
        [&report["agrees"], &report["disagreement"], &report["differences"]],
        [&Value::Null; 3]
    );
}

#[test]
fn a_level_is_found_wherever_it_is_kept() {
    let expected = report(text("level.txt"));
    assert_eq!((&expected["cut"], &expected["episode"]), (&json!(false), &json!(2)));
    for name in
        ["end-of-a-string", "in-a-block-comment", "forum-post", "behind-slashes", "quoted-lines"]
    {
        let name = format!("{name}.txt");
        assert_eq!(report(text(&name)), expected, "{name}");
        crusade(&["play", &path(&name)]).assert_says(0, "won in 3 turns");
    }
    replay(&text("level.txt").replace("TOP\n0\n", "TOP\n0 rocks here\n")).assert_refuses("line 8");
}

#[test]
fn an_ignored_line_that_may_be_data_is_named() {
    for last in ["WAIT", "2 2 RIHGT 0", "0 1 LEFT was my answer"] {
        let text = format!("{}{last}\n", text("level.txt"));
        replay(&text).assert_says(0, &format!("line 9: {last:?} is ignored"));
        let played = crusade_reading(&["play", "-"], text);
        assert!(played.code == 0 && played.stderr.contains("line 9"), "{played:?}");
    }
    replay(&format!("{}0 1 LEFT\n", text("level.txt"))).assert_says(0, "line 9");
}

#[test]
fn a_late_rock_inside_is_explained_only_by_our_own_referee() {
    let scratch = Scratch::new();
    crusade(&["play", &path("late-rock-inside.txt"), "--record", &scratch.path("")]);
    let run = crusade(&[
        "replay",
        &scratch.path("late-rock-inside.log"),
        "--save-level",
        &scratch.path("level"),
    ]);
    run.assert_says(0, "agrees with our rules");
    assert_eq!(scratch.read("level"), text("late-rock-inside.txt"));
    let unmarked = scratch.read("late-rock-inside.log").replace("[new-rock]", "");
    assert_eq!(report(unmarked)["disagreement"]["turn"], 1);
}
