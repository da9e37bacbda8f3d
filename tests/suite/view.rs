//! `--show` and `--html`. What the page does in a browser is checked by `tests/browser`.

use crate::command::{CRUSADE, crusade};
use crate::support::{Run, Scratch, lines, page_data, sample};
use assert_cmd::Command;

#[test]
fn a_turn_is_drawn_without_colour_in_a_pipe() {
    let expected = "
Turn 1: 1 3 LEFT
     0    1    2    3    4
               ║
 0   ·    ·    ║    ·    ·
               @
 1   ·    ·    ║    ·    ·
               ║
 2   ·    ·    ║    ·    ·
        * │    ║
 3 A════  │  ══╬══─────════B
               ║
 4   ·    ·    ║    ·    ·
              EXIT
";
    let run = crusade(&["replay", "replays/lost-to-a-late-rock.log", "--show"]);
    run.assert_says(0, expected);
    run.assert_says(0, "End: lost on turn 2");
    run.assert_says(0, "drawn after its rotation");
}

#[test]
fn colour_yields_to_no_color() {
    let is_coloured = |no_color| {
        let mut command = Command::new(CRUSADE);
        command.args(["play", "replays/free-fall.txt", "--show"]);
        command.env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color);
        Run::of(&mut command, "").stdout.contains('\x1b')
    };
    assert_eq!(["", "1"].map(is_coloured), [true, false]);
}

#[test]
fn the_page_stands_alone_and_keeps_text_as_text() {
    let scratch = Scratch::new();
    let answer = "[out] </script><img src=x> /*SCRIPT*/";
    let log = scratch.write(
        "game.log",
        sample("lost-by-turning-too-late.log").replace("[out] 0 2 LEFT", answer),
    );
    crusade(&["replay", &log, "--html", &scratch.path("page.html")]).assert_says(0, "malformed");
    let page = scratch.read("page.html");
    assert!(page.contains(r"\u003c/script>\u003cimg src=x> /*SCRIPT*/"));
    for stray in ["<img", "http:", "https:", &scratch.path("")] {
        assert!(!page.contains(stray), "{stray}");
    }
}

#[test]
fn episode_1_is_drawn_without_talk_of_rocks() {
    let run = crusade(&["replay", "replays/won-episode-1.log", "--show"]);
    run.assert_says(0, "Turn 0: predicts (1, 1)");
    assert!(!run.stdout.contains("rock") && !run.stdout.contains("rotat"), "{run:?}");
}

#[test]
fn a_pastes_other_lines_stay_text_in_the_terminal() {
    let paste = sample("lost-by-turning-too-late.log").replacen(
        "[out]",
        "\x1b]0;title\x07\u{202e}\n[out]",
        1,
    );
    let mut command = Command::new(CRUSADE);
    command.args(["replay", "-", "--show"]).env("CLICOLOR_FORCE", "1").env("NO_COLOR", "");
    Run::of(&mut command, paste)
        .assert_says(0, "Turn 0: WAIT\n  | \\u{1b}]0;title\\u{7}\\u{202e}\n");
}

#[test]
fn a_full_page_keeps_lost_games_and_says_what_it_left_out() {
    let scratch = Scratch::new();
    (0..101)
        .for_each(|copy| drop(scratch.write(&format!("d/{copy}.txt"), sample("free-fall.txt"))));
    scratch.write("d/last.txt", lines("1 2, -3, -2, 0, 0 0 TOP, 0"));
    let run = crusade(&["play", &scratch.path("d"), "--html", &scratch.path("page")]);
    let data = page_data(&scratch.read("page"));
    let levels = data[1].as_array().unwrap();
    assert_eq!((levels.len(), levels[99][0]["game"]["title"].as_str()), (100, Some("last.txt")));
    for text in [run.stderr, data[0]["overview"].to_string()] {
        assert!(text.contains("leaves out 2 games: 2 won and 0 lost"), "{text}");
    }
}
