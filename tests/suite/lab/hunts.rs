//! Hunting, as a library.

use crate::flaws::{FLAWS, faulty};
use crate::support::players::{ours, recipe, rooms_and_rocks, waits, with_flaw};
use crate::support::{reading, rooms, sample_level};
use crusade::bot::Bot;
use crusade::game::{Refusal, Rules, Side};
use crusade::lab::{Contestant, Fault, Find, Hunt, Kind, Like, Recipe, Report, Sight, Watcher};
use crusade::referee::{Cause, Level, LevelBuilder, Referee};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

const AMPLE: Duration = Duration::from_secs(600);

#[test]
#[ignore = "long, so a step of .ci/run"]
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

/// Stops after so many games.
struct Limited {
    games: AtomicUsize,
    most: usize,
}

impl Limited {
    fn to(most: usize) -> Limited {
        Limited { games: AtomicUsize::new(0), most }
    }
}

impl Watcher for Limited {
    fn played(&self, games: usize) {
        self.games.fetch_max(games, SeqCst);
    }

    fn wants_to_stop(&self) -> bool {
        self.games.load(SeqCst) >= self.most
    }
}

#[test]
fn a_large_find_shrinks_until_the_hunt_is_stopped() {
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
fn a_bot_that_loses_at_random_is_reported_as_that() {
    let games = AtomicUsize::new(0);
    let moody =
        |level: &Level| if games.fetch_add(1, SeqCst) % 7 < 3 { waits(level) } else { ours(level) };
    let report = Hunt::new(Recipe::default(), AMPLE).run(&moody, &Limited::to(600)).unwrap();
    assert!(report.find.is_none() && report.unrepeated > 20 && report.games >= 600, "{report:?}");
    assert!(!report.finds.is_empty() && report.finds.iter().all(|find| find.is_random));
}

fn by_rules(rules: Rules) -> Referee {
    let mut referee = Referee::default();
    referee.rules = rules;
    referee
}

fn hunted(hunt: &Hunt, faults: &str, watcher: &dyn Watcher) -> Report {
    hunt.run_with_rules(&|level, rules| by_rules(rules).play(level, &mut faulty(faults)), watcher)
        .unwrap()
}

fn every_reading() -> impl Iterator<Item = Referee> {
    (0..16).map(|bits| {
        let mut rules = reading([1, 2, 4].map(|bit| bits & bit != 0));
        rules.indy_slips_past = bits >= 8;
        by_rules(rules)
    })
}

#[test]
fn a_find_holds_under_every_reading_and_could_be_posed() {
    for (seed, faults) in
        (0..6).zip(["ignores-rocks-behind", "only-reacts+crashes-at-three-rocks"].iter().cycle())
    {
        let Find { level, is_doubtful, .. } =
            hunted(&Hunt::new(recipe(None, None, seed), AMPLE), faults, &()).find.unwrap();
        assert!(!is_doubtful, "{level}");
        for referee in every_reading() {
            assert!(!referee.play(&level, &mut faulty(faults)).unwrap().is_won(), "{level}");
            assert!(referee.play(&level, &mut Bot::default()).unwrap().is_won(), "{level}");
        }
        let (grid, start) = (level.grid(), level.start());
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
    let mut hunt = Hunt::new(recipe(None, Some(level), 0), AMPLE);
    hunt.finds_all = true;
    let report = hunt.run(&waits, &Limited::to(4)).unwrap();
    assert!(report.like == Some(Like::Lost) && report.finds[0].is_doubtful, "{report:?}");
}

#[test]
#[ignore = "long, so a step of .ci/run"]
fn an_error_or_a_loss_in_view_comes_before_a_failure_to_foresee() {
    for (faults, sight) in [
        ("only-reacts", Sight::Unforeseen),
        ("only-reacts+turns-the-exit", Sight::InView),
        ("any-bottom-exit", Sight::InView),
    ] {
        let hunt = Hunt::new(recipe(Some(Kind::Arriving), None, 0), AMPLE);
        assert_eq!(
            hunted(&hunt, faults, &Limited::to(400)).find.unwrap().fault.sight,
            sight,
            "{faults}"
        );
    }
}

#[test]
fn the_very_level_that_a_bot_loses_is_shrunk_with_its_fault() {
    let hunt = Hunt::new(recipe(None, Some(sample_level("temple.txt")), 0), AMPLE);
    // Smaller levels would show each bot's other faults.
    for (faults, error) in [
        ("late-half-turn+crashes-at-three-rocks+crashes-in-row-four", "IndexError"),
        ("late-half-turn+crashes-in-row-four", "KeyError"),
    ] {
        let lost = Fault::of(&with_flaw(faults)(&sample_level("temple.txt")).unwrap()).unwrap();
        let report = hunted(&hunt, faults, &());
        let find = report.find.unwrap();
        assert!(report.like == Some(Like::Lost) && find.fault == lost, "{}", find.fault);
        assert!(
            find.theirs.last_words()[0].starts_with(error) && rooms_and_rocks(&find.level).0 <= 48,
            "{}",
            find.level
        );
    }
    let hunt = Hunt::new(recipe(None, Some(sample_level("free-fall.txt")), 0), AMPLE);
    assert_eq!(hunt.run(&waits, &()).unwrap().like, Some(Like::Won));
}

#[test]
#[ignore = "long, so a step of .ci/run"]
fn each_of_several_faults_gets_one_level() {
    let faults = "ignores-rocks-behind+crashes-at-three-rocks+crashes-in-row-four+turns-the-exit";
    let mut hunt = Hunt::new(Recipe::default(), AMPLE);
    hunt.finds_all = true;
    let finds = hunted(&hunt, faults, &Limited::to(700)).finds;
    let count =
        |is_it: &dyn Fn(&Fault) -> bool| finds.iter().filter(|find| is_it(&find.fault)).count();
    assert_eq!(count(&|fault| fault.refusal == Some(Refusal::Exit)), 1);
    assert_eq!(count(&|fault| fault.technique() == "block-a-rock"), 1);
    for error in ["IndexError", "KeyError"] {
        assert_eq!(count(&|fault| fault.error().is_some_and(|text| text.starts_with(error))), 1);
    }
    for find in &finds {
        assert_eq!(Fault::of(&with_flaw(faults)(&find.level).unwrap()).as_ref(), Some(&find.fault));
    }
    assert!(
        finds.len() <= 9
            && finds[0].times_seen > 10
            && finds
                .is_sorted_by_key(|find| (find.fault.sight == Sight::Unforeseen, find.is_doubtful))
    );
}

#[test]
fn a_wall_is_put_down_to_rocks_only_if_they_took_the_win() {
    let fault = |level: LevelBuilder| {
        let game = waits(&level.build().unwrap()).unwrap();
        (game.ending().cause(), Fault::of(&game).unwrap().cause)
    };
    // The room at (0, 3) can wait until turn 2, unless a rock is in it by then.
    let calm = || rooms(&[[-3, 0, 0], [-3, 0, 0], [-3, 0, 0], [2, -2, -2], [-3, 0, 0]]);
    assert_eq!(fault(calm()), (Cause::Wall, Cause::Wall));
    assert_eq!(fault(calm().rock(2, 3, Side::Right, 0)), (Cause::Wall, Cause::Rock));
}

#[test]
#[ignore = "long, so a step of .ci/run"]
fn a_doubtful_find_does_not_end_the_search_for_a_firm_one() {
    // For longer than a hunt waits for a better example, this bot loses only to a rock in the exit.
    let games = AtomicUsize::new(0);
    let suspect = |level: &Level| {
        let game = with_flaw("ignores-rocks-behind")(level)?;
        let is_in_the_exit = game.ending().place() == Some(level.grid().exit());
        let is_blockable = Fault::of(&game).is_some_and(|it| it.technique() == "block-a-rock");
        let is_late = games.fetch_add(1, SeqCst) > 2500;
        if is_blockable && (is_in_the_exit || is_late) { Ok(game) } else { ours(level) }
    };
    let hunt = Hunt::new(recipe(Some(Kind::Visible), None, 0), AMPLE);
    let report = hunt.run(&suspect, &Limited::to(20_000)).unwrap();
    let find = report.find.unwrap();
    assert!(!find.is_doubtful && find.times_seen > 1 && report.levels > 1600, "{}", report.levels);
}
