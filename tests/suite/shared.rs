//! Checks on other people's levels and recordings, which stay outside the project, in `../shared`.
//! `cargo test --release -- --ignored` runs them.

use crate::snakes;
use crate::support::{crusade, crusade_reading, files_in, reading};
use crusade::game::Rules;
use crusade::referee::{self, Level};
use crusade::replay::Recording;
use serde_json::{Value, json};
use std::fs;

fn level_texts(folder: &str) -> Vec<String> {
    let paths = files_in(&format!("../shared/levels/{folder}"), "txt");
    paths.iter().map(|path| fs::read_to_string(path).unwrap()).collect()
}

/// The level as seen in a mirror, left for right.
fn mirrored(level: &Level) -> Level {
    let grid = level.opening().grid;
    let (last_x, height) = (grid.width() - 1, grid.height() as usize);
    let mirror_room = |word: &&str| {
        let room: i8 = word.parse().unwrap();
        let types = [0, 1, 2, 3, 5, 4, 6, 9, 8, 7, 11, 10, 13, 12];
        (room.signum() * types[room.unsigned_abs() as usize]).to_string()
    };
    let mirror_line = |(number, line): (usize, &str)| {
        let words = Vec::from_iter(line.split(' '));
        let x = last_x - words[0].parse::<i16>().unwrap();
        match words[..] {
            _ if (1..=height).contains(&number) => {
                Vec::from_iter(words.iter().rev().map(mirror_room)).join(" ")
            }
            [_] if number == height + 1 => x.to_string(),
            [_, y, "LEFT", ..] => format!("{x} {y} RIGHT {}", words[3..].concat()),
            [_, y, "RIGHT", ..] => format!("{x} {y} LEFT {}", words[3..].concat()),
            [_, y, "TOP", ..] => format!("{x} {y} TOP {}", words[3..].concat()),
            _ => line.to_owned(),
        }
    };
    let lines = Vec::from_iter(level.to_string().lines().enumerate().map(mirror_line));
    lines.join("\n").parse().unwrap()
}

#[test]
#[ignore = "needs ../shared"]
fn official_levels_are_won_mirrored_too_and_under_every_reading() {
    let texts = ["episode1", "episode2", "episode3"].map(|e| level_texts(&format!("official/{e}")));
    for text in texts.concat() {
        let level: Level = text.parse().unwrap();
        assert_eq!(mirrored(&mirrored(&level)), level);
        for (level, bits) in
            [mirrored(&level), level].iter().flat_map(|l| (0..8).map(move |b| (l, b)))
        {
            let rules = reading([1, 2, 4].map(|bit| bits & bit != 0));
            let game = referee::play(level, rules).unwrap();
            assert!(game.is_won(), "{} under {rules:?} on\n{level}", game.summary());
        }
    }
}

fn replayed(name: &str) -> Value {
    let run = crusade(&["replay", &format!("../shared/recordings/{name}"), "--json"]);
    assert_eq!(run.code, 0, "{run:?}");
    let mut report = run.json();
    report["file"].take();
    report
}

#[test]
#[ignore = "needs ../shared"]
fn the_lost_game_gives_its_stated_result_in_every_shape() {
    let report = replayed("multiple-choice-lost.txt");
    assert_eq!((&report["inputs"], &report["agrees"]), (&json!(9), &json!(true)));
    assert_eq!(report["outcome"]["summary"], "lost on turn 7: a rock killed Indy at (12, 2)");
    let arrival = |x, turn| json!({ "x": x, "y": 0, "side": "TOP", "turn": turn });
    assert_eq!(report["arrivals"], json!([arrival(2, 0), arrival(10, 4)]));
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
fn bare_inputs_agree_with_the_official_levels() {
    for (episode, name) in
        [(2, "rocks-1"), (2, "rocks-2"), (3, "avoiding-rocks"), (3, "rock-interception")]
    {
        let read = |path: String| fs::read_to_string(format!("../shared/{path}.txt")).unwrap();
        let official: Level =
            read(format!("levels/official/episode{episode}/{name}")).parse().unwrap();
        let recording: Recording = read(format!("recordings/inputs-{name}")).parse().unwrap();
        let seen = recording.game().level();
        assert_eq!(seen.opening().grid, official.opening().grid, "{name}");
        for turn in 0..replayed(&format!("inputs-{name}.txt"))["inputs"].as_u64().unwrap() {
            let [mut seen, mut official] =
                [seen, &official].map(|level| level.rocks_new_on(turn as usize));
            seen.sort();
            official.sort();
            assert_eq!(seen, official, "{name}, turn {turn}");
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn a_search_out_of_budget_is_reported_as_unknown() {
    let mut statuses = level_texts("generated/doomed").into_iter().map(|text| {
        let game = referee::play(&text.parse().unwrap(), Rules::default()).unwrap();
        let run = crusade_reading(&["replay", "-", "--json"], game.recording());
        run.json()["last_winnable"]["hindsight"]["status"].take()
    });
    assert!(statuses.any(|status| status == "unknown"));
}

#[test]
#[ignore = "needs ../shared"]
fn the_published_snakes_and_ladders_cases_give_their_answers() {
    for input in files_in("../shared/snakes-and-ladders", "in") {
        let expected = fs::read_to_string(input.with_extension("out")).unwrap();
        assert_eq!(snakes::solve(fs::read(input).unwrap()).stdout.trim(), expected.trim());
    }
}
