//! New rocks that tell a better line from a worse one, where both win if none comes.
//!
//! The planner prefers a command for the ghosts and the bursts of rocks that it survives. So those
//! are tried here, the fewest rocks first, and each is checked by playing it.

use crate::bot::{Analysis, Budget, LONGEST_BURST, Line, Verdict, entrances};
use crate::explain::facts::{Doom, win_after};
use crate::explain::trace::Trace;
use crate::game::{Arrival, Command, Playout, Pos, State};
use itertools::{Itertools, iproduct};

/// How many ghosts are tried alone, and how many of them in bursts and in pairs.
const MOST_GHOSTS: usize = 150;
const MOST_IN_COMPANY: usize = 24;
/// For each search, and the turns that may be played for one witness, so that long games get fewer tries.
const NODES: u64 = 3000;
const MOST_TURNS: usize = 30_000;

/// A state, and a plan from there.
pub type Prospect<'a> = (&'a State, &'a [Command]);

pub struct Witness {
    pub rocks: Vec<Arrival>,
    /// What they do to the worse line.
    pub doom: Doom,
    /// Whether it is proved that nothing saves the worse line once the first is in view.
    pub is_hopeless: bool,
    /// Whether the better line wins as it stands. If not, it can still be changed into one that does.
    pub is_harmless: bool,
}

impl Witness {
    /// With an `entrance`, only rocks that enter there are tried.
    pub fn find(lines: [Prospect; 2], entrance: Option<Pos>, now: usize) -> Option<Witness> {
        let (entrances, budget) = (entrances(&lines[0].0.grid), Budget::of_nodes(0));
        let [better, worse] = lines.map(|(state, plan)| {
            Line::play(&Analysis::new(state, &entrances, &budget), plan.into())
        });
        let (better, worse) = (better?.threats, worse?.threats);
        let (removed, shared) = (worse.without(&better), worse.and(&better));
        let ghosts = removed.iter().chain(shared.iter()).map(|ghost| ghost.arrival(&entrances));
        let ghosts = ghosts.filter(|ghost| entrance.is_none_or(|pos| pos == ghost.rock.pos));
        let ghosts = ghosts.take(MOST_GHOSTS).collect_vec();

        let few = &ghosts[..ghosts.len().min(MOST_IN_COMPANY)];
        let bursts = iproduct!([2, LONGEST_BURST], few, 0..3).map(
            |(length, &Arrival { turn, rock }, lead)| {
                let first = turn.saturating_sub(lead * length / 2).max(1);
                (first..first + length).map(|turn| Arrival { turn, rock }).collect_vec()
            },
        );
        let pairs = few.iter().copied().combinations(2);
        let singles = ghosts.iter().map(|&ghost| vec![ghost]);
        let mut tries = singles.chain(bursts).chain(pairs).take(MOST_TURNS / lines[0].1.len());
        let (mut rocks, mut witness) = tries
            .find_map(|rocks| Witness::of(lines, &rocks, now).map(|witness| (rocks, witness)))?;
        for at in (0..rocks.len()).rev() {
            let fewer = [&rocks[..at], &rocks[at + 1..]].concat();
            if let Some(smaller) = Witness::of(lines, &fewer, now) {
                (rocks, witness) = (fewer, smaller);
            }
        }
        Some(witness)
    }

    /// The turns of the `rocks` count from `now`.
    fn of([better, worse]: [Prospect; 2], rocks: &[Arrival], now: usize) -> Option<Witness> {
        let first = rocks.iter().map(|rock| rock.turn).min()?;
        let doom = Doom::of(&Trace::new(worse.0, worse.1, rocks), now)?;
        let is_harmless = Playout::new(better.0, better.1, rocks).wins();
        let after = |(state, plan): Prospect, turns: usize| {
            win_after(state, &plan[..turns.min(plan.len())], rocks, NODES)
        };
        let is_hopeless = after(worse, first) == Verdict::Impossible;
        // Both lines get the same time to change: from the first rock on, or from the next turn on.
        let can_change = || {
            after(better, first).plan().is_some()
                || after(worse, 1) == Verdict::Impossible && after(better, 1).plan().is_some()
        };
        let rocks = rocks
            .iter()
            .map(|&Arrival { turn, rock }| Arrival { turn: now + turn, rock })
            .sorted()
            .collect();
        (is_harmless || is_hopeless && can_change()).then_some(Witness {
            rocks,
            doom,
            is_hopeless,
            is_harmless,
        })
    }
}
