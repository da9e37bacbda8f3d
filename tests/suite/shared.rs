//! Checks on other people's levels and recordings, which stay outside the project, in `../shared`.
//! `cargo test -- --ignored` runs them.

use crate::command::crusade;
use crate::snakes;
use crate::support::{files_in, without_quotes};
use serde_json::{Value, json};
use std::fs;

fn replayed(name: &str) -> Value {
    let run = crusade(&["replay", &format!("../shared/recordings/{name}"), "--json"]);
    assert_eq!(run.code, 0, "{run:?}");
    without_quotes(run.json())
}

#[test]
#[ignore = "needs ../shared"]
fn the_lost_game_gives_its_stated_result_in_every_shape() {
    let report = replayed("multiple-choice-lost.txt");
    assert_eq!((&report["inputs"], &report["agrees"]), (&json!(9), &json!(true)));
    assert_eq!(report["outcome"]["summary"], "lost on turn 7: rock B killed Indy at (12, 2)");
    let arrival =
        |letter, x, turn| json!({ "letter": letter, "x": x, "y": 0, "side": "TOP", "turn": turn });
    assert_eq!(report["arrivals"], json!([arrival("A", 2, 0), arrival("B", 10, 4)]));
    let [in_view, hindsight] = ["in_view", "hindsight"].map(|key| &report["last_winnable"][key]);
    assert_eq!((&hindsight["turn"], &hindsight["command"]), (&json!(1), &json!("7 1 RIGHT")));
    assert_eq!(
        (&in_view["turn"], &in_view["recorded_command_was_sound"]),
        (&json!(3), &json!(true))
    );
    for name in ["console-english.txt", "console-french-windows.txt", "test-run.json"] {
        assert_eq!(replayed(name), report, "{name}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn another_bots_console_is_not_a_recording() {
    let run = crusade(&["replay", "../shared/recordings/console-other-bot.txt"]);
    run.assert_refuses("not a recording");
    run.assert_refuses("To make one");
}

#[test]
#[ignore = "needs ../shared"]
fn the_published_snakes_and_ladders_cases_give_their_answers() {
    for input in files_in("../shared/snakes-and-ladders", "in") {
        let expected = fs::read_to_string(input.with_extension("out")).unwrap();
        assert_eq!(snakes::solve(fs::read(input).unwrap()).stdout.trim(), expected.trim());
    }
}

#[test]
#[ignore = "needs ../shared"]
fn our_moves_on_shared_levels_get_their_reasons() {
    for (level, turn, words) in [
        ("official/episode3/only-one-way", 13, "9 12 RIGHT sends Indy left"),
        ("official/episode3/only-one-way", 15, "begins a half turn that sends Indy right"),
        (
            "official/episode3/only-one-way-validator",
            25,
            "begins a half turn that sends Indy right",
        ),
        ("official/episode3/multiple-choice-and-rocks", 1, "rock x enters at (10, 0)"),
        ("official/episode3/multiple-choice-and-rocks", 1, "sends rock A right"),
        ("official/episode3/avoiding-rocks", 5, "into rock A at (8, 6), so 8 5 LEFT is dropped"),
        (
            "generated/far/026",
            7,
            "rock B would kill Indy at (9, 4) on turn 23, and no other win is found for now",
        ),
        ("generated/far/026", 7, "no win unless a new rock helps"),
        ("generated/far/026", 7, "sends Indy"),
        ("official/episode3/only-one-way-validator", 16, "Suppose a rock x enters at (0, 0)"),
        ("official/episode3/only-one-way-validator", 19, "Suppose a rock x enters at (0, 0)"),
        ("official/episode3/multiple-choice-and-rocks", 1, "The plan would then change"),
        ("generated/ambush/011", 2, "It was chosen against rocks that may yet come"),
        ("generated/ambush/004", 0, "sends Indy"),
        ("generated/arriving/088", 4, "sends Indy"),
        ("official/episode2/rocks-1", 2, "\"plan_change\":\"Rock B appeared on this turn.\""),
        (
            "official/episode3/only-one-way-validator",
            17,
            "(8, 7) could not be turned on turn 25, as Indy would be in it",
        ),
        ("generated/rain/083", 19, "just as rock x appears there"),
        ("generated/streams/017", 1, "not proved safe against a new rock; won 191 of 191 trials"),
        ("generated/far/026", 14, "rock D runs into rock B at (15, 1), so there is a win again"),
    ] {
        let level = format!("../shared/levels/{level}.txt");
        let report =
            crusade(&["play", &level, "--json", "--first-turn-ms", "0", "--turn-ms", "0"]).json();
        let said = report["levels"][0]["turns"][turn].to_string();
        assert!(said.contains(words), "{level}: {said}");
    }
}
