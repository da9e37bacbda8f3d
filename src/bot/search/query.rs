//! What the search is asked, and what it answers.

use crate::game::{Arrival, Command};
use smallvec::SmallVec;

/// A command for each turn, from the present one on.
pub type Plan = SmallVec<[Command; 64]>;

/// What to search for. The default is a win against the rocks in view.
#[derive(Clone, Copy, Default)]
pub struct Query<'a> {
    /// A legal command that the plan must begin with.
    pub first: Option<Command>,
    /// Rocks still to come, sorted by their turns from now.
    pub arrivals: &'a [Arrival],
    /// Settle for staying alive for this many turns.
    pub survive: Option<usize>,
}

/// The result of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "plans stay off the heap")]
pub enum Verdict {
    /// This plan wins.
    Found(Plan),
    /// It is proved that none does.
    Impossible,
    /// The budget ran out first.
    Unknown,
}

impl Verdict {
    /// The plan, if one was found.
    pub fn plan(self) -> Option<Plan> {
        match self {
            Verdict::Found(plan) => Some(plan),
            Verdict::Impossible | Verdict::Unknown => None,
        }
    }
}
