//! Checks on other people's levels and recordings, which stay outside the project, in `../shared`.
//! `cargo test -- --ignored` runs them.

use crate::bot::safety::{assert_survives_every_beatable_rock, can_be_won};
use crate::bundle::compiled;
use crate::snakes;
use crate::solutions::Solution;
use crate::support::{Scratch, crusade, files_in, reading, without_quotes};
use crusade::game::{Arrival, Episode};
use crusade::referee::{self, Level, LevelBuilder, Referee};
use crusade::replay::Recording;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use std::fs;

const OFFICIAL: [&str; 3] = ["official/episode1", "official/episode2", "official/episode3"];

fn levels_in(folders: &[&str]) -> Vec<Level> {
    let paths =
        folders.iter().flat_map(|folder| files_in(&format!("../shared/levels/{folder}"), "txt"));
    paths.map(|path| fs::read_to_string(path).unwrap().parse().unwrap()).collect()
}

#[test]
#[ignore = "needs ../shared"]
fn official_levels_are_won_mirrored_too_and_under_every_reading() {
    let mirrored = |level: &Level| level.to_builder().mirrored().build().unwrap();
    for level in levels_in(&OFFICIAL) {
        assert_eq!(mirrored(&mirrored(&level)), level);
        for (level, bits) in
            [mirrored(&level), level].iter().flat_map(|l| (0..8).map(move |b| (l, b)))
        {
            let rules = reading([1, 2, 4].map(|bit| bits & bit != 0));
            let game = referee::play(level, rules).unwrap();
            assert!(game.is_won(), "{} under {rules:?} on\n{level}", game.summary());
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn every_beatable_rock_is_survived_on_the_official_and_ambush_grids() {
    let levels = levels_in(&[&OFFICIAL[..], &["generated/ambush"]].concat());
    let calm = levels.iter().map(|level| level.to_builder().without_rocks().build().unwrap());
    let rocks: usize = calm.map(|level| assert_survives_every_beatable_rock(&level)).sum();
    println!("{rocks} beatable rocks on {} grids", levels.len());
    assert!(rocks > 2000);
}

/// Copies of the level that hindsight can win, with each late rock moved by up to three turns.
fn retimed(level: &Level, random: &mut ChaCha8Rng) -> Vec<Level> {
    let copy = || {
        let in_view = level.rocks_new_on(0).into_iter().map(|rock| Arrival { turn: 0, rock });
        let late = level.arrivals_after(0).into_iter().map(|Arrival { turn, rock }| Arrival {
            turn: (turn + random.random_range(0..=6)).saturating_sub(3).max(1),
            rock,
        });
        let rockless = level.to_builder().without_rocks();
        let add = |level: LevelBuilder, Arrival { turn, rock }| {
            level.rock(rock.pos.x, rock.pos.y, rock.side, turn)
        };
        in_view.chain(late).fold(rockless, add).build().unwrap()
    };
    std::iter::repeat_with(copy).filter(can_be_won).take(100).collect()
}

fn retimed_official_levels() -> Vec<Level> {
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    let levels =
        levels_in(&OFFICIAL).into_iter().filter(|level| !level.arrivals_after(0).is_empty());
    levels.flat_map(|level| retimed(&level, random)).collect()
}

#[test]
#[ignore = "needs ../shared"]
fn the_bundle_wins_the_official_levels_with_their_rocks_retimed() {
    let (scratch, copies) = (Scratch::new(), retimed_official_levels());
    for (number, level) in copies.iter().enumerate() {
        scratch.write(&format!("levels/{number}.txt"), level.to_string());
    }
    for optimise in ["-O", "-Copt-level=0"] {
        let bot = compiled(&scratch, &["--edition=2021", optimise]);
        let totals =
            &crusade(&["play", &scratch.path("levels"), "--bot", &bot, "--json"]).json()["totals"];
        println!("{optimise}: {totals}");
        assert!(copies.len() >= 700 && totals["won"] == copies.len(), "{optimise}: {totals}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_short_solution_wins_the_official_levels_under_every_reading() {
    let levels = levels_in(&OFFICIAL[1..]);
    for optimise in ["-O", "-Copt-level=0"] {
        let solution = Solution::compile("short", &["--edition=2021", optimise]);
        for bits in 0..16 {
            let mut referee = Referee::default();
            referee.rules = reading([1, 2, 4].map(|bit| bits & bit != 0));
            referee.rules.indy_slips_past = bits & 8 != 0;
            levels.iter().for_each(|level| solution.assert_wins(referee, level));
        }
    }
}

/// Unless its clock steps in, it plays the same without `-O`, where this would take minutes.
#[test]
#[ignore = "needs ../shared"]
fn the_short_solution_wins_the_official_levels_mirrored_and_retimed() {
    let solution = Solution::compile("short", &["--edition=2024", "-O"]);
    let mirrored = |level: &Level| level.to_builder().mirrored().build().unwrap();
    let mut levels = retimed_official_levels();
    assert!(levels.len() >= 700);
    levels.extend(levels_in(&OFFICIAL).iter().map(mirrored));
    levels.iter().for_each(|level| solution.assert_wins(Referee::default(), level));
}

#[test]
#[ignore = "needs ../shared"]
fn the_solution_to_episode_1_wins_its_official_levels() {
    let solution = Solution::compile("episode_1", &["--edition=2024"]);
    let mut referee = Referee::default();
    referee.episode = Episode::One;
    levels_in(&OFFICIAL[..1]).iter().for_each(|level| solution.assert_wins(referee, level));
}

fn replayed(name: &str) -> Value {
    let run = crusade(&["replay", &format!("../shared/recordings/{name}"), "--json"]);
    assert_eq!(run.code, 0, "{run:?}");
    without_quotes(run.json())
}

#[test]
#[ignore = "needs ../shared"]
fn the_lost_game_gives_its_stated_result_in_every_shape() {
    let report = replayed("multiple-choice-lost.txt");
    assert_eq!((&report["inputs"], &report["agrees"]), (&json!(9), &json!(true)));
    assert_eq!(report["outcome"]["summary"], "lost on turn 7: rock B killed Indy at (12, 2)");
    let arrival =
        |letter, x, turn| json!({ "letter": letter, "x": x, "y": 0, "side": "TOP", "turn": turn });
    assert_eq!(report["arrivals"], json!([arrival("A", 2, 0), arrival("B", 10, 4)]));
    let [in_view, hindsight] = ["in_view", "hindsight"].map(|key| &report["last_winnable"][key]);
    assert_eq!((&hindsight["turn"], &hindsight["command"]), (&json!(1), &json!("7 1 RIGHT")));
    assert_eq!(
        (&in_view["turn"], &in_view["recorded_command_was_sound"]),
        (&json!(3), &json!(true))
    );
    for name in ["console-english.txt", "console-french-windows.txt", "test-run.json"] {
        assert_eq!(replayed(name), report, "{name}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn another_bots_console_is_not_a_recording() {
    let run = crusade(&["replay", "../shared/recordings/console-other-bot.txt"]);
    run.assert_refuses("not a recording");
    run.assert_refuses("To make one");
}

#[test]
#[ignore = "needs ../shared"]
fn bare_inputs_agree_with_the_official_levels() {
    for (episode, name) in
        [(2, "rocks-1"), (2, "rocks-2"), (3, "avoiding-rocks"), (3, "rock-interception")]
    {
        let read = |path: String| fs::read_to_string(format!("../shared/{path}.txt")).unwrap();
        let official: Level =
            read(format!("levels/official/episode{episode}/{name}")).parse().unwrap();
        let recording: Recording = read(format!("recordings/inputs-{name}")).parse().unwrap();
        let seen = recording.game().level();
        assert_eq!(seen.opening().grid, official.opening().grid, "{name}");
        for turn in 0..replayed(&format!("inputs-{name}.txt"))["inputs"].as_u64().unwrap() {
            let [mut seen, mut official] =
                [seen, &official].map(|level| level.rocks_new_on(turn as usize));
            seen.sort();
            official.sort();
            assert_eq!(seen, official, "{name}, turn {turn}");
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_published_snakes_and_ladders_cases_give_their_answers() {
    for input in files_in("../shared/snakes-and-ladders", "in") {
        let expected = fs::read_to_string(input.with_extension("out")).unwrap();
        assert_eq!(snakes::solve(fs::read(input).unwrap()).stdout.trim(), expected.trim());
    }
}

/// What `play` says of an official level, with a bot that gives these answers and then waits.
#[cfg(unix)]
fn said_of(level: &str, answers: &str) -> String {
    let bot = format!("printf '{}\\n'; yes WAIT", answers.replace(", ", "\\n"));
    crusade(&["play", &format!("../shared/levels/official/{level}.txt"), "--bot", &bot]).stdout
}

#[cfg(unix)]
#[test]
#[ignore = "needs ../shared"]
fn losses_of_official_levels_are_put_down_to_their_causes() {
    let undone = "8 1 LEFT, 7 1 RIGHT, 5 1 LEFT, 5 1 RIGHT, 1 3 LEFT, 3 1 RIGHT, 1 3 LEFT, 1 3 RIGHT, 1 3 LEFT";
    for (level, answers, words) in [
        ("episode3/avoiding-rocks", "WAIT", "the same commands lose in the same way"),
        (
            "episode3/only-one-way",
            "WAIT, 5 1 LEFT",
            "5 1 LEFT spoiled a room that was already correct",
        ),
        (
            "episode2/rocks-2",
            undone,
            "sent Indy left. Undoing that took turn 3, and left too few turns for rock B.",
        ),
    ] {
        let said = said_of(level, answers);
        assert!(said.contains(words), "{said}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn our_moves_on_shared_levels_get_their_reasons() {
    for (level, turn, words) in [
        ("official/episode3/only-one-way", 13, "9 12 RIGHT sends Indy left"),
        ("official/episode3/only-one-way", 15, "begins a half turn that sends Indy right"),
        (
            "official/episode3/only-one-way-validator",
            25,
            "begins a half turn that sends Indy right",
        ),
        ("official/episode3/multiple-choice-and-rocks", 1, "rock x enters at (10, 0)"),
        ("official/episode3/multiple-choice-and-rocks", 1, "sends rock A right"),
        ("official/episode3/avoiding-rocks", 5, "into rock A at (8, 6), so 8 5 LEFT is dropped"),
        (
            "generated/far/026",
            7,
            "rock B would kill Indy at (9, 4) on turn 23, and no win is found",
        ),
        (
            "generated/far/026",
            14,
            "Rock D will run into rock B at (15, 1), so there is a win again",
        ),
    ] {
        let level = format!("../shared/levels/{level}.txt");
        let report =
            crusade(&["play", &level, "--json", "--first-turn-ms", "0", "--turn-ms", "0"]).json();
        let said = report["levels"][0]["turns"][turn].to_string();
        assert!(said.contains(words), "{level}: {said}");
    }
}
