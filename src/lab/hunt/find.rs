//! A level that shows a fault, and how much it matters.

use crate::explain::{Account, Group};
use crate::lab::fault::Fault;
use crate::referee::{Game, Level, Unsettled};

/// A level that the suspect loses and our bot wins.
#[derive(Clone, Debug)]
pub struct Find {
    /// The game that the suspect loses.
    pub theirs: Account,
    /// The game that our bot wins, without knowing of any rock before it appears.
    pub ours: Account,
    pub fault: Fault,
    /// How many of the levels that were searched showed that fault.
    pub times_seen: usize,
    /// The unsettled rules whose other reading may change either result. Any makes the find doubtful.
    pub doubts: Vec<&'static Unsettled>,
    /// Whether the suspect loses it only some of the time. Such a level is not shrunk.
    pub is_random: bool,
    /// Whether shrinking went on until no step was left.
    pub is_smallest: bool,
}

/// How good an example a find is. The fields are compared in order, and the lowest rank is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    is_unknown: bool,
    is_unforeseen: bool,
    is_doubtful: bool,
    is_random: bool,
    /// The suspect could not see the danger, and our bot may only have been lucky.
    pub may_be_luck: bool,
}

impl Rank {
    /// Whether the loss needs no rock that was still to come, and no unsettled rule.
    pub fn is_plain(self) -> bool {
        !(self.is_unknown || self.is_unforeseen || self.is_doubtful)
    }
}

impl Find {
    /// `None` unless `theirs` is lost. A new find is neither doubtful nor random until it is checked.
    pub fn new(theirs: Account, ours: Game) -> Option<Find> {
        let (fault, ours) = (Fault::of(&theirs)?, Account::undiagnosed(ours, &theirs.level));
        let doubts = Vec::new();
        Some(Find {
            theirs,
            ours,
            fault,
            times_seen: 0,
            doubts,
            is_random: false,
            is_smallest: false,
        })
    }

    pub fn level(&self) -> &Level {
        &self.theirs.level
    }

    /// Whether our bot had a safe plan on every turn. If not, it may just have guessed better.
    fn is_won_safely(&self) -> bool {
        self.ours.game.turns.iter().flat_map(|turn| &turn.our_move).all(|it| it.outlook.is_safe())
    }

    pub fn rank(&self) -> Rank {
        let is_unforeseen = self.fault.group == Group::UnseenRock;
        Rank {
            is_unknown: self.fault.group == Group::Unknown,
            is_unforeseen,
            is_doubtful: !self.doubts.is_empty(),
            is_random: self.is_random,
            may_be_luck: is_unforeseen && !self.is_won_safely(),
        }
    }
}
