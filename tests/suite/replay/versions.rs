//! The files in `tests/data/version-N` were saved by the release that brought that version of the
//! formats. Each must still be read whole.

use crate::command::crusade;
use crate::support::{Scratch, files_in, tagged};
use crusade::referee::Level;
use serde_json::{Value, json};
use std::fs;

/// Each recording, with the cause and the turn of its ending, and its count of rocks.
const RECORDINGS: [(&str, &str, u8, usize); 9] = [
    ("version-1/crushed.log", "rock", 2, 2),
    ("version-1/malformed.log", "malformed", 0, 0),
    ("version-1/timeout.log", "unanswered", 1, 2),
    ("version-1/won.log", "exit", 8, 2),
    ("version-1/wrong-room.log", "wrong_room", 1, 0),
    ("version-2/crash.log", "crash", 1, 0),
    ("version-2/malformed.log", "malformed", 0, 0),
    ("version-2/new-rock.log", "rock", 1, 1),
    ("version-2/timeout.log", "timeout", 1, 0),
];

fn lines_of<'a>(values: impl Iterator<Item = &'a Value>) -> String {
    values.filter_map(Value::as_str).map(|line| format!("{line}\n")).collect()
}

#[test]
fn an_old_recording_gives_all_its_lines_and_its_ending() {
    let folders = ["tests/data/version-1", "tests/data/version-2"];
    assert_eq!(folders.map(|folder| files_in(folder, "log")).concat().len(), RECORDINGS.len());
    for (name, cause, turn, rocks) in RECORDINGS {
        let path = format!("tests/data/{name}");
        let (text, report) =
            (fs::read_to_string(&path).unwrap(), crusade(&["replay", &path, "--json"]).json());
        assert_eq!(crusade(&["replay", &path, "--input"]).stdout, tagged(&text, "[in]"), "{name}");

        let turns = report["turns"].as_array().unwrap();
        let answers = lines_of(turns.iter().map(|turn| &turn["answer"]));
        assert_eq!(answers, tagged(&text, "[out]").replace("(malformed) ", ""), "{name}");
        let stderr = turns.iter().flat_map(|turn| turn["stderr"].as_array().unwrap());
        let said = lines_of(stderr.chain(turns.iter().map(|turn| &turn["purpose"]["words"])));
        assert!(tagged(&text, "[err]").lines().all(|line| said.contains(line)), "{name}: {said}");

        let Value::Object(outcome) = &report["outcome"] else { panic!("{name} has no outcome") };
        assert_eq!((&outcome["cause"], &outcome["turn"]), (&json!(cause), &json!(turn)), "{name}");
        assert_eq!(report["arrivals"].as_array().unwrap().len(), rocks, "{name}");
        assert_eq!((&report["agrees"], &report["warnings"]), (&json!(true), &json!([])), "{name}");
    }
}

#[test]
fn an_old_level_is_read_whole_from_its_file_and_from_its_recording() {
    for (level, log) in [
        ("version-1/level.txt", "version-1/won.log"),
        ("version-2/new-rock.txt", "version-2/new-rock.log"),
    ] {
        let text = fs::read_to_string(format!("tests/data/{level}")).unwrap();
        assert_eq!(text.parse::<Level>().unwrap().to_string(), text);
        let scratch = Scratch::new();
        crusade(&["replay", &format!("tests/data/{log}"), "--save-level", &scratch.path("level")]);
        assert_eq!(scratch.read("level"), text);
    }
}
