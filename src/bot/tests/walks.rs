//! Each claim of each turn's decision, on every tiny level and on seeded crowded ones.

use crate::bot::search::{Verdict, solve};
use crate::bot::status::Outlook;
use crate::explain::{Bot, Decision};
use crate::game::{Arrival, Command, Outcome, Rules, State};
use crate::referee::Level;
use crate::test_support::brute::{Best, Brute, due};
use crate::test_support::events::Events;
use crate::test_support::families::{TINY_GRIDS, crowded, entrances, tiny};
use itertools::iproduct;
use rayon::iter::{IntoParallelIterator, ParallelIterator};
use std::collections::{BTreeMap, HashSet};

const PLENTY: u64 = 50_000_000;
/// "No safe line found" is no claim that none exists, but the budget should seldom be the cause.
const MISSED: &str = "a safe line was missed";

#[derive(Default)]
struct Walk {
    brute: Brute,
    /// How often each claim was checked.
    claims: BTreeMap<&'static str, u64>,
}

/// For how many of the plan's turns Indy lives, and the outcome if that comes within them.
fn played(state: &State, plan: &[Command], arrivals: &[Arrival]) -> (usize, Option<Outcome>) {
    let mut state = state.clone();
    let mut turns = (1..).zip(plan).map(|(turn, &command)| {
        (turn, state.play(command, &due(arrivals, turn), Rules::default()))
    });
    turns.find(|(_, outcome)| outcome.is_some()).unwrap_or((plan.len(), None))
}

impl Walk {
    fn count(&mut self, claim: &'static str) {
        *self.claims.entry(claim).or_default() += 1;
    }

    /// Returns whether a win exists.
    fn check_search(&mut self, state: &State, arrivals: &[Arrival]) -> bool {
        let can_win = self.brute.best(state, arrivals) == Best::Wins;
        match solve(state, arrivals, PLENTY) {
            Verdict::Found(plan) => {
                assert!(
                    can_win && played(state, &plan, arrivals) == (plan.len(), Some(Outcome::Won)),
                    "{plan:?} in {state:?} with {arrivals:?}"
                );
            }
            verdict => {
                assert!(!can_win && verdict == Verdict::Impossible, "{state:?} with {arrivals:?}")
            }
        }
        can_win
    }

    fn check_level(&mut self, level: &Level) {
        self.count("levels");
        self.check_search(&level.opening(), &level.arrivals_after(0));
        let (mut state, mut bot) = (level.opening(), Bot::default());
        for turn in 1.. {
            let decision = bot.decide(&state);
            self.check_decision(&state, &decision);
            let is_over = state.outcome().is_some();
            let outcome = state.play(decision.command, &level.rocks_new_on(turn), Rules::default());
            // A crushed Indy is listed once more, while the bot may still hold a plan.
            if is_over
                || outcome == Some(Outcome::Won)
                || outcome.is_some() && outcome != state.outcome()
            {
                break;
            }
        }
    }

    fn check_decision(&mut self, state: &State, decision: &Decision) {
        let Decision { plan, outlook, command, .. } = decision;
        assert!(state.allows(*command), "{decision:?} in {state:?}");
        if let Best::Survives(turns) = self.brute.best(state, &[]) {
            let claim = (*outlook, plan.len(), played(state, plan, &[]));
            assert_eq!(claim, (Outlook::NoWinExists, turns, (turns, None)), "{state:?}");
            return self.count("no win exists, and the longest survival");
        }
        assert_eq!(played(state, plan, &[]), (plan.len(), Some(Outcome::Won)), "{state:?}");
        self.count("a win exists");

        // No rock that comes after the plan has won is unbeatable, but another line may be longer.
        let longest_game = (state.grid.width() * (state.grid.height() - state.indy.pos.y)) as usize;
        let (mut beatable, mut unbeatable) = (Vec::new(), 0);
        for (turn, rock) in iproduct!(1..longest_game.max(2), entrances(&state.grid)) {
            let ghost = Arrival { turn, rock };
            if played(state, plan, &[ghost]).1 == Some(Outcome::Won)
                || self.check_search(state, &[ghost])
            {
                beatable.push(ghost);
            } else {
                unbeatable += 1;
                self.count("a ghost is unbeatable");
            }
        }
        if !outlook.is_safe() {
            assert!(matches!(outlook, Outlook::Win(_)), "{decision:?} in {state:?}");
            let is_missed = self.brute.has_safe_line(state, 0, &beatable, &mut HashSet::new());
            return self.count(if is_missed { MISSED } else { "no line is safe" });
        }
        assert_eq!(*outlook, Outlook::Safe { unbeatable }, "{state:?}");
        let mut now = state.clone();
        for (turn, &command) in plan.iter().enumerate() {
            assert!(self.brute.is_safe(&now, turn, command, &beatable), "{plan:?} in {state:?}");
            now.play(command, &[], Rules::default());
        }
        self.count("a line is safe");
    }

    fn of(levels: impl IntoIterator<Item = Level>) -> Walk {
        let mut walk = Walk::default();
        levels.into_iter().for_each(|level| walk.check_level(&level));
        walk
    }

    fn plus(mut self, other: Walk) -> Walk {
        for (claim, times) in other.claims {
            *self.claims.entry(claim).or_default() += times;
        }
        Walk { brute: Brute(Events::plus(self.brute.0, other.brute.0)), ..self }
    }
}

/// Walks one in `stride` of the tiny grids, and so many crowded levels.
fn walk(stride: usize, seeds: u64) {
    let tiny = (0..TINY_GRIDS / stride).into_par_iter().map(|grid| Walk::of(tiny(grid * stride)));
    let crowded = (0..seeds).into_par_iter().map(|seed| Walk::of([crowded(seed)]));
    let [tiny, crowded] =
        [tiny.reduce(Walk::default, Walk::plus), crowded.reduce(Walk::default, Walk::plus)];
    println!("tiny: {:?}\ncrowded: {:?}", tiny.claims, crowded.claims);
    assert!(!tiny.claims.contains_key(MISSED));
    let mut all = tiny.plus(crowded);
    assert!(all.claims.remove(MISSED).unwrap_or(0) <= all.claims["a line is safe"] / 1000);
    assert_eq!(all.claims.len(), 6);
    all.brute.0.assert_all_were_met();
}

#[test]
fn a_slice_of_all_claims() {
    walk(101, 3000);
}

#[test]
#[ignore = "the whole walk is run before a release"]
fn whole_walk_of_all_claims() {
    walk(1, 100_000);
}
