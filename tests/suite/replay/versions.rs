//! The files in `tests/data/version-N` were saved by the release that brought that version of the
//! formats, and each `*.json` is what it reported of them.

use crate::command::crusade;
use crate::support::{Scratch, files_in};
use serde_json::Value;
use std::fs;

/// Keys whose values are prose, times, or a matter of the bot's taste.
const FREE: [&str; 5] = ["summary", "timing", "differences", "command", "words"];

/// Every key is still there, with a value of its type and, unless it is `FREE`, the same value.
#[track_caller]
fn assert_keeps(old: &Value, new: &Value, is_free: bool) {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            for (key, value) in old {
                let kept = new.get(key).unwrap_or_else(|| panic!("{key} is gone"));
                assert_keeps(value, kept, is_free || FREE.contains(&key.as_str()));
            }
        }
        (Value::Array(old), Value::Array(new)) if is_free || old.len() == new.len() => {
            old.iter().zip(new).for_each(|(old, new)| assert_keeps(old, new, is_free));
        }
        _ if is_free => assert_eq!(std::mem::discriminant(old), std::mem::discriminant(new)),
        _ => assert_eq!(old, new),
    }
}

#[test]
fn their_files_give_the_same_reports() {
    for json in ["tests/data/version-1", "tests/data/version-2"]
        .iter()
        .flat_map(|folder| files_in(folder, "json"))
    {
        let old: Value = serde_json::from_str(&fs::read_to_string(&json).unwrap()).unwrap();
        let (command, file) = match old["file"].as_str() {
            Some(file) => ("replay", file),
            None => ("play", old["levels"][0]["file"].as_str().unwrap()),
        };
        assert_keeps(&old, &crusade(&[command, file, "--json"]).json(), false);
    }
}

#[test]
fn an_old_recording_gives_its_level() {
    let scratch = Scratch::new();
    crusade(&["replay", "tests/data/version-1/won.log", "--save-level", &scratch.path("level")]);
    assert_eq!(
        scratch.read("level"),
        fs::read_to_string("tests/data/version-1/level.txt").unwrap()
    );
}
