//! `crusade generate`, `hunt` and `compare`. The bots are commands of `sh`.

use crate::command::{CRUSADE, crusade};
use crate::support::{Scratch, files_in, lines, sample};
use serde_json::{Value, json};
use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

const WAITS: &str = "yes WAIT";

fn ours() -> String {
    format!("\"{CRUSADE}\" bot")
}

#[test]
fn generate_keeps_each_series_apart() {
    let scratch = Scratch::new();
    let folder = scratch.path("new/levels");
    for options in
        [["--seed", "1"], ["--seed", "2"], ["--kind", "calm"], ["--like", "replays/won-temple.log"]]
    {
        crusade(&[&["generate", &folder, "--count", "5"], &options[..]].concat())
            .assert_says(0, "5 levels");
    }
    assert_eq!(crusade(&["play", &folder, "--json"]).json()["totals"]["errors"], 0);
    assert_eq!(files_in(&folder, "txt").len(), 20);
    crusade(&["generate", &scratch.path("none"), "--like", "Cargo.toml"])
        .assert_refuses("Cargo.toml: line");
    assert!(!Path::new(&scratch.path("none")).exists());
}

#[test]
fn a_hunt_saves_draws_and_explains_its_find() {
    let scratch = Scratch::new();
    let (level, page) = (scratch.path("find.txt"), scratch.path("page.html"));
    let run = crusade(&["hunt", "--bot", WAITS, "-o", &level, "--html", &page]);
    for words in ["EXIT", "Your bot lost on turn", "(wall-or-edge)", "own bot won"] {
        run.assert_says(1, words);
    }
    assert_eq!(
        [crusade(&["play", &level]).code, crusade(&["play", &level, "--bot", WAITS]).code],
        [0, 1]
    );
    assert!(scratch.read("page.html").contains("Your bot, changed to a win"));
}

#[test]
fn a_hunt_without_a_find_counts_its_levels() {
    let scratch = Scratch::new();
    crusade(&["hunt", "--bot", &ours(), "-o", &scratch.path("find.txt"), "--seconds", "1"])
        .assert_says(0, " tried.");
    assert!(!Path::new(&scratch.path("find.txt")).exists());
}

#[test]
fn a_program_that_never_answers_is_refused() {
    let scratch = Scratch::new();
    let hunt = |bot| {
        crusade(&["hunt", "--bot", bot, "-o", &scratch.path("find.txt"), "--first-turn-ms", "300"])
    };
    hunt("./no-such-bot").assert_refuses("no-such-bot: ");
    hunt("sleep 60").assert_refuses("never answers: lost on turn 0: timeout");
    crusade(&["compare", "--bot", WAITS, "--bot", "exit 3"])
        .assert_refuses("`exit 3` does not start");
}

#[test]
fn an_interrupted_hunt_keeps_its_smallest_level() {
    let scratch = Scratch::new();
    let (count, level) = (scratch.write("count", ""), scratch.path("find.txt"));
    // By its 25th game a find is confirmed and shrinking. There the bot hangs.
    let bot = format!("echo >> '{count}'; [ $(wc -l < '{count}') -lt 25 ] || sleep 600; {WAITS}");
    let args = [
        "hunt",
        "--bot",
        &bot,
        "-o",
        &level,
        "--like",
        "replays/temple.txt",
        "--jobs",
        "1",
        "--first-turn-ms",
        "0",
    ];
    let mut hunt = Command::new(CRUSADE).args(args).stdout(Stdio::null()).spawn().unwrap();
    while scratch.read("count").len() < 25 && hunt.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(10));
    }
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -INT {}", hunt.id())])
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(hunt.wait().unwrap().code(), Some(1));
    assert_eq!(
        [crusade(&["play", &level]).code, crusade(&["play", &level, "--bot", WAITS]).code],
        [0, 1]
    );
}

#[test]
fn compare_names_and_saves_the_levels_that_one_bot_wins() {
    let scratch = Scratch::new();
    let (saved, page) = (scratch.path("saved"), scratch.path("page.html"));
    let report = crusade(&[
        "compare", "--bot", WAITS, "--count", "30", "--json", "--save", &saved, "--html", &page,
    ])
    .json();
    assert_eq!((&report["verdict"], &report["levels"]), (&json!("worse"), &json!(30)));
    let alone = report["bots"][1]["levels_won_alone"].as_array().unwrap();
    assert_eq!(files_in(&saved, "txt").len(), alone.len());
    assert_eq!(crusade(&["play", &saved, "--bot", WAITS, "--json"]).json()["totals"]["won"], 0);
    assert!(scratch.read("page.html").contains(&format!("Bot B: {}", alone[0].as_str().unwrap())));

    crusade(&["compare", "replays", "--bot", &ours(), "--bot", WAITS])
        .assert_says(0, "A is better than B");
    crusade(&["compare", "replays", "missing.txt", "--bot", WAITS]).assert_refuses("missing.txt");
}

#[test]
fn our_bot_shows_no_difference_from_itself() {
    let report = crusade(&["compare", "--bot", &ours(), "--count", "60", "--json"]).json();
    assert_eq!(
        (&report["verdict"], &report["p_value"]),
        (&json!("no_difference_shown"), &json!(1.0))
    );
}

/// It only waits, and has two crashes.
const CRASHES: &str = r#"read w h; for row in $(seq 0 $h); do read row; done
while read x y side; do
  read rocks; [ $rocks -lt 2 ] || { echo "IndexError: rock $rocks" >&2; exit 1; }
  [ $y -lt 3 ] || { echo "KeyError: ($x, $y)" >&2; exit 1; }
  [ $rocks = 0 ] || read rock; echo WAIT
done"#;

#[test]
fn a_hunt_saves_a_folder_of_faults_and_may_do_so_again() {
    let scratch = Scratch::new();
    let (folder, page) = (scratch.path("faults"), scratch.path("page.html"));
    scratch.write("faults/wall-or-edge.txt", sample("temple.txt"));
    let hunt = || {
        crusade(&["hunt", "--bot", CRASHES, "--save", &folder, "--seconds", "2", "--html", &page])
    };
    let run = hunt();
    assert!(
        run.code == 1 && run.stderr.contains("wall-or-edge.txt holds something else"),
        "{run:?}"
    );
    for (name, fault) in
        [("wall-or-edge-2.txt", "wall-or-edge"), ("crash-indexerror-rock.txt", "IndexError")]
    {
        let text = scratch.read(&format!("faults/{name}"));
        let first = text.lines().next().unwrap();
        assert!(first.starts_with("# Fault: ") && first.contains(fault), "{text}");
        assert!(text.contains("\n# To find it again: crusade hunt --bot 'read w h;"), "{text}");
        assert!(scratch.read("page.html").contains(&format!("Your bot: {name}")));
    }
    let won = |bot: &str| {
        crusade(&["play", &folder, "--bot", bot, "--json"]).json()["totals"]["won"].take()
    };
    assert_eq!([won(CRASHES), won(&ours())], [0, files_in(&folder, "txt").len()]);

    let first = scratch.read("faults/wall-or-edge-2.txt");
    hunt();
    assert_eq!(scratch.read("faults/wall-or-edge-2.txt"), first);
    assert_eq!(scratch.read("faults/wall-or-edge.txt"), sample("temple.txt"));
}

#[test]
fn a_hunt_says_what_came_of_the_level_that_it_is_like() {
    let scratch = Scratch::new();
    let hunt =
        |like| crusade(&["hunt", "--bot", WAITS, "-o", &scratch.path("new/a.txt"), "--like", like]);
    hunt("replays/temple.txt").assert_says(1, "loses temple.txt itself, so that level was shrunk");
    hunt("replays/free-fall.txt").assert_says(1, "wins free-fall.txt itself, so variants");
    crusade(&["hunt", "--bot", WAITS, "-o", &scratch.path("other/")])
        .assert_refuses("it is a folder");
    crusade(&["hunt", "--bot", WAITS, "-o", "-"]).assert_refuses("cannot be -");
}

#[test]
fn variants_are_distinct_and_fewer_if_there_are_no_more() {
    let scratch = Scratch::new();
    let generate = |level: &str, options: &[&str]| {
        let like = scratch.write("like.txt", lines(level));
        crusade(&[&["generate", &scratch.path("out"), "--like", &like], options].concat())
    };
    generate("1 3, -3, -3, -3, 0, 0 0 TOP, 0", &["--kind", "arriving"])
        .assert_refuses("like.txt: its variants seldom have an entrance");
    assert!(!Path::new(&scratch.path("out")).exists());
    let run = generate("1 2, -3, -3, 0, 0 0 TOP, 0", &[]);
    assert!(run.code == 0 && run.stderr.contains("no more distinct variants"), "{run:?}");
    let files = files_in(&scratch.path("out"), "txt");
    run.assert_says(0, &format!("Wrote {} levels", files.len()));
    assert_eq!(
        HashSet::<_>::from_iter(files.iter().map(|file| fs::read(file).unwrap())).len(),
        files.len()
    );
}

#[test]
fn compare_gives_causes_and_moves_no_earlier_level() {
    let scratch = Scratch::new();
    let folder = scratch.path("saved");
    scratch.write("saved/mine.txt", sample("free-fall.txt"));
    let compare = |seed| {
        crusade(&[
            "compare", "--bot", CRASHES, "--count", "12", "--seed", seed, "--save", &folder,
            "--json",
        ])
        .json()
    };
    let [first, second] = ["1", "2"].map(compare);
    let saved = |report: &Value| report["bots"][1]["won_alone"].as_u64().unwrap() as usize;
    compare("1");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), saved(&first) + saved(&second) + 1);
    let by_cause = first["bots"][0]["losses_by_cause"].as_object().unwrap();
    assert_eq!(first["bots"][0]["lost"], by_cause.values().flat_map(Value::as_u64).sum::<u64>());
    assert!(by_cause.contains_key("crash") && first["bots"][0]["played_again"] != 0, "{first}");
}

#[test]
fn a_hang_up_stops_a_run_unless_it_is_ignored() {
    for (launcher, code) in [("env", None), ("nohup", Some(0))] {
        // The bot's parent is `crusade`. The test itself may run with hang-ups ignored.
        let bot = format!("kill -HUP $PPID; sleep 0.3; {WAITS}");
        let mut command = Command::new(launcher);
        command.args([
            CRUSADE,
            "play",
            "replays/free-fall.txt",
            "--first-turn-ms",
            "0",
            "--bot",
            &bot,
        ]);
        let is_ignored =
            Command::new("sh").args(["-c", "kill -HUP $$"]).status().unwrap().success();
        assert_eq!(
            command.output().unwrap().status.code(),
            if is_ignored { Some(0) } else { code }
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn the_lessons_pass_a_sound_python_bot_and_fail_a_needlessly_slow_one() {
    // Limits that no sound search comes near, and that the slow one would miss on any machine.
    let check = |bot: &str| {
        let bot = format!("python3 tests/bots/{bot}");
        let limits = ["--first-turn-ms", "2000", "--turn-ms", "1000"];
        crusade(&[&["check", "--bot", &bot, "--json"], &limits[..]].concat()).json()
    };
    assert_eq!(check("sound.py")["first_failed"], Value::Null);
    let report = check("slow_search.py");
    let failed = report["lessons"].as_array().unwrap().last().unwrap();
    assert_eq!([&failed["name"], &failed["stage"]], ["answer-in-time", "episode_2"]);
    assert_eq!(failed["lost"][0]["outcome"]["cause"], "timeout");
}
