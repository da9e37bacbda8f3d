//! No command overwrites an input or a file of the user's, or writes one file twice.

use crate::command::{CRUSADE, crusade, report};
use crate::support::{Scratch, files_in, sample};
use chacha20::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use rayon::iter::{IntoParallelIterator, ParallelIterator};
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

#[test]
fn clashes_are_refused_before_anything_is_written() {
    let scratch = Scratch::new();
    let level = scratch.write("d/a.txt", sample("temple.txt"));
    let log = scratch.write("d/a.log", sample("won-temple.log"));
    let [folder, new, same] = ["d", "new", "d/../new"].map(|name| scratch.path(name));
    let ours = format!("\"{CRUSADE}\" bot");
    for (args, why) in [
        (vec!["replay", &log, "--save-level", &log], "is an input"),
        (vec!["replay", &log, "--save-level", &new, "--html", &log], "is an input"),
        (vec!["replay", &log, "--save-level", &new, "--html", &same], "two outputs"),
        (vec!["replay", &log, "--save-level", &new, "--html", &folder], "cannot write"),
        (vec!["play", &level, &log, "--record", &folder], "is an input"),
        (vec!["play", &level, "--record", &folder, "--html", &log], "two outputs"),
        (vec!["play", &level, "--record", &new, "--html", &new], "two outputs"),
        (vec!["play", &folder, "--html", &level], "is an input"),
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
fn a_redirected_stdout_counts_as_an_output() {
    let scratch = Scratch::new();
    let mut replay = Command::new(CRUSADE);
    replay.args(["replay", "replays/won-temple.log", "--html", &scratch.path("report")]);
    replay.stdout(File::create(scratch.path("report")).unwrap());
    assert_eq!(
        (replay.output().unwrap().status.code(), &scratch.read("report")[..]),
        (Some(2), "")
    );
}

/// Each output option, and the name that it chooses if it takes a folder. `BOT` always loses.
const OUTPUTS: [(&str, &str); 11] = [
    ("bundle -o", ""),
    ("play replays/free-fall.txt --html", ""),
    ("play replays/free-fall.txt --record", "free-fall.log"),
    ("replay replays/won-temple.log --html", ""),
    ("replay replays/won-temple.log --save-level", ""),
    ("generate --count 1", "seed0-0000.txt"),
    ("hunt --bot BOT --like tests/data/faults/no-rocks.txt -o", ""),
    ("hunt --bot BOT --like tests/data/faults/no-rocks.txt -o FIND --html", ""),
    (
        "hunt --bot BOT --like tests/data/faults/no-rocks.txt --seconds 1 --kind arriving --save",
        "wall-or-edge.txt",
    ),
    ("compare tests/data/faults/no-rocks.txt --bot BOT --html", ""),
    ("compare tests/data/faults/no-rocks.txt --bot BOT --save", "no-rocks.txt"),
];

#[test]
fn no_output_loses_a_file_of_the_users() {
    let paste = fs::read_to_string("tests/data/faults/paste-crash.txt").unwrap();
    let texts = [
        sample("turn-one-room-twice.txt"),
        sample("won-temple.log"),
        paste,
        "fn main() {}\n".to_owned(),
        "read-only\n".to_owned(),
    ];
    let aim = |seed: usize| {
        let ((command, chosen), text) = (OUTPUTS[seed / texts.len()], &texts[seed % texts.len()]);
        let (random, scratch) = (&mut ChaCha8Rng::seed_from_u64(seed as u64), Scratch::new());
        let name = ["a.txt", "a.log", "a.rs", "a.html", "a"][random.random_range(0..5)];
        let text = if random.random() { text.replace('\n', "\r\n") } else { text.clone() };
        let file =
            scratch.write(&format!("d/{}", if chosen.is_empty() { name } else { chosen }), &text);
        let mut permissions = fs::metadata(&file).unwrap().permissions();
        permissions.set_readonly(text.starts_with("read-only"));
        fs::set_permissions(&file, permissions).unwrap();

        let (find, target) =
            (scratch.path("find.txt"), if chosen.is_empty() { file } else { scratch.path("d") });
        let word = |word| match word {
            "BOT" => "echo WAIT",
            "FIND" => &find,
            word => word,
        };
        let mut crusade = assert_cmd::Command::new(CRUSADE);
        crusade.args(command.split(' ').map(word)).arg(&target);
        // Without rustc, a bundle is written at once.
        command.starts_with("bundle").then(|| crusade.env("PATH", ""));
        let said = String::from_utf8(crusade.output().unwrap().stderr).unwrap();
        let mut files = fs::read_dir(scratch.path("d")).unwrap().map(|file| file.unwrap().path());
        assert!(
            files.any(|file| fs::read(file).unwrap() == text.as_bytes()),
            "{command} onto {text}"
        );
        assert!(said.contains(&target), "{command} onto {text} said only: {said}");
    };
    (0..OUTPUTS.len() * texts.len()).into_par_iter().for_each(aim);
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

#[cfg(unix)]
#[test]
fn a_file_that_only_others_may_write_is_not_replaced() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;
    let scratch = Scratch::new();
    let set_mode = |path: &str, mode| fs::set_permissions(path, PermissionsExt::from_mode(mode));
    let (theirs, log) = (scratch.write("theirs", "theirs"), sample("won-temple.log"));
    set_mode(&scratch.path(""), 0o777).unwrap();
    // Only the file's group may write. Root may write to anything, so it runs a copy as `nobody`.
    set_mode(&theirs, 0o464).unwrap();
    let mut command = Command::new(CRUSADE);
    if fs::metadata(&theirs).unwrap().uid() == 0 {
        let copy = scratch.path("crusade");
        assert!(Command::new("install").args([CRUSADE, &copy]).status().unwrap().success());
        command = Command::new(copy);
        command.uid(65534).gid(65534);
    }
    command.args(["replay", "-", "--save-level", &theirs]);
    crate::support::Run::of(&mut command.into(), log).assert_refuses("it is read-only for you");
    assert_eq!(scratch.read("theirs"), "theirs");
}
