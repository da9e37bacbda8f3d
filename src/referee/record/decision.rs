//! What a game's record keeps of one decision of our bot. `explain` works out the purpose.

use crate::bot::search::Plan;
use crate::bot::status::{Move, Outlook};
use crate::game::{Command, Pos};
use std::fmt;

/// What the bot plays on one turn, and why. It displays as the status line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    /// Counted from 0.
    pub turn: usize,
    /// The answer.
    pub command: Command,
    /// What the command is for.
    pub purpose: Purpose,
    /// The commands from this turn on, if no new rock comes.
    pub plan: Plan,
    /// What is known of the plan.
    pub outlook: Outlook,
    /// Whether the clock cut a search short, so that another run may decide otherwise.
    pub out_of_time: bool,
}

/// What a command is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    /// Without it the plan fails, and Indy leaves its route.
    Route,
    /// Without it the plan fails, as the rock in this room rolls on and spoils it.
    StopsRock(Pos),
    /// Without it the plan fails, as the rock in this room goes another way.
    SteersRock(Pos),
    /// Without it the plan fails if a certain new rock enters at this room.
    ClosesLane(Pos),
    /// It matters only if new rocks come, as when it readies a second route.
    Precaution,
    /// The command is `WAIT`.
    NothingToDo,
}

impl Decision {
    /// Whether the plan is proved to leave a win against any one new rock from an entrance.
    pub fn is_safe(&self) -> bool {
        matches!(self.outlook, Outlook::Safe { .. })
    }

    /// The plan's length and outlook, in the few words of the status line.
    pub fn prospects(&self) -> String {
        self.outlook.describe(self.plan.len())
    }
}

impl fmt::Display for Decision {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Decision { turn, outlook, out_of_time, .. } = *self;
        Move { turn, plan: self.plan.clone(), outlook, out_of_time }.fmt(f)
    }
}

impl fmt::Display for Purpose {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Purpose::Route => write!(f, "builds Indy's route"),
            Purpose::StopsRock(pos) => write!(f, "stops the rock at {pos}"),
            Purpose::SteersRock(pos) => write!(f, "steers the rock at {pos}"),
            Purpose::ClosesLane(pos) => write!(f, "closes the way from the entrance at {pos}"),
            Purpose::Precaution => write!(f, "is a precaution"),
            Purpose::NothingToDo => write!(f, "as no room needs turning now"),
        }
    }
}
