//! The DFS against brute force over all commands, under the plain rules.

use crate::bot::search::{Verdict, solve};
use crate::explain;
use crate::game::{Command, Outcome, Rules};
use crate::referee::{Cause, Level};
use crate::test_support::random::{check, levels};
use crate::test_support::{legal_commands, sample_level};
use std::cell::Cell;
use std::collections::HashSet;

const PLENTY: u64 = 50_000_000;

/// Whether some commands win, and for how many turns Indy can stay alive if none do.
fn brute_force(level: &Level) -> (bool, usize) {
    let mut states = HashSet::from([level.opening()]);
    for turn in 0.. {
        let new_rocks = level.rocks_new_on(turn + 1);
        let mut next = HashSet::new();
        for state in &states {
            for command in legal_commands(state) {
                let mut state = state.clone();
                match state.play(command, &new_rocks, Rules::default()) {
                    Some(Outcome::Won) => return (true, turn),
                    Some(Outcome::Lost(_)) => {}
                    None => next.extend([state]),
                }
            }
        }
        if next.is_empty() {
            return (false, turn);
        }
        states = next;
    }
    unreachable!("Indy never enters a room twice")
}

fn assert_wins(level: &Level, plan: &[Command]) {
    let mut state = level.opening();
    for (turn, &command) in plan.iter().enumerate() {
        let outcome = state.play(command, &level.rocks_new_on(turn + 1), Rules::default());
        let expected = (turn + 1 == plan.len()).then_some(Outcome::Won);
        assert_eq!(outcome, expected, "turn {turn} of {plan:?} on\n{level}");
    }
}

#[test]
fn the_dfs_finds_a_win_exactly_when_brute_force_does() {
    let (won, lost) = (Cell::new(0), Cell::new(0));
    check(3000, levels(4, 4), |level| {
        let opening = level.opening();
        let is_winnable = opening.outcome().is_none() && brute_force(&level).0;
        match solve(&opening, &level.arrivals_after(0), PLENTY) {
            Verdict::Found(plan) => {
                assert!(is_winnable && !plan.is_empty(), "{level}");
                assert_wins(&level, &plan);
                won.update(|count| count + 1);
            }
            verdict => {
                assert!(!is_winnable && verdict == Verdict::Impossible, "{level}");
                lost.update(|count| count + 1);
            }
        }
    });
    assert!(won.get() > 700 && lost.get() > 700, "{won:?} {lost:?}");
}

#[test]
fn plans_win_on_levels_too_large_for_brute_force() {
    let found = Cell::new(0);
    check(2000, levels(12, 10), |level| {
        if let Some(plan) = solve(&level.opening(), &level.arrivals_after(0), 100_000).plan() {
            assert_wins(&level, &plan);
            found.update(|count| count + 1);
        }
    });
    assert!(found.get() > 500, "{found:?}");
}

#[test]
fn the_bot_never_gives_up_a_win_and_otherwise_lives_longest() {
    check(3000, levels(4, 3), |level| {
        if level.arrivals_after(0).is_empty() && level.opening().outcome().is_none() {
            let game = explain::play(&level, Rules::default()).unwrap();
            let (can_win, last_turn) = brute_force(&level);
            assert_eq!(game.is_won(), can_win, "{level}");
            assert!(can_win || game.last_turn() == last_turn, "{level}");
            assert_ne!(game.ending().cause(), Cause::Illegal, "{level}");
        }
    });
}

#[test]
fn a_search_out_of_budget_proves_nothing() {
    let level = sample_level("temple.txt");
    assert_eq!(solve(&level.opening(), &[], 1), Verdict::Unknown);
}
