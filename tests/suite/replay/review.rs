//! `crusade replay`

use crate::command::{crusade, crusade_reading, report};
use crate::support::{
    Run, Scratch, files_in, recording, sample, sample_level, tagged, turns, without_quotes,
};
use crusade::bot::Bot;
use crusade::referee::Referee;
use serde_json::{Value, json};

const LATE_ROCK: &str = "lost-to-a-late-rock.log";

fn replay(text: &str) -> Run {
    crusade_reading(&["replay", "-"], text)
}

#[test]
fn every_recording_in_replays_ends_as_its_name_says() {
    for path in files_in("replays", "log") {
        let run = crusade(&["replay", path.to_str().unwrap(), "--json"]);
        let report = run.json();
        let name = path.file_name().unwrap().to_str().unwrap();
        assert!(name.starts_with(report["outcome"]["result"].as_str().unwrap()), "{run:?}");
        assert_eq!((run.code, &report["fresh_play"]["result"]), (0, &json!("won")), "{name}");
    }
}

#[test]
fn the_bots_own_stderr_shows_no_difference() {
    let scratch = Scratch::new();
    crusade(&["play", "replays/temple.txt", "--record", &scratch.path("")]);
    let input = crusade(&["replay", &scratch.path("temple.log"), "--input"]).stdout;
    let report = report(crusade_reading(&["bot"], input).stderr);
    assert_eq!(report["outcome"]["result"], "won");
    assert_eq!(report["differences"], json!([]));
    assert!(report["turns"].as_array().unwrap().iter().all(|turn| turn["purpose"].is_object()));
}

#[test]
fn a_loss_is_traced_to_its_last_winnable_turn() {
    let late = report(sample(LATE_ROCK));
    assert_eq!(
        (&late["outcome"]["cause"], &late["outcome"]["room"]),
        (&json!("rock"), &json!({ "x": 2, "y": 3 }))
    );
    let sound = json!({ "status": "found", "turn": 0, "command": "WAIT", "recorded_command_was_sound": true });
    assert!(
        sound
            .as_object()
            .unwrap()
            .iter()
            .all(|(key, value)| late["last_winnable"]["in_view"][key] == *value)
    );
    let hindsight = &late["last_winnable"]["hindsight"];
    assert_eq!(
        (&hindsight["turn"], &hindsight["recorded_command_was_sound"]),
        (&json!(0), &json!(false))
    );
    assert!(["1 3 LEFT", "3 3 LEFT"].contains(&hindsight["command"].as_str().unwrap()));
    assert_eq!(late["differences"][0]["recorded"], "WAIT");
    replay(&sample(LATE_ROCK)).assert_says(0, "Rock A and rock B appeared on turn 1");

    let illegal = replay(&sample("lost-by-an-illegal-command.log"));
    illegal.assert_says(0, "rule: a command may turn only");
    let hopeless = report(recording("1 2, 3, 2, 0, 0 0 TOP, 0, >WAIT"));
    assert_eq!(hopeless["last_winnable"]["hindsight"]["status"], "never");
}

#[test]
fn a_spin_that_gives_the_same_room_is_no_difference() {
    for spin in ["LEFT", "RIGHT"] {
        let game =
            recording(&format!("1 3, 3, 2, 3, 0, 0 0 TOP, 0, >0 1 {spin}, 0 1 TOP, 0, >WAIT"));
        assert_eq!(report(game)["differences"], json!([]));
    }
}

#[test]
fn a_fresh_game_past_the_recording_says_how_far_the_rocks_are_known() {
    let early = turns(&sample("won-temple.log"))[..3].concat();
    assert_eq!(report(early.clone())["rocks_known_to_turn"], 2);
    replay(&early).assert_says(0, "The rocks are known only up to turn 2");
    assert!(!replay(&sample("won-temple.log")).stdout.contains("known only"));
}

#[test]
fn the_fourth_unsettled_rule_is_named_where_it_decides() {
    let head_on = "4 2, -11 -2 -2 -13, 0 0 0 -3, 3, 0 0 TOP, 1, 1 0 RIGHT, >WAIT";
    let in_the_exit = "2 2, -3 0, -7 -2, 0, 0 0 TOP, 1, 1 1 RIGHT, >WAIT";
    for game in [head_on, in_the_exit].map(recording) {
        assert_eq!(report(game.clone())["ends_by_unsettled_rule"], true);
        replay(&game).assert_says(0, "rests on a rule that is not settled");
    }
    assert_eq!(report(sample(LATE_ROCK))["ends_by_unsettled_rule"], false);
    let survived = recording(&format!("{head_on}, 1 0 LEFT, 1, 0 0 RIGHT, >WAIT"));
    replay(&survived).assert_says(1, "would agree if Indy survives trading rooms");
}

#[test]
fn bare_input_does_not_take_a_turned_room_for_a_stuck_indy() {
    let input =
        |room| tagged(&recording(&format!("1 3, 3, {room}, 3, 0, 0 0 TOP, 0, 0 1 TOP, 0")), "[in]");
    assert_eq!(
        [6, -6].map(|room| report(input(room))["outcome"]["cause"].take()),
        ["unfinished", "stuck"]
    );
}

#[test]
fn the_first_disagreement_is_exact() {
    let text = sample(LATE_ROCK).replace("[in] 3 3 RIGHT", "[in] 3 3 LEFT");
    let run = replay(&text);
    run.assert_says(1, "first in the input of turn 2");
    run.assert_says(
        1,
        "expected: Indy 2 2 TOP; rocks 3 3 RIGHT\n  seen:     Indy 2 2 TOP; rocks 3 3 LEFT",
    );
    assert_eq!(report(text.clone())["disagreement"]["seen"]["rocks"][0]["side"], "LEFT");

    let one_line_off = sample(LATE_ROCK).replace("[in] 2 1 TOP", "[in] 2 2 TOP");
    replay(&one_line_off).assert_says(1, "first in the input of turn 1");

    let through_a_wall = recording("1 4, 3, 2, 3, 3, 0, 0 0 TOP, 0, >WAIT, 0 1 TOP, 0, >WAIT");
    replay(&through_a_wall).assert_says(1, "expected: no more input, since Indy hit a wall");
}

#[test]
fn a_disagreement_names_the_reading_that_fits() {
    let start = "3 3, 3 11 2, 3 0 0, 3 0 0, 0, 0 0 TOP, 1, 2 0 RIGHT, >WAIT";
    let listed = recording(&format!("{start}, 0 1 TOP, 1, 1 0 RIGHT, >WAIT"));
    replay(&listed).assert_says(0, "won in 2 turns");
    let gone = recording(&format!("{start}, 0 1 TOP, 0, >WAIT"));
    replay(&gone).assert_says(1, "would agree if a rock is gone as soon as it enters a room");
}

#[test]
fn a_stuck_indy_may_be_listed_once_more() {
    let start = "1 3, 3, -6, 3, 0, 0 0 TOP, 0, >WAIT";
    for text in [start.to_owned(), format!("{start}, 0 1 TOP, 0, >WAIT")] {
        replay(&recording(&text))
            .assert_says(0, "lost on turn 0: Indy got stuck in the room at (0, 1)");
    }
}

#[test]
fn a_paste_that_is_cut_says_where() {
    let turns = turns(&sample(LATE_ROCK));
    replay(&(turns[0].clone() + &turns[1][..20])).assert_says(0, "cut off in turn 1");
    replay(&turns[0][..turns[0].find("TOP").unwrap()])
        .assert_refuses("before the first whole turn");
}

#[test]
fn an_input_without_an_answer_shows_what_follows_it() {
    let text = sample(LATE_ROCK);
    let text = text[..text.find("[out] 1 3").unwrap()].to_owned() + "thread panicked\x1b[2J\n";
    let run = replay(&text);
    run.assert_says(0, "no answer on turn 1: a timeout, a crash, or a recording that was cut");
    run.assert_says(0, "  thread panicked\\u{1b}[2J\n");
}

#[test]
fn what_is_not_one_whole_game_is_refused_by_its_cause() {
    for name in ["won-temple.log", "won-episode-1.log"] {
        let text = sample(name);
        let turns = turns(&text);
        for (broken, cause) in [
            (turns[1..].concat(), "lacks the grid"),
            (turns[..2].concat() + &turns[3..].concat(), "skips a turn after turn 1"),
            (turns[..3].concat() + &turns[2..].concat(), "repeats turn 2"),
            (text.repeat(2), "two games"),
            (turns[..2].concat() + &text, "two games"),
        ] {
            replay(&broken).assert_refuses(cause);
            replay(&tagged(&broken, "[in]")).assert_refuses(cause);
        }
        let unanswered = turns[2].replace("[out]", "");
        replay(&(turns[..2].concat() + &unanswered + &turns[3])).assert_refuses("answer of turn 2");
    }
    replay("Game information:\nYou waited\n").assert_refuses("not a recording");
    replay("").assert_refuses("not a recording");
    replay(&format!("{{\"frames\":[{}{{}}]}}", "{},".repeat(2000)))
        .assert_refuses("over the limit of 2000 frames");
    replay("{\"frames\": [").assert_refuses("not the JSON of a test run");
    replay(&sample("temple.txt")).assert_refuses("use `crusade play`");
}

#[test]
fn a_disagreement_does_not_hide_a_later_gap() {
    let mut turns = turns(&sample("won-temple.log"));
    turns[1] = turns[1].replace("[in] 2 1 TOP", "[in] 0 9 TOP");
    turns[2] = turns[2].replace("[in] 3 1 LEFT", "[in] 0 8 TOP");
    replay(&turns.concat()).assert_says(1, "first in the input of turn 1");
    turns.remove(10);
    replay(&turns.concat()).assert_refuses("skips a turn after turn 9");
}

#[test]
fn a_file_over_the_limit_is_refused() {
    let scratch = Scratch::new();
    let path = scratch.write("huge.log", vec![b'\n'; (16 << 20) + 1]);
    crusade(&["replay", &path]).assert_refuses("huge.log: the file is over the limit of 16 MB");
}

#[test]
fn bare_input_is_only_played_afresh() {
    for (name, episode) in [("won-temple.log", 2), ("won-episode-1.log", 1)] {
        let bare = report(tagged(&sample(name), "[in]"));
        assert_eq!(bare["arrivals"], report(sample(name))["arrivals"]);
        assert_eq!(
            (&bare["episode"], &bare["fresh_play"]["result"]),
            (&json!(episode), &json!("won"))
        );
        assert_eq!(
            ["agrees", "last_winnable", "differences"].map(|key| &bare[key]),
            [&Value::Null; 3]
        );
    }
}

#[test]
fn the_level_and_the_input_come_back_out() {
    let scratch = Scratch::new();
    let log = scratch.write("game.log", sample("won-temple.log"));
    let run = crusade(&["replay", &log, "--input", "--save-level", &scratch.path("level.txt")]);
    assert_eq!(run.stdout, tagged(&sample("won-temple.log"), "[in]"));
    assert_eq!(scratch.read("level.txt"), sample("temple.txt"));
}

#[test]
fn another_program_can_play_the_level() {
    let run = crusade(&["replay", "replays/won-temple.log", "--bot", "echo nonsense"]);
    run.assert_says(0, "afresh by your bot: lost on turn 0: the answer \"nonsense\"");
}

#[test]
fn answers_are_read_from_the_consoles_own_headings() {
    let whole = report(sample(LATE_ROCK));
    let turns = turns(&sample(LATE_ROCK));
    let parts = turns.iter().map(|turn| turn.split_once("[out] ").unwrap());
    let console = |[stderr, stdout]: [&str; 2]| {
        String::from_iter(
            parts
                .clone()
                .map(|(input, answer)| format!("{stderr}\r\n{input}{stdout}\r\n{answer}1\n4\n")),
        )
    };
    let frames = Vec::from_iter(
        parts.clone().map(|(input, answer)| json!({ "stderr": input, "stdout": answer })),
    );
    for paste in [
        console(["Standard Error Stream:", "Standard Output Stream:"]),
        console(["Sortie d'erreur :", "Sortie standard :"]),
        json!({ "frames": frames }).to_string(),
    ] {
        let read = report(paste);
        assert_eq!(read["turns"][1]["stderr"], json!([]));
        assert_eq!(without_quotes(read), without_quotes(whole.clone()));
    }
}

#[test]
fn only_our_own_bots_differences_are_listed() {
    let theirs = replay(&sample(LATE_ROCK));
    theirs.assert_says(0, ", first on turn 0: ");
    let ours =
        sample(LATE_ROCK).replacen("[out]", "turn 0: WAIT in other words; exit in 4\n[out]", 1);
    replay(&ours).assert_says(0, ":\n  turn 0: ");
}

#[test]
fn a_status_line_is_known_whatever_its_words() {
    let game = Referee::default().play(&sample_level("temple.txt"), &mut Bot::default()).unwrap();
    let report = report(game.recording().replace("exit in", "out after").replace("safe", "sure"));
    assert!(report["turns"].as_array().unwrap().iter().all(|turn| turn["purpose"].is_object()));
}

#[test]
fn a_winning_line_past_the_recording_has_a_warning() {
    let early = recording("1 5, 3, 2, 3, 3, 3, 0, 0 0 TOP, 0, >WAIT");
    replay(&early).assert_says(0, "The rocks are known only up to turn 0");
}
