//! A level that shows a fault, and how much it matters.

use crate::bot::Decision;
use crate::explain::Technique;
use crate::lab::fault::{Fault, Sight};
use crate::referee::{Cause, Game, Level};

/// A level that the suspect loses and our bot wins.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Find {
    /// The level, shrunk as far as the time allowed.
    pub level: Level,
    /// The game that the suspect loses.
    pub theirs: Game,
    /// The game that our bot wins, without knowing of any rock before it appears.
    pub ours: Game,
    /// How the suspect loses.
    pub fault: Fault,
    /// How many of the levels that were searched showed that fault.
    pub times_seen: usize,
    /// Whether either result may be different under another reading of the unsettled rules.
    pub is_doubtful: bool,
    /// Whether the suspect loses it only some of the time. Such a level is not shrunk.
    pub is_random: bool,
    /// The other readings of the rules that make it doubtful, as clauses.
    pub(crate) doubts: Vec<String>,
    /// Whether shrinking went on until no step was left.
    pub(crate) is_smallest: bool,
    /// Whether it is a poor example: the game ends otherwise than the fault suggests, or the suspect
    /// could not see the danger and our bot may only have been lucky.
    pub(super) is_weak: bool,
}

/// How good an example a find is. The fields are compared in order, and the lowest rank is the best.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    has_no_technique: bool,
    is_unforeseen: bool,
    is_doubtful: bool,
    is_random: bool,
    is_weak: bool,
}

impl Find {
    /// A new find counts as neither doubtful nor random until it is checked.
    pub(super) fn new(level: Level, theirs: Game, ours: Game, fault: Fault) -> Find {
        let mut find = Find {
            level,
            theirs,
            ours,
            fault,
            times_seen: 0,
            is_doubtful: false,
            is_random: false,
            doubts: Vec::new(),
            is_smallest: false,
            is_weak: false,
        };
        let ending = find.theirs.ending.cause();
        find.is_weak = match find.fault.sight {
            Sight::InView => find.fault.cause != ending && ending != Cause::Stuck,
            Sight::Unknown | Sight::Unforeseen => !find.is_won_safely(),
        };
        find
    }

    /// Whether our bot had a safe plan on every turn. If not, it may just have guessed better.
    pub fn is_won_safely(&self) -> bool {
        self.ours.turns.iter().flat_map(|turn| &turn.decision).all(Decision::is_safe)
    }

    pub(super) fn rank(&self) -> Rank {
        let Find { is_doubtful, is_random, is_weak, ref fault, .. } = *self;
        let has_no_technique = fault.technique >= Technique::ForcedGuess;
        let is_unforeseen = fault.sight == Sight::Unforeseen;
        Rank { has_no_technique, is_unforeseen, is_doubtful, is_random, is_weak }
    }
}
