//! `crusade bot`, over its stdin and stdout.

use crate::command::crusade_reading;
use crate::support::{Run, lines, rooms, sample, sample_level, tagged};
use crusade::bot::{Bot, Decision, Outlook, Purpose};
use crusade::game::{Pos, Side};
use crusade::referee::LevelBuilder;

/// Indy falls down column 0, and a lane from the right joins it in row 3.
const GRID: &str = "4 5, -3 0 0 0, -3 0 0 0, -3 0 0 0, -7 2 -2 -2, -3 0 0 0, 0";

fn bot(input: &str) -> Run {
    crusade_reading(&["bot"], lines(input))
}

fn first_decision(level: LevelBuilder) -> Decision {
    Bot::default().decide(&level.build().unwrap().opening())
}

#[test]
fn it_records_each_line_with_one_status_line_a_turn() {
    let input = tagged(&sample("won-temple.log"), "[in]");
    let run = crusade_reading(&["bot"], input.clone());
    assert_eq!(run.code, 0);
    assert_eq!(tagged(&run.stderr, "[in]"), input);
    assert_eq!(tagged(&run.stderr, "[out]"), run.stdout);
    let status_lines = run.stderr.lines().filter(|line| !line.starts_with('['));
    assert_eq!((status_lines.count(), run.stdout.lines().count()), (22, 22));
}

#[test]
fn the_same_input_gives_the_same_answers() {
    let input = tagged(&sample("lost-to-a-late-rock.log"), "[in]");
    let run = || crusade_reading(&["bot"], input.clone());
    assert_eq!(run(), run());
}

#[test]
fn episode_1_names_the_next_room() {
    let input = tagged(&sample("won-episode-1.log"), "[in]");
    let run = crusade_reading(&["bot", "--episode", "1"], input);
    assert_eq!((run.code, run.stdout), (0, lines("1 1, 0 1, 0 2, 1 2, 2 2, 2 3")));
}

#[test]
fn a_spare_turn_blocks_a_rock_at_its_first_rotatable_room() {
    let rows = [
        [-3, 0, 0, 0, 0],
        [-3, 0, 0, 0, 0],
        [-3, 0, 0, 0, 0],
        [-7, 2, 2, -2, -2],
        [-3, 0, 0, 0, 0],
    ];
    let decision = first_decision(rooms(&rows).rock(3, 3, Side::Right, 0));
    assert_eq!(decision.command.room(), Some(Pos { x: 2, y: 3 }));
    assert_eq!(decision.purpose, Purpose::StopsRock(Pos { x: 3, y: 3 }));
}

#[test]
fn a_decision_says_why_and_how_safe() {
    let lane = rooms(&[[-3, 0, 0], [-3, 0, 0], [-3, 0, 0], [-7, 2, -2], [-3, 0, 0]]);
    let status = |level: LevelBuilder| {
        let state = level.build().unwrap().opening();
        crusade_reading(&["bot"], format!("{}{}\n0\n", state.grid, state.indy)).stderr
    };
    let safe =
        "turn 0: 1 3 LEFT; exit in 4 turns; safe against any one new rock from an entrance\n";
    assert!(status(lane).contains(safe));
    let open = rooms(&[[-3, 0], [-3, 0], [-7, -2], [-3, 0]]);
    assert!(status(open.clone()).contains("if that rock can be beaten at all"));
    let open = first_decision(open);
    assert_eq!(
        (open.purpose, open.outlook),
        (Purpose::NothingToDo, Outlook::Safe { unbeatable: 1 })
    );

    let half_turn = first_decision(sample_level("half-turn-started-early.txt").to_builder());
    assert_eq!((half_turn.purpose, half_turn.plan.len()), (Purpose::Route, 4));
    let crash = first_decision(sample_level("make-rocks-destroy-each-other.txt").to_builder());
    assert_eq!(crash.purpose, Purpose::SteersRock(Pos { x: 4, y: 0 }));
    assert_eq!(first_decision(rooms(&[[-3], [-2]])).outlook, Outlook::NoWinExists);
}

#[test]
fn it_answers_legally_whatever_it_is_told() {
    for turns in [
        "0 0 TOP, 1, 0 0 TOP",
        "0 0 LEFT, 0",
        "0 4 TOP, 0",
        "0 2 TOP, 2, 1 3 RIGHT, 1 3 LEFT",
        "0 0 TOP, 1, 1 3 RIGHT, 0 1 TOP, 1, 2 3 RIGHT",
        "0 0 TOP, 1, 3 3 RIGHT, 0 1 TOP, 0, 0 0 TOP, 0",
    ] {
        let run = bot(&format!("{GRID}, {turns}"));
        let inputs = turns.split(", ").filter(|line| line.len() == 1).count();
        assert_eq!((run.code, run.stdout.lines().count()), (0, inputs), "{turns}");
        // Only (1, 3) can be turned, and not while a rock is in it.
        let first = run.stdout.lines().next().unwrap();
        assert!(first == "WAIT" || first.starts_with("1 3 ") && !turns.contains("1 3"), "{turns}");
    }
}

#[test]
fn the_end_of_input_between_turns_is_a_clean_exit() {
    assert_eq!([bot("").code, bot(GRID).code], [0, 0]);
}

#[test]
fn malformed_input_names_its_line() {
    bot("33 2").assert_refuses("line 1: the width must be a number from 1 to 32");
    bot("2 1, 3").assert_refuses("line 2: expected a row of 2 room types");
    bot("2 1, 3 14").assert_refuses("line 2: a room type must be");
    bot("2 1, 3 3, 2").assert_refuses("line 3: the exit's column");
    for (turn, message) in [
        ("0 0 UP", "line 8: expected a side"),
        ("4 0 TOP", "line 8: X must be a number from 0 to 3"),
        ("0 0 TOP, 17", "line 9: the count of rocks must be a number from 0 to 16"),
        ("0 0 TOP, 1", "line 10: expected a rock as X Y SIDE, but no more lines"),
    ] {
        bot(&format!("{GRID}, {turn}")).assert_refuses(message);
    }
}

#[test]
fn it_takes_the_largest_grid_with_the_most_rocks() {
    let rows = format!("{}, ", "3 ".repeat(32)).repeat(32);
    let rocks: String = (1..=16).map(|x| format!(", {x} 0 TOP")).collect();
    let run = bot(&format!("32 32, {rows} 31, 31 0 TOP, 16 {rocks}"));
    assert!(run.code == 0 && run.stderr.contains("exit in 31"), "{run:?}");
}
