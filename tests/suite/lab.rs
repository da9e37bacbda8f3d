//! Making levels, hunting and comparing, as a library.

use crate::flaws::{FLAWS, flawed};
use crate::safety::can_be_won;
use crate::support::{rooms, sample_level};
use anyhow::Result;
use crusade::game::{Command, Rules, Side, State};
use crusade::lab::{
    Comparison, Contestant, Find, Hunt, Kind, Recipe, Verdict, Watcher, play_pairs,
};
use crusade::referee::{self, Cause, Game, Level, Referee};
use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

const AMPLE: Duration = Duration::from_secs(600);

fn ours(level: &Level) -> Result<Game> {
    referee::play(level, Rules::default())
}

fn with_flaw(flaw: &str) -> impl Fn(&Level) -> Result<Game> {
    move |level| Referee::default().play(level, &mut flawed(flaw))
}

fn waits(level: &Level) -> Result<Game> {
    Referee::default().play(level, &mut |_: &State| Command::Wait)
}

fn rooms_and_rocks(level: &Level) -> (usize, usize) {
    let opening = level.opening();
    (opening.grid.positions().count(), opening.rocks.len() + level.arrivals_after(0).len())
}

fn recipe(kind: Option<Kind>, like: Option<Level>, seed: u64) -> Recipe {
    let mut recipe = Recipe::default();
    (recipe.kind, recipe.like, recipe.seed) = (kind, like, seed);
    recipe
}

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

#[test]
fn each_flaw_is_found_in_a_small_level() {
    for flaw in FLAWS {
        let report = Hunt::new(Recipe::default(), AMPLE).run(&with_flaw(flaw), &()).unwrap();
        let Find { level, theirs, .. } = report.find.unwrap();
        let (rooms, rocks) = rooms_and_rocks(&level);
        assert!(rooms <= 48 && rocks <= 3, "{flaw}:\n{level}");
        assert!(with_flaw(flaw)(&level).unwrap() == theirs && !theirs.is_won(), "{flaw}");
        assert!(ours(&level).unwrap().is_won(), "{flaw}");
    }
}

/// Remembers the first find's cause, and stops after so many games.
struct Limited {
    games: AtomicUsize,
    most: usize,
    first: std::sync::OnceLock<Cause>,
}

impl Limited {
    fn to(most: usize) -> Limited {
        Limited { games: AtomicUsize::new(0), most, first: Default::default() }
    }
}

impl Watcher for Limited {
    fn played(&self, games: usize) {
        self.games.fetch_max(games, SeqCst);
    }

    fn found(&self, find: &Find) {
        let cause = find.theirs.ending().cause();
        assert_eq!(*self.first.get_or_init(|| cause), cause);
    }

    fn wants_to_stop(&self) -> bool {
        self.games.load(SeqCst) >= self.most
    }
}

#[test]
fn a_large_find_shrinks_and_is_lost_in_the_same_way() {
    let hunt = Hunt::new(recipe(None, Some(sample_level("temple.txt")), 0), AMPLE);
    for suspect in [&waits as Contestant, &with_flaw("late-half-turn")] {
        let level = hunt.run(suspect, &Limited::to(5000)).unwrap().find.unwrap().level;
        let (rooms, rocks) = rooms_and_rocks(&level);
        assert!(rooms <= 48 && rocks <= 3, "{level}");
    }
    let stopped = hunt.run(&waits, &Limited::to(60)).unwrap().find.unwrap();
    assert!(!waits(&stopped.level).unwrap().is_won() && stopped.ours.is_won());
}

#[test]
fn a_bot_that_loses_at_random_is_not_reported() {
    let games = AtomicUsize::new(0);
    let moody =
        |level: &Level| if games.fetch_add(1, SeqCst) % 7 < 3 { waits(level) } else { ours(level) };
    let report = Hunt::new(Recipe::default(), AMPLE).run(&moody, &Limited::to(600)).unwrap();
    assert!(report.find.is_none() && report.unrepeated > 20 && report.games >= 600, "{report:?}");
}

fn compared(recipe: &Recipe, count: usize, bots: [Contestant; 2]) -> Comparison {
    let mut comparison = Comparison::default();
    for (_, pair) in play_pairs(0..count, |&number| recipe.level(number), bots) {
        comparison.add(&pair.unwrap());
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
        ([0, 5000], 0.0, Verdict::Worse),
    ] {
        let mut comparison = Comparison::default();
        for (score, alone) in comparison.scores.iter_mut().zip(alone) {
            (score.won, score.won_alone) = (alone, alone);
        }
        assert!((comparison.p_value() - p_value).abs() < 1e-12, "{alone:?}");
        assert_eq!(comparison.verdict(), verdict);
    }
}
