//! Each example of docs/techniques.md is what `play` prints, and each place that it names exists.

use crate::support::{CRUSADE, Scratch, crusade};
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};
use regex_lite::Regex;
use std::fs;

/// A bot that gives the commands of the example's `played` row, and waits on other turns.
fn scripted(example: &str) -> String {
    let row = |label| {
        let line = example.lines().rfind(|line| line.starts_with(label)).unwrap();
        Vec::from_iter(line.split("   ").map(str::trim).filter(|cell| !cell.is_empty()).skip(1))
    };
    let mut commands = ["WAIT"; 10];
    for (turn, command) in row(" turn  ").into_iter().zip(row(" played")) {
        commands[turn.parse::<usize>().unwrap()] = command;
    }
    format!("printf '{}\\n'; cat >/dev/null", commands.join("\\n"))
}

#[test]
fn each_example_is_a_real_diagnostic_of_its_technique() {
    let [page, short] =
        ["docs/techniques.md", "src/solutions/short.rs"].map(|it| fs::read_to_string(it).unwrap());
    let section =
        r"(?s)### (\S+).*?```text\n(.*?)```.*?\(\.\./(replays/\S+?)\).*?short solution: ([^\n]*)";
    let sections =
        Vec::from_iter(Regex::new(section).unwrap().captures_iter(&page).map(|it| it.extract().1));
    assert_eq!(sections.len(), 16);
    sections.par_iter().for_each(|&[technique, example, level, places]| {
        let scratch = Scratch::new();
        // A bot that is said to win without the rocks is ours when it is started a second time.
        let second_game =
            format!("test -e {0} && exec {CRUSADE} bot; touch {0}; ", scratch.path("seen"));
        let prelude = if example.contains("the bot wins this level") { &second_game } else { "" };
        let bot = format!("{prelude}{}", scripted(example));
        let run =
            crusade(&["play", level, "--bot", &bot, "--first-turn-ms", "0", "--turn-ms", "0"]);
        run.assert_says(1, example);
        run.assert_says(1, &format!("({technique})\n"));
        for place in places.split('`').skip(1).step_by(2) {
            let name = place.rsplit("::").next().unwrap();
            let is_defined =
                ["fn", "struct", "const"].iter().any(|it| short.contains(&format!("{it} {name}")));
            assert!(is_defined, "{place}");
        }
    });
}
