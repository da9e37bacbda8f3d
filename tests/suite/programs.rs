//! Other programs as the bot. These are commands of `sh`.

use crate::command::{CRUSADE, crusade, report};
use crate::support::{Scratch, lines};
use serde_json::{Value, json};
use std::process::Command;

const FREE_FALL: &str = "replays/free-fall.txt";

/// What `play --json` says of the level.
fn played(bot: &str, options: &[&str]) -> Value {
    let args = [&["play", FREE_FALL, "--json", "--bot", bot], options].concat();
    crusade(&args).json()["levels"][0].take()
}

/// For cases that mostly wait.
fn side_by_side<T: Send>(cases: impl IntoIterator<Item = T>, check: impl Fn(T) + Sync) {
    std::thread::scope(|scope| {
        cases.into_iter().for_each(|case| drop(scope.spawn(|| check(case))));
    });
}

#[test]
fn a_bad_bot_loses_with_the_reason_and_its_game_replays() {
    let cases = [
        ("sleep 60", "3", "timeout", 0, "start-up counts here, and --first-turn-ms"),
        ("echo WAIT; sleep 60", "3", "timeout", 1, "no whole line came on stdout (--turn-ms"),
        ("echo oops >&2; exit 7", "3", "crash", 0, "status: 7"),
        ("cat /dev/zero", "3", "flood", 0, "without a line end"),
        ("echo; sleep 60", "3", "malformed", 0, "\"\""),
        ("echo wait", "3", "malformed", 0, "\"wait\""),
        ("printf '\\033[2J\\n'", "3", "malformed", 0, "\"\\u{1b}[2J\""),
        ("echo 1 1", "3", "malformed", 0, "--episode 1"),
        ("echo 2 3 LEFT", "3", "illegal", 0, "(2, 3) is the exit"),
        ("echo 1 1 RIGHT; echo WAIT", "3", "wall", 1, "(2, 1)"),
        ("echo 1 1; echo 1 2", "1", "wrong_room", 1, "Indy goes to (0, 1)"),
        ("echo WAIT", "1", "malformed", 0, "episodes 2 and 3"),
    ];
    side_by_side(cases, |(bot, episode, cause, turn, words)| {
        let scratch = Scratch::new();
        let outcome = played(
            bot,
            &["--episode", episode, "--jobs", "1", "--record", &scratch.path("")],
        )["outcome"]
            .take();
        assert!(outcome["summary"].as_str().unwrap().contains(words), "{outcome}");
        for outcome in [outcome, report(scratch.read("free-fall.log"))["outcome"].take()] {
            assert_eq!(
                (&outcome["cause"], &outcome["turn"]),
                (&json!(cause), &json!(turn)),
                "{bot}"
            );
        }
    });
}

#[test]
fn the_limits_can_be_changed_or_lifted() {
    let cause = |bot, options: &[&str]| played(bot, options)["outcome"]["cause"].take();
    assert_eq!(cause("sleep 1.1; yes WAIT", &["--first-turn-ms", "0"]), "exit");
    assert_eq!(cause("echo WAIT; sleep 0.2; yes WAIT", &["--turn-ms", "60000"]), "exit");
    assert_eq!(cause("sleep 0.3; yes WAIT", &["--first-turn-ms", "20"]), "timeout");
    let slow = [
        "replay",
        "replays/won-temple.log",
        "--json",
        "--bot",
        "sleep 0.3",
        "--first-turn-ms",
        "20",
    ];
    assert_eq!(crusade(&slow).json()["fresh_play"]["cause"], "timeout");
}

#[test]
fn extra_answers_are_the_next_turns_however_fast_they_come() {
    for bot in ["yes WAIT", "while read line; do yes WAIT | head -n 3000; done"] {
        assert_eq!(played(bot, &[])["won"], true, "{bot}");
    }
}

#[test]
fn stderr_is_kept_with_its_turn_everywhere() {
    let bot = "for skip in 1 2 3 4 5 6; do read line; done; \
        while read indy; do read count; printf 'at %s' \"$indy\" >&2; echo WAIT; done";
    let scratch = Scratch::new();
    let level = played(bot, &["--record", &scratch.path(""), "--html", &scratch.path("page")]);
    let said = |game: &Value| [0, 1, 5].map(|turn| game["turns"][turn]["stderr"].clone());
    let expected = [json!(["at 1 0 TOP"]), json!(["at 1 1 TOP"]), json!(["at 2 2 LEFT"])];
    assert_eq!(
        [said(&level), said(&report(scratch.read("free-fall.log")))],
        [expected.clone(), expected]
    );
    assert!(scratch.read("page").contains("at 2 2 LEFT"));
    crusade(&["play", FREE_FALL, "--bot", bot, "--show"])
        .assert_says(0, "Turn 1: WAIT\n  | at 1 1 TOP\n");
}

#[test]
fn a_crash_shows_the_whole_error() {
    let bot = "printf 'panicked at main.rs:4\\n\\tindex out of bounds\\nnote: run with a backtrace\\n' >&2; exit 101";
    assert_eq!(played(bot, &[])["last_words"].as_array().unwrap().len(), 3);
    crusade(&["play", FREE_FALL, "--bot", bot])
        .assert_says(1, "panicked at main.rs:4\n      index out of bounds\n");
}

#[test]
fn a_talkative_bot_that_records_itself_keeps_both_ends_and_replays() {
    let bot = format!("seq 100000 >&2; head -c 500000 /dev/zero >&2; echo >&2; \"{CRUSADE}\" bot");
    let scratch = Scratch::new();
    let level = played(&bot, &["--record", &scratch.path(""), "--first-turn-ms", "0"]);
    let first = level["turns"][0]["stderr"].as_array().unwrap();
    assert!(first[0] == "1" && first.last().unwrap().as_str().unwrap().starts_with("turn 0: WAIT"));
    assert!(first.iter().any(|line| line.as_str().unwrap().ends_with("lines left out)")));
    assert!(scratch.read("free-fall.log").len() < 10_000);
    let replayed = report(scratch.read("free-fall.log"));
    assert_eq!((&replayed["agrees"], &replayed["outcome"]), (&json!(true), &level["outcome"]));
}

#[test]
fn a_lost_game_gets_a_win() {
    let args = ["play", "replays/half-turn-started-early.txt", "--bot", "yes WAIT"];
    crusade(&args).assert_says(1, "0 2 LEFT   begins a half turn that sends Indy right\n");
    let level = crusade(&[&args[..], &["--json"]].concat()).json()["levels"][0].take();
    assert_eq!(level["last_winnable"]["hindsight"]["turn"], 0);
}

#[test]
fn a_timeout_beside_other_games_is_played_again() {
    side_by_side([("2", "exit"), ("1", "timeout")], |(jobs, cause)| {
        let scratch = Scratch::new();
        let bot = format!("mkdir '{}' && sleep 60; yes WAIT", scratch.path("once"));
        assert_eq!(played(&bot, &["--jobs", jobs])["outcome"]["cause"], cause);
    });
}

#[test]
fn replay_says_where_the_users_program_departs() {
    let args = [
        "replay",
        "replays/lost-to-a-late-rock.log",
        "--bot",
        "echo WAIT; echo 1 3 RIGHT; echo 1 3 LEFT",
    ];
    let report = crusade(&[&args[..], &["--json"]].concat()).json();
    assert_eq!(report["departure"], json!({ "turn": 2, "recorded": "WAIT", "answer": "1 3 LEFT" }));
    let run = crusade(&args);
    for words in ["Crusade's own bot", "departs from the recording on turn 2", "afresh by your bot"]
    {
        run.assert_says(0, words);
    }
}

#[test]
fn no_process_is_left_behind() {
    let scratch = Scratch::new();
    let pipe = scratch.path("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let bot = format!("(echo started; sleep 20; echo survived) > '{pipe}' & wait");
    // Reading ends when the last process that holds the pipe is gone.
    let heard = std::thread::spawn(move || std::fs::read_to_string(pipe).unwrap());
    crusade(&["play", FREE_FALL, "--bot", &bot, "--jobs", "1", "--first-turn-ms", "300"])
        .assert_says(1, "timeout");
    // The second try of the game may open the pipe before the reader has seen it closed.
    let heard = heard.join().unwrap();
    assert!(heard.starts_with("started") && !heard.contains("survived"), "{heard}");
}

#[test]
fn silence_is_put_down_only_to_what_was_seen() {
    for (bot, words) in [
        ("echo WAIT; read a; sleep 0.25; yes WAIT", "the answer came after"),
        (
            "echo WAIT; echo KeyError >&2; sleep 0.25; exit 1",
            "crashed or quit without answering (exit status: 1, after",
        ),
    ] {
        let run = crusade(&["play", FREE_FALL, "--bot", bot, "--jobs", "1"]);
        run.assert_says(1, words);
        assert!(
            !run.stdout.contains("did not flush") && !run.stdout.contains("would have"),
            "{run:?}"
        );
    }
    let run = crusade(&["play", "replays/temple.txt", "--bot", "pythn bot.py"]);
    assert!(run.stdout.contains("pythn") && !run.stdout.contains("wins"), "{run:?}");
}

#[test]
fn an_error_of_the_bots_own_is_named_before_a_late_rock() {
    let scratch = Scratch::new();
    let level = scratch.write("level", lines("2 3, -8 -4, 7 -2, -3 0, 0, 1 0 TOP, 1, 1 1 RIGHT 1"));
    let run = crusade(&["play", &level, "--bot", "echo WAIT; echo 5 5 LEFT"]);
    run.assert_says(1, "lost on turn 1: illegal command");
    run.assert_says(1, "5 5 LEFT");
}

#[test]
fn a_long_line_is_marked_where_it_is_cut_and_reads_back_the_same() {
    let scratch = Scratch::new();
    let level = played("printf '%0600d\\n' 0 >&2; yes WAIT", &["--record", &scratch.path("")]);
    let said = json!(["0".repeat(500) + " [line cut]"]);
    assert_eq!(
        [&level, &report(scratch.read("free-fall.log"))].map(|game| &game["turns"][0]["stderr"]),
        [&said; 2]
    );
}

#[cfg(unix)]
#[test]
fn ctrl_c_kills_us_by_its_signal_so_that_a_shell_loop_stops() {
    use std::os::unix::process::ExitStatusExt;
    for task in ["play", "compare"] {
        let bot = "kill -INT $PPID; sleep 60";
        let args = [task, FREE_FALL, "--first-turn-ms", "0", "--bot", bot];
        assert_eq!(Command::new(CRUSADE).args(args).output().unwrap().status.signal(), Some(2));
    }
}

#[test]
#[ignore = "needs Python"]
fn the_manuals_python_makes_a_bot_record_its_games() {
    let manual = std::fs::read_to_string("docs/your-bot.md").unwrap();
    let mut blocks = manual.split("```").filter_map(|block| block.strip_prefix("python"));
    let recorder = blocks.find(|block| block.contains("[in]")).unwrap();
    let bot = "for _ in range(6): input()\nfor _ in range(6): input(); input(); answer('WAIT')";
    let scratch = Scratch::new();
    let bot = scratch.write("bot.py", format!("{recorder}{bot}"));
    let level =
        played(&format!("python3 {bot} 2> {bot}.log"), &["--first-turn-ms", "0", "--turn-ms", "0"]);
    let replayed = report(scratch.read("bot.py.log"));
    assert_eq!((&level["won"], &replayed["outcome"]), (&json!(true), &level["outcome"]));
}
