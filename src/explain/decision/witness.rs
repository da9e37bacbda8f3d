//! A witness is a set of imagined rocks that tells a better plan from a worse one, where both win
//! if no new rock comes.
//!
//! The planner prefers a command for the single rocks and the bursts of rocks that it survives. So
//! those are tried here, the fewest rocks first, and each is checked by playing it.

use crate::bot::analysis::{Analysis, Line, entrances};
use crate::bot::interception::LONGEST_BURST;
use crate::bot::search::{Budget, Plan, Verdict};
use crate::explain::position::Position;
use crate::explain::trace::Trace;
use crate::game::{Arrival, Command, Playout, Pos, Rock};
use itertools::{Itertools, iproduct};

/// How many threats are tried alone, and how many of them in bursts and in pairs.
const MOST_ALONE: usize = 150;
const MOST_IN_COMPANY: usize = 24;
/// The node budget of each search.
const NODES: u64 = 3000;
/// The turns that may be played in looking for one witness, so that long games get fewer tries.
const MOST_TURNS: usize = 30_000;

pub struct Witness {
    /// They beat the worse plan.
    pub unseen: Vec<Rock>,
    /// The better plan, if that beats them as it stands. Otherwise a change of it that does, where
    /// it is proved that no change of the worse plan would.
    pub win: Plan,
}

impl Witness {
    /// `plans` has the better one first. With an `entrance`, only rocks that enter there are tried.
    pub fn find(
        position: &Position,
        plans: [&[Command]; 2],
        entrance: Option<Pos>,
    ) -> Option<Witness> {
        let threats = threats(position, plans)?.concat().into_iter();
        let threats = threats.filter(|threat| entrance.is_none_or(|pos| pos == threat.rock.pos));
        let threats = threats.take(MOST_ALONE).collect_vec();

        let few = &threats[..threats.len().min(MOST_IN_COMPANY)];
        let burst = |(length, &Arrival { turn, rock }, lead): (usize, &Arrival, usize)| {
            let first = turn.saturating_sub(lead * length / 2).max(1);
            (first..first + length).map(|turn| Arrival { turn, rock }).collect_vec()
        };
        let bursts = iproduct!([2, LONGEST_BURST], few, 0..3).map(burst);
        let singles = threats.iter().map(|&threat| vec![threat]);
        let tries = singles.chain(bursts).chain(few.iter().copied().combinations(2));
        let (mut rocks, mut witness) = tries
            .take(MOST_TURNS / plans[0].len())
            .find_map(|rocks| Witness::of(position, plans, &rocks).map(|found| (rocks, found)))?;
        for at in (0..rocks.len()).rev() {
            let fewer = [&rocks[..at], &rocks[at + 1..]].concat();
            if let Some(smaller) = Witness::of(position, plans, &fewer) {
                (rocks, witness) = (fewer, smaller);
            }
        }
        Some(witness)
    }

    /// The turns of the `rocks` count from the position's.
    fn of(
        position: &Position,
        [better, worse]: [&[Command]; 2],
        rocks: &[Arrival],
    ) -> Option<Witness> {
        let first = rocks.iter().map(|rock| rock.turn).min()?;
        let unseen = position.imagine(rocks.iter().copied().sorted());
        Trace::new(position, worse, &unseen).fate?;
        if Playout::new(&position.state, better, rocks).wins() {
            return Some(Witness { unseen, win: better.into() });
        }
        // Both plans get the same time to change: from the first rock on, or from the next turn on.
        let after = |plan: &[Command], turns: usize| {
            position.win_after(&plan[..turns.min(plan.len())], &unseen, NODES)
        };
        let mut hopeless =
            [first, 1].into_iter().take_while(|&turns| after(worse, turns) == Verdict::Impossible);
        let win = hopeless.find_map(|turns| after(better, turns).plan())?;
        Some(Witness { unseen, win })
    }
}

/// The entrance of a rock that would roll through `pos`, and would spoil only the worse plan.
pub fn closed_entrance(position: &Position, pos: Pos, plans: [&[Command]; 2]) -> Option<Pos> {
    let ([removed, _], state) = (threats(position, plans)?, &position.state);
    let passes = |threat: &Arrival| state.grid.lane(threat.rock).any(|rock| rock.pos == pos);
    let threat = removed.into_iter().find(passes)?;
    (!Playout::new(state, plans[1], &[threat]).wins()).then_some(threat.rock.pos)
}

/// The single new rocks that may spoil only the worse plan, and those that may spoil both. Their
/// turns count from the position's. `None` unless both plans win.
fn threats(position: &Position, plans: [&[Command]; 2]) -> Option<[Vec<Arrival>; 2]> {
    let (entrances, budget) = (entrances(&position.state.grid), Budget::of_nodes(0));
    let here = Analysis::new(&position.state, &entrances, &budget);
    let [better, worse] = plans.map(|plan| {
        // Without one of its rotations, a plan may win by a route of another length.
        let mut game = Playout::new(&position.state, plan, &[]);
        let (turns, mut plan) = (game.wins().then_some(game.turns)?, Plan::from(plan));
        plan.resize(turns, Command::Wait);
        Line::play(&here, plan)
    });
    let (better, worse) = (better?.threats, worse?.threats);
    let sets = [worse.without(&better), worse.and(&better)];
    Some(sets.map(|set| set.iter().map(|ghost| ghost.arrival(&entrances)).collect()))
}
