//! A level that shows a fault, and how much it matters.

use crate::bot::Decision;
use crate::lab::fault::{Fault, Sight, lateness};
use crate::referee::{Cause, Game, Level};

/// A level that the suspect loses and our bot wins.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Find {
    /// The level, shrunk as far as the time allowed.
    pub level: Level,
    /// The game that the suspect loses.
    pub theirs: Game,
    /// The game that our bot wins, with no foresight.
    pub ours: Game,
    /// How the suspect loses.
    pub fault: Fault,
    /// How many of the levels that were searched showed that fault.
    pub times_seen: usize,
    /// Whether either result may be different under another reading of the unsettled rules.
    pub is_doubtful: bool,
    /// Whether the suspect does not lose so every time. Such a level is not shrunk.
    pub is_random: bool,
    /// 0 if mending the fault is sure to help on this level, and more the less likely that is.
    weakness: u8,
}

/// Less matters more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    is_doubtful: bool,
    sight: Sight,
    is_random: bool,
    weakness: u8,
}

impl Rank {
    pub const BEST: Rank =
        Rank { is_doubtful: false, sight: Sight::InView, is_random: false, weakness: 0 };
}

impl Find {
    /// It is neither doubtful nor random, until that is checked.
    pub(super) fn new(level: Level, theirs: Game, ours: Game, fault: Fault) -> Find {
        let mut find = Find {
            level,
            theirs,
            ours,
            fault,
            times_seen: 0,
            is_doubtful: false,
            is_random: false,
            weakness: 0,
        };
        find.weakness = match find.fault.sight {
            Sight::InView if find.fault.cause.is_own_error() => lateness(&find.theirs),
            Sight::InView => u8::from(
                find.fault.cause == Cause::Rock && find.theirs.ending.cause() != Cause::Rock,
            ),
            Sight::Unknown | Sight::Unforeseen => u8::from(!find.is_won_safely()),
        };
        find
    }

    /// Whether our bot had a safe line on every turn. If not, it may just have guessed better.
    pub fn is_won_safely(&self) -> bool {
        self.ours.turns.iter().flat_map(|turn| &turn.decision).all(Decision::is_safe)
    }

    pub(super) fn rank(&self) -> Rank {
        let Find { is_doubtful, is_random, weakness, .. } = *self;
        Rank { is_doubtful, sight: self.fault.sight, is_random, weakness }
    }
}
