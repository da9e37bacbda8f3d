//! Hunts, with bots that play in this process.

use crate::explain::{Account, Bot, Group};
use crate::game::{Command, Refusal, Rules, Side, State};
use crate::lab::{Fault, Find, Hunt, Kind, Like, Recipe, Report, Watcher};
use crate::referee::{Game, Level, Referee, readings, rules_with};
use crate::test_support::flaws::{FLAWS, faulty};
use crate::test_support::players::{ours, recipe, rooms_and_rocks, waits, with_flaw};
use crate::test_support::{rooms, sample_level};
use anyhow::Result;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

/// Stops a hunt after so many games, so that the machine's speed changes nothing.
struct Limited {
    games: AtomicUsize,
    most: usize,
}

impl Watcher for Limited {
    fn played(&self, games: usize) {
        self.games.fetch_max(games, SeqCst);
    }

    fn found(&self, _: &Find) {}

    fn wants_to_stop(&self) -> bool {
        self.games.load(SeqCst) >= self.most
    }
}

fn hunt(recipe: Recipe) -> Hunt {
    Hunt { recipe, time: Duration::from_secs(600), finds_all: false }
}

fn like(level: &str) -> Hunt {
    hunt(recipe(None, Some(sample_level(level)), 0))
}

fn run(hunt: &Hunt, most: usize, suspect: impl Fn(&Level, Rules) -> Result<Game> + Sync) -> Report {
    hunt.run(&suspect, &Limited { games: AtomicUsize::new(0), most }).unwrap()
}

fn by(rules: Rules) -> Referee {
    Referee { rules, ..Referee::default() }
}

fn flawed(faults: &str) -> impl Fn(&Level, Rules) -> Result<Game> {
    move |level, rules| by(rules).play(level, &mut faulty(faults))
}

fn waiting(level: &Level, rules: Rules) -> Result<Game> {
    by(rules).play(level, &mut |_: &State| Command::Wait)
}

fn fault(faults: &str, level: &Level) -> Option<Fault> {
    Fault::of(&Account::new(with_flaw(faults)(level).unwrap(), level))
}

fn assert_is_small(find: &Find) {
    let (rooms, rocks) = rooms_and_rocks(find.level());
    assert!(rooms <= 48 && rocks <= 3, "{}", find.level());
}

#[test]
#[ignore = "long, so a step of .ci/run"]
fn each_flaw_is_found_in_a_small_level() {
    for flaw in FLAWS {
        let find = &run(&hunt(Recipe::default()), 1500, flawed(flaw)).finds[0];
        assert_is_small(find);
        let theirs = with_flaw(flaw)(find.level()).unwrap();
        assert!(theirs == find.theirs.game && !theirs.is_won(), "{flaw}");
        assert!(ours(find.level()).unwrap().is_won(), "{flaw}");
    }
}

#[test]
fn a_large_find_shrinks_until_the_hunt_is_stopped() {
    assert_is_small(&run(&like("temple.txt"), 5000, waiting).finds[0]);
    assert_is_small(&run(&like("temple.txt"), 5000, flawed("late-half-turn")).finds[0]);
    let stopped = &run(&like("temple.txt"), 60, waiting).finds[0];
    assert!(!waits(stopped.level()).unwrap().is_won() && stopped.ours.game.is_won());
}

#[test]
fn a_bot_that_loses_at_random_is_reported_as_that() {
    let games = AtomicUsize::new(0);
    let moody = |level: &Level, _| {
        if games.fetch_add(1, SeqCst) % 7 < 3 { waits(level) } else { ours(level) }
    };
    let finds = run(&hunt(Recipe::default()), 600, moody).finds;
    assert!(!finds.is_empty() && finds.iter().all(|find| find.is_random));
}

#[test]
fn a_find_holds_under_every_reading_and_could_be_posed() {
    for (seed, faults) in
        (0..6).zip(["ignores-rocks-behind", "only-reacts+crashes-at-three-rocks"].iter().cycle())
    {
        let find = &run(&hunt(recipe(None, None, seed)), usize::MAX, flawed(faults)).finds[0];
        let level = find.level();
        assert!(find.doubts.is_empty(), "{level}");
        for referee in readings().map(|reading| by(rules_with(&reading))) {
            assert!(!referee.play(level, &mut faulty(faults)).unwrap().is_won(), "{level}");
            assert!(referee.play(level, &mut Bot::default()).unwrap().is_won(), "{level}");
        }
        let (grid, start) = (&level.grid, level.start);
        assert!(![0, 2, 6, 10, 11].contains(&grid.room(grid.exit()).number()), "{level}");
        assert_eq!((start.pos.y, start.side, grid.room(start.pos).number()), (0, Side::Top, 3));
        assert!(
            level.arrivals_after(0).iter().all(|late| grid.is_locked(late.rock.pos)),
            "{level}"
        );
    }
}

#[test]
fn a_loss_that_needs_an_unsettled_rule_is_called_doubtful() {
    // The only loss is to a rock that enters the exit with Indy, and nothing here can be shrunk.
    let level =
        rooms(&[[-3, 0, 0], [-3, 0, 0], [-7, 2, -2]]).rock(2, 2, Side::Right, 0).build().unwrap();
    let report = run(&Hunt { finds_all: true, ..hunt(recipe(None, Some(level), 0)) }, 5, waiting);
    assert!(report.like == Some(Like::Lost) && !report.finds[0].doubts.is_empty(), "{report:?}");
}

#[test]
#[ignore = "long, so a step of .ci/run"]
fn an_error_or_a_loss_in_view_comes_before_a_failure_to_foresee() {
    for (faults, group) in [
        ("only-reacts", Group::UnseenRock),
        ("only-reacts+turns-the-exit", Group::IllegalCommand),
        ("any-bottom-exit", Group::WallOrEdge),
    ] {
        let report = run(&hunt(recipe(Some(Kind::Arriving), None, 0)), 400, flawed(faults));
        assert_eq!(report.finds[0].fault.group, group, "{faults}");
    }
}

#[test]
fn the_very_level_that_a_bot_loses_is_shrunk_with_its_fault() {
    // Smaller levels would show each bot's other faults.
    for (faults, error) in [
        ("late-half-turn+crashes-at-three-rocks+crashes-in-row-four", "IndexError"),
        ("late-half-turn+crashes-in-row-four", "KeyError"),
    ] {
        let report = run(&like("temple.txt"), usize::MAX, flawed(faults));
        let find = &report.finds[0];
        assert_eq!(report.like, Some(Like::Lost));
        assert_eq!(Some(&find.fault), fault(faults, &sample_level("temple.txt")).as_ref());
        assert!(find.theirs.game.last_words()[0].starts_with(error));
        assert!(rooms_and_rocks(find.level()).0 <= 48, "{}", find.level());
    }
    assert_eq!(run(&like("free-fall.txt"), usize::MAX, waiting).like, Some(Like::Won));
}

#[test]
#[ignore = "long, so a step of .ci/run"]
fn each_of_several_faults_gets_one_level() {
    let faults = "ignores-rocks-behind+crashes-at-three-rocks+crashes-in-row-four+turns-the-exit";
    let finds =
        run(&Hunt { finds_all: true, ..hunt(Recipe::default()) }, 700, flawed(faults)).finds;
    let count =
        |is_it: &dyn Fn(&Fault) -> bool| finds.iter().filter(|find| is_it(&find.fault)).count();
    assert_eq!(count(&|fault| fault.refusal == Some(Refusal::Exit)), 1);
    assert_eq!(count(&|fault| fault.group == Group::RockInView), 1);
    for error in ["IndexError", "KeyError"] {
        assert_eq!(
            count(&|fault| fault.error.as_ref().is_some_and(|it| it.text.starts_with(error))),
            1
        );
    }
    for find in &finds {
        assert_eq!(fault(faults, find.level()).as_ref(), Some(&find.fault));
    }
    // Ignoring some rocks shows as at most three groups.
    assert!(finds.len() <= 6 && finds[0].times_seen > 10 && finds.is_sorted_by_key(Find::rank));
}

#[test]
#[ignore = "long, so a step of .ci/run"]
fn a_doubtful_or_unforeseen_find_does_not_end_the_search_for_a_plain_one() {
    // For its first 2,000 levels, this bot loses only to unseen rocks and to rocks in the exit.
    let games = AtomicUsize::new(0);
    let suspect = |level: &Level, rules| {
        let Account { game, diagnostic, .. } =
            Account::new(flawed("ignores-rocks-behind")(level, rules)?, level);
        let is_unforeseen = diagnostic.is_some_and(|it| it.group == Group::UnseenRock);
        let is_in_the_exit = game.ends_by_unsettled_rule();
        let is_late = games.fetch_add(1, SeqCst) > 2000;
        if is_unforeseen || is_in_the_exit || is_late { Ok(game) } else { ours(level) }
    };
    let report = run(&hunt(Recipe::default()), 20_000, suspect);
    assert!(report.finds[0].rank().is_plain() && report.levels > 1600, "{}", report.levels);
}
