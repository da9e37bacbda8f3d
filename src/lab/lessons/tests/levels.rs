//! What holds for every level of every lesson.

use super::LESSONS;
use super::pupil::Flaw::TakesStuckRocksToBeGone;
use super::pupil::{Pupil, flaws_of, tie_breaks};
use crate::explain::Bot;
use crate::game::{Command, Side, State};
use crate::lab::lessons::Exercise;
use crate::referee::{Level, Referee, readings, rules_with};
use itertools::Itertools;
use std::slice::from_ref;

fn exercises() -> impl Iterator<Item = &'static Exercise> {
    LESSONS.iter().flat_map(|lesson| &lesson.exercises)
}

/// A referee for each of the 16 ways to read the unsettled rules, ours first.
fn referees() -> impl Iterator<Item = Referee> {
    readings().map(|reading| Referee { rules: rules_with(&reading), ..Referee::default() })
}

/// Whether these commands win, with waits after them.
fn wins(commands: &[Command], level: &Level, referee: Referee) -> bool {
    let mut commands = commands.iter().copied();
    let mut player = |_: &State| commands.next().unwrap_or(Command::Wait);
    referee.play(level, &mut player).unwrap().is_won()
}

#[test]
fn the_full_bot_wins_every_level_within_the_puzzles_limits() {
    for Exercise { label, level } in exercises() {
        let game = Referee::default().play(level, &mut Bot::default()).unwrap();
        assert!(game.is_won(), "{label}");
        assert!(game.turns().iter().all(|turn| turn.state.rocks.len() <= 10), "{label}");
        let grid = &level.grid;
        assert!(grid.width() <= 20 && grid.height() <= 20, "{label}");
        for arrival in level.arrivals.iter().filter(|arrival| arrival.turn > 0) {
            let (pos, side) = (arrival.rock.pos, arrival.rock.side);
            let is_from_outside = match side {
                Side::Top => pos.y == 0,
                Side::Left => pos.x == 0,
                Side::Right => pos.x == grid.width() - 1,
            };
            assert!(is_from_outside && grid.is_locked(pos), "{label}");
        }
    }
}

#[test]
fn waiting_wins_only_the_first_lesson() {
    for (number, lesson) in LESSONS.iter().enumerate() {
        for Exercise { label, level } in &lesson.exercises {
            assert_eq!(wins(&[], level, Referee::default()), number == 0, "{label}");
        }
    }
}

/// The commands of a sound bot, of each bot that the lesson is meant to stop, of one that overlooks
/// stuck rocks, and of one that only waits are played again under every reading.
#[test]
fn a_result_depends_on_an_unsettled_rule_only_where_the_lesson_says_so() {
    for lesson in LESSONS.iter() {
        let (flaws, mut doubtful) = (flaws_of(from_ref(lesson)), Vec::new());
        for Exercise { label, level } in &lesson.exercises {
            let mut plays = vec![Vec::new()];
            for ties in tie_breaks().step_by(5).filter(|_| !level.arrivals.is_empty()) {
                for flaws in flaws.chunks(1).chain([&[][..], &[TakesStuckRocksToBeGone]]) {
                    let game = Pupil::new(flaws, ties).play(level);
                    plays.push(game.turns().iter().filter_map(|turn| turn.command()).collect());
                }
            }
            if !plays.iter().all(|play| referees().map(|it| wins(play, level, it)).all_equal()) {
                doubtful.push(label);
            }
        }
        let says_so = lesson.rule.contains("unsettled");
        assert_eq!(!doubtful.is_empty(), says_so, "{}: {doubtful:?}", lesson.name);
    }
}
