//! A level together with commands that win it.

use crate::bot::{Plan, entrances, solve};
use crate::game::{Arrival, Command, Outcome, Rules, Side};
use crate::referee::{Level, LevelBuilder};

/// The puzzle's limits.
pub const MAX_SIDE: i16 = 20;
pub const MAX_ROCKS: usize = 10;
/// A level that takes the solver longer than this is passed over.
const NODES: u64 = 40_000;

pub struct Proved {
    pub level: Level,
    pub plan: Plan,
}

impl Proved {
    /// `None` unless the level keeps the puzzle's limits, and the solver finds a plan that wins
    /// however the unsettled rules are read.
    pub fn new(draft: LevelBuilder) -> Option<Proved> {
        let level = draft.build().ok().filter(fits_the_puzzle)?;
        let plan = solve(&level.opening(), &level.arrivals_after(0), NODES).plan()?;
        Rules::readings().all(|rules| wins(&level, &plan, rules)).then_some(Proved { level, plan })
    }

    /// Takes the `draft` if it breaks the plan and leaves another.
    pub fn harden(&mut self, draft: LevelBuilder) -> bool {
        let breaks =
            draft.clone().build().is_ok_and(|level| !wins(&level, &self.plan, Rules::default()));
        breaks.then(|| Proved::new(draft)).flatten().map(|harder| *self = harder).is_some()
    }
}

pub fn fits_the_puzzle(level: &Level) -> bool {
    level.grid.width().max(level.grid.height()) <= MAX_SIDE
}

/// Whether everyone starts as in the known levels: Indy from above, and late rocks at entrances.
pub fn is_ordinary(level: &Level) -> bool {
    let (grid, entrances) = (&level.grid, entrances(&level.grid));
    let is_in_place = |&Arrival { turn, rock }: &Arrival| match turn {
        0 => grid.next(rock).is_some(),
        _ => entrances.contains(&rock),
    };
    let has_twins =
        level.arrivals.iter().enumerate().any(|(at, rock)| level.arrivals[..at].contains(rock));
    let falls_in = level.start.pos.y == 0 && level.start.side == Side::Top;
    falls_in
        && level.opening().outcome().is_none()
        && level.arrivals.iter().all(is_in_place)
        && !has_twins
}

/// Whether the plan wins, with never more rocks in view than the puzzle allows.
pub fn wins(level: &Level, plan: &[Command], rules: Rules) -> bool {
    let mut state = level.opening();
    for (turn, &command) in (1..).zip(plan) {
        if state.rocks.len() > MAX_ROCKS {
            return false;
        }
        if let Some(outcome) = state.play(command, &level.rocks_new_on(turn), rules) {
            return outcome == Outcome::Won;
        }
    }
    false
}
