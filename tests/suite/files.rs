//! No command overwrites an input or a file of the user's, or writes one file twice.

use crate::support::{CRUSADE, Scratch, crusade, files_in, report, sample};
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
    let stdout = File::create(scratch.path("report")).unwrap();
    writing.args(["replay", &log, "--html", &scratch.path("report")]).stdout(stdout);
    for mut command in [reading, writing] {
        assert_eq!(command.output().unwrap().status.code(), Some(2));
    }
    assert_eq!(
        [scratch.read("a.log"), scratch.read("report")],
        [sample("won-temple.log"), String::new()]
    );
}

#[test]
fn a_name_that_we_chose_replaces_only_our_own_unchanged_file() {
    let scratch = Scratch::new();
    let paste = sample("lost-to-a-late-rock.log");
    let (log, level) = (scratch.write("d/game.log", &paste), scratch.path("d/game.txt"));
    crusade(&["replay", &log, "--save-level", &level]);
    let record = || crusade(&["play", &level, "--record", &scratch.path("d")]);
    let logs = || files_in(&scratch.path("d"), "log").len();
    assert!(record().stderr.contains("game.log may be your own file"));
    let ours = scratch.read("d/game-2.log");
    assert_eq!(report(ours.clone())["outcome"]["result"], "won");

    scratch.write("d/game-2.log", ours.replace('\n', "\r\n"));
    assert_eq!((record().code, logs()), (0, 2));
    let edited = ours + "This is the run that I sent to the forum.\n";
    scratch.write("d/game-2.log", &edited);
    assert_eq!((record().code, logs()), (0, 3));
    assert_eq!([scratch.read("d/game.log"), scratch.read("d/game-2.log")], [paste, edited]);
}

#[test]
fn generate_keeps_a_level_that_was_edited() {
    let scratch = Scratch::new();
    let generate = || crusade(&["generate", &scratch.path(""), "--count", "2"]).code;
    scratch.write("seed0-0001.txt", "mine");
    assert_eq!([generate(), generate()], [0, 0]);
    assert_eq!(
        (&scratch.read("seed0-0001.txt")[..], files_in(&scratch.path(""), "txt").len()),
        ("mine", 3)
    );
}
