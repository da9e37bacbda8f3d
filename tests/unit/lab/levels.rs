//! Making levels and comparing bots, as a library.

use crate::game::{Side, State};
use crate::lab::{Comparison, Contestant, Kind, Recipe, Verdict, play_pairs};
use crate::referee::{Cause, Failure, Game, Level, Referee};
use crate::tests::bot::safety::can_be_won;
use crate::tests::players::{ours, recipe, rooms_and_rocks, with_flaw};
use crate::tests::support::{rooms, sample_level};
use anyhow::Result;
use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

#[test]
fn levels_are_of_their_kind_within_the_limits_and_winnable() {
    let levels = Vec::from_iter((0..300).map(|number| Recipe::default().level(number).unwrap()));
    for (level, kind) in
        levels.iter().zip([Kind::Calm, Kind::Visible, Kind::Arriving].into_iter().cycle())
    {
        let grid = level.opening().grid;
        assert!(grid.width().max(grid.height()) <= 20 && rooms_and_rocks(level).1 <= 10, "{level}");
        assert!(Kind::of(level) == kind && can_be_won(level), "{level}");
        assert!(
            level.arrivals_after(0).iter().all(|arrival| grid.is_locked(arrival.rock.pos)),
            "{level}"
        );
    }
    let sort = |level: &Level| {
        let grid = level.opening().grid;
        let is_maze = grid.positions().all(|pos| grid.room(pos).number() != 0);
        (Kind::of(level) as u8, is_maze, grid.positions().count() > 150)
    };
    assert_eq!(HashSet::<_>::from_iter(levels.iter().map(sort)).len(), 12);
}

#[test]
fn a_seed_gives_the_same_levels_on_every_machine() {
    let level = |seed| recipe(None, None, seed).level(3).unwrap();
    let expected =
        rooms(&[[-6, -3, 2], [8, 6, 8], [-13, 8, 6], [-1, 5, 11]]).start(1, 0, Side::Top);
    assert_eq!(level(0), expected.build().unwrap());
    assert_ne!(level(0), level(1));
}

#[test]
fn variants_are_mirrored_shifted_changed_and_retimed() {
    let temple = sample_level("temple.txt");
    let like = recipe(None, Some(temple.clone()), 0);
    let variants = Vec::from_iter((0..60).map(|number| like.level(number).unwrap()));
    assert!(variants.iter().all(can_be_won));
    let original = temple.opening();
    let differs = |test: &dyn Fn(&Level, State) -> bool| {
        variants.iter().any(|level| test(level, level.opening()))
    };
    assert!(differs(&|_, state| state.indy.pos.x == 10 && state.grid.width() == 13));
    assert!(differs(&|_, state| state.grid.width() > 13));
    assert!(differs(&|_, state| state.indy == original.indy
        && state.grid.width() == 13
        && state.grid != original.grid));
    assert!(differs(&|level, state| state == original && *level != temple));

    assert_eq!(
        Kind::of(&recipe(Some(Kind::Visible), Some(temple), 0).level(0).unwrap()),
        Kind::Visible
    );
    let hopeless = rooms(&[[-3], [-2]]).build().unwrap();
    assert!(recipe(None, Some(hopeless), 0).level(0).is_err());
}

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
