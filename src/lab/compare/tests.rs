//! Comparisons of bots that play in this process.

use super::{Comparison, Verdict, play_pairs};
use crate::game::State;
use crate::lab::{Contestant, Kind, Recipe};
use crate::referee::{Cause, Failure, Game, Level, Referee};
use crate::test_support::players::{ours, recipe, with_flaw};
use anyhow::Result;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

fn compared(recipe: &Recipe, count: usize, bots: [Contestant; 2]) -> Comparison {
    let mut comparison = Comparison::default();
    for (_, pair) in play_pairs(0..count, |&number| recipe.level(number), bots) {
        comparison.add(String::new(), &pair.unwrap());
    }
    comparison
}

#[test]
fn our_bot_beats_one_that_only_reacts() {
    let arriving = recipe(Some(Kind::Arriving), None, 0);
    let comparison = compared(&arriving, 300, [&ours, &with_flaw("only-reacts")]);
    assert!(
        comparison.verdict() == Verdict::Better && comparison.p_value() < 0.01,
        "{comparison:?}"
    );
    // Safe lines without sampled futures fall short of this.
    assert!(comparison.scores[0].won >= 290, "{comparison:?}");
}

#[test]
fn the_p_value_is_exact_and_two_sided() {
    for (alone, p_value, verdict) in [
        ([0, 0], 1.0, Verdict::NoDifferenceShown),
        ([3, 3], 1.0, Verdict::NoDifferenceShown),
        ([5, 0], 2.0 / 32.0, Verdict::NoDifferenceShown),
        ([6, 0], 2.0 / 64.0, Verdict::Better),
        ([1, 9], 22.0 / 1024.0, Verdict::Worse),
        // From exact sums of binomial coefficients.
        ([40, 60], 0.05688793364098079, Verdict::NoDifferenceShown),
        ([550, 450], 0.0017305360849763176, Verdict::Better),
        ([49_700, 50_300], 0.05819735311019374, Verdict::NoDifferenceShown),
        ([0, 1000], 1.8665272370064378e-301, Verdict::Worse),
        ([0, 5000], 0.0, Verdict::Worse),
        ([500_000, 500_001], 1.0, Verdict::NoDifferenceShown),
    ] {
        let won_alone = alone.map(|levels| vec![String::new(); levels]);
        let mut comparison = Comparison { won_alone, ..Comparison::default() };
        comparison.scores.iter_mut().zip(alone).for_each(|(score, alone)| score.won = alone);
        assert!((comparison.p_value() - p_value).abs() <= p_value * 1e-12, "{alone:?}");
        assert_eq!(comparison.verdict(), verdict);
    }
}

fn failing(level: &Level, failure: &Failure) -> Result<Game> {
    Referee::default().play(level, &mut |_: &State| failure.clone())
}

fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}

#[test]
fn a_bot_that_fails_at_random_is_worse_with_any_number_of_jobs() {
    for threads in [1, 2] {
        let games = AtomicUsize::new(0);
        let sometimes_late = |level: &Level| match games.fetch_add(1, SeqCst) % 13 {
            0 => failing(level, &Failure::TimedOut(None)),
            _ => ours(level),
        };
        let calm = recipe(Some(Kind::Calm), None, 0);
        let comparison = on_threads(threads, || compared(&calm, 200, [&sometimes_late, &ours]));
        let [score, _] = &comparison.scores;
        assert_eq!(comparison.verdict(), Verdict::Worse);
        assert_eq!(score.losses.losses_by_cause, [(Cause::Timeout, score.lost)].into());
        assert!(
            score.losses.failed_at_random[&Cause::Timeout] > score.lost / 2
                && score.losses.not_counted.is_empty()
        );
        assert_eq!(score.losses.played_again, score.lost);
    }
}

#[test]
fn a_bot_that_fails_only_beside_other_games_is_not_worse() {
    let (running, games) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let both_began = std::sync::Barrier::new(2);
    let shares_a_file = |level: &Level| {
        let is_second = running.fetch_add(1, SeqCst) > 0;
        if games.fetch_add(1, SeqCst) < 2 {
            both_began.wait();
        }
        let game =
            if is_second { failing(level, &Failure::Crashed("busy".into())) } else { ours(level) };
        running.fetch_sub(1, SeqCst);
        game
    };
    let comparison =
        on_threads(2, || compared(&recipe(Some(Kind::Calm), None, 0), 60, [&shares_a_file, &ours]));
    let [score, _] = &comparison.scores;
    assert_eq!(
        (score.lost, score.losses.not_counted[&Cause::Crash]),
        (0, score.losses.played_again)
    );
}
