//! How a level can differ from all the official ones. A bot may rely on what those have in common,
//! so a loss on an odd level does not show a fault that a validator would find.

use super::edit::locked;
use crate::bot::analysis::entrances;
use crate::game::{Arrival, Pos, Side};
use crate::referee::{Level, LevelBuilder};

/// The room types that send everyone down.
const EXITS: [u8; 7] = [1, 3, 7, 8, 9, 12, 13];
const START: u8 = 3;

/// The ways in which a level is unlike the official ones.
#[derive(Clone, Copy, Default)]
pub struct Oddities {
    /// Indy does not fall alone into a vertical tunnel of the top row.
    start: bool,
    /// The exit does not lead down, or is in the top row.
    exit: bool,
    /// A rock is inside the grid on turn 0.
    first_rocks: bool,
    /// A later rock does not come through a locked border room, or is listed twice.
    later_rocks: bool,
    /// The level is so odd that the puzzle's statement does not allow for it.
    pub breaks_statement: bool,
}

impl Oddities {
    pub fn of(level: &Level) -> Oddities {
        let Level { grid, start, arrivals } = level;
        let falls_in =
            (start.pos.y, start.side) == (0, Side::Top) && level.opening().outcome().is_none();
        let entrances = entrances(grid);
        let is_odd = |(at, arrival): (usize, &Arrival)| {
            arrivals[..at].contains(arrival)
                || arrival.turn > 0 && !entrances.contains(&arrival.rock)
        };
        let (first_rocks, later_rocks) =
            (level.rocks_new_on(0), arrivals.iter().enumerate().any(is_odd));
        Oddities {
            start: !falls_in || grid.room(start.pos).number() != START,
            exit: !EXITS.contains(&grid.room(grid.exit()).number()) || grid.exit().y == 0,
            first_rocks: !first_rocks.iter().all(|&rock| grid.rolls_in(rock)),
            later_rocks,
            breaks_statement: !falls_in
                || later_rocks
                || first_rocks.iter().any(|&rock| grid.next(rock).is_none()),
        }
    }

    /// Whether the level has no oddities other than these.
    pub fn cover(self, level: &Level) -> bool {
        let list = |odd: Oddities| [odd.start, odd.exit, odd.first_rocks, odd.later_rocks];
        list(self).into_iter().zip(list(Oddities::of(level))).all(|(allowed, has)| allowed || !has)
    }

    /// Gives the draft a usual start and a usual exit, unless these oddities allow otherwise.
    pub fn mend(self, draft: &mut LevelBuilder) {
        if draft.clone().build().is_err() {
            return;
        }
        let exit = draft.tile(Pos { x: draft.exit, y: draft.rows.len() as i16 - 1 });
        if !self.exit && !EXITS.contains(&exit.room.number()) {
            *exit = locked(1);
        }
        let start = draft.tile(draft.start.pos);
        if !self.start {
            *start = locked(START);
        }
    }
}
