//! The last winnable turn of a lost game, against brute force.

use crate::explain::Diagnostic;
use crate::game::State;
use crate::referee::{Game, Referee};
use crate::test_support::brute::{Best, Brute};
use crate::test_support::families::crowded;
use crate::test_support::legal_commands;
use crate::test_support::players::waits;
use crate::test_support::report;
use chacha20::ChaCha8Rng;
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rayon::iter::{IntoParallelIterator, ParallelIterator};

/// Returns whether any turn could win.
fn check(game: &Game) -> bool {
    let level = game.level();
    let [_, hindsight] = Diagnostic::of(game, level).unwrap().last_winnable.unwrap();
    let can_win = |&turn: &usize| {
        Brute::default().best(&game.turns()[turn].state, &level.arrivals_after(turn)) == Best::Wins
    };
    let turn = (0..=game.last_turn()).rev().find(can_win);
    assert_eq!(hindsight.win.as_ref().map(|win| win.start.turn), turn, "{level}");
    assert_eq!(
        hindsight.win.is_some_and(|win| win.game(game, level).is_some()),
        turn.is_some(),
        "{level}"
    );
    if let Some(turn) = turn {
        assert_eq!(report(game.recording())["last_winnable"]["hindsight"]["turn"], turn);
    }
    turn.is_some()
}

#[test]
fn the_last_chance_is_the_last_turn_that_wins() {
    let was_winnable = |&seed: &u64| {
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut guesses = |state: &State| legal_commands(state).choose(random).unwrap();
        let level = crowded(seed);
        let game = if seed % 2 == 0 {
            waits(&level)
        } else {
            Referee::default().play(&level, &mut guesses)
        };
        game.is_ok_and(|game| !game.is_won() && level.opening().outcome().is_none() && check(&game))
    };
    assert!((0..1000).into_par_iter().filter(was_winnable).count() > 50);
}
