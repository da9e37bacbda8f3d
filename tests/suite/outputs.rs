//! No command overwrites an input, or writes one file twice.

use crate::support::{CRUSADE, Scratch, crusade, sample};
use std::fs::File;
use std::path::Path;
use std::process::Command;

#[test]
fn clashes_are_refused_before_anything_is_written() {
    let scratch = Scratch::new();
    let level = scratch.write("d/a.txt", sample("temple.txt"));
    let log = scratch.write("d/a.log", sample("won-temple.log"));
    let [folder, new, same] = ["d", "new", "d/../new"].map(|name| scratch.path(name));
    let (bot, ours) = (format!("python3 \"{level}\""), format!("\"{CRUSADE}\" bot"));
    for (args, why) in [
        (vec!["replay", &log, "--save-level", &log], "is an input"),
        (vec!["replay", &log, "--save-level", &new, "--html", &log], "is an input"),
        (vec!["replay", &log, "--save-level", &new, "--html", &same], "two outputs"),
        (vec!["replay", &log, "--save-level", &new, "--html", &folder], "cannot write"),
        (vec!["play", &level, &log, "--record", &folder], "is an input"),
        (vec!["play", &level, "--record", &folder, "--html", &log], "two outputs"),
        (vec!["play", &level, "--record", &new, "--html", &new], "two outputs"),
        (vec!["play", &folder, "--html", &level], "is an input"),
        (vec!["hunt", "--bot", &bot, "-o", &level], "is an input"),
        (vec!["hunt", "--bot", &ours, "--like", &log, "-o", &log], "is an input"),
        (vec!["hunt", "--bot", &ours, "-o", &new, "--html", &new], "two outputs"),
        (vec!["compare", &folder, "--bot", &ours, "--save", &folder], "is an input"),
    ] {
        crusade(&args).assert_refuses(why);
        assert_eq!(
            [scratch.read("d/a.txt"), scratch.read("d/a.log")],
            ["temple.txt", "won-temple.log"].map(sample)
        );
        assert!(!Path::new(&new).exists(), "{args:?}");
    }
}

#[test]
fn a_redirected_stream_counts_as_its_file() {
    let scratch = Scratch::new();
    let log = scratch.write("a.log", sample("won-temple.log"));
    let mut reading = Command::new(CRUSADE);
    reading.args(["replay", "-", "--save-level", &log]).stdin(File::open(&log).unwrap());
    let mut writing = Command::new(CRUSADE);
    let report = File::create(scratch.path("report")).unwrap();
    writing.args(["replay", &log, "--html", &scratch.path("report")]).stdout(report);
    for mut command in [reading, writing] {
        assert_eq!(command.output().unwrap().status.code(), Some(2));
    }
    assert_eq!(
        [scratch.read("a.log"), scratch.read("report")],
        [sample("won-temple.log"), String::new()]
    );
}
