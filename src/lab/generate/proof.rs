//! A level together with commands that win it.

use crate::bot::search::{Plan, solve};
use crate::game::{Command, Outcome, Playout, Rules};
use crate::referee::{Level, LevelBuilder, readings, rules_with};

/// The puzzle's limits.
pub const MAX_SIDE: i16 = 20;
pub const MOST_ROCKS: usize = 10;
/// A draft that the solver cannot win within this many search nodes is dropped.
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
        readings()
            .all(|reading| wins(&level, &plan, rules_with(&reading)))
            .then_some(Proved { level, plan })
    }

    /// Switches to `draft` if the current plan loses there and another plan wins. Returns whether it did.
    pub fn harden(&mut self, draft: LevelBuilder) -> bool {
        let breaks =
            draft.clone().build().is_ok_and(|level| !wins(&level, &self.plan, Rules::default()));
        breaks.then(|| Proved::new(draft)).flatten().map(|harder| *self = harder).is_some()
    }
}

pub fn fits_the_puzzle(level: &Level) -> bool {
    level.grid.width().max(level.grid.height()) <= MAX_SIDE
}

/// Whether the plan wins, with never more rocks in view than the puzzle allows.
pub fn wins(level: &Level, plan: &[Command], rules: Rules) -> bool {
    let mut game = Playout::new(&level.opening(), plan, &level.arrivals);
    game.rules = rules;
    while game.turns < plan.len() && game.state.rocks.len() <= MOST_ROCKS && game.next().is_some() {
    }
    game.outcome == Some(Outcome::Won)
}
