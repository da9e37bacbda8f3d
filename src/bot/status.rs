//! What the planner has chosen on one turn, and the status line that shows it in the IDE.

use super::interception::Risk;
use super::search::Plan;
use crate::game::Command;
use std::fmt;

/// How many of the plan's later rotations the status line lists.
const ROTATIONS_SHOWN: usize = 3;

/// The planner's result for one turn. It displays as the status line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub turn: usize,
    /// The commands from this turn on, if no new rock comes. It is empty if Indy dies this turn.
    pub plan: Plan,
    pub outlook: Outlook,
    /// Whether the clock cut a search short, so that another run may decide otherwise.
    pub out_of_time: bool,
}

/// What is known of a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outlook {
    /// It leaves a win whichever one unseen rock appears, except the rocks that no play beats.
    Safe {
        /// The number of those exceptions. Each is one entrance on one turn.
        unbeatable: usize,
    },
    /// It wins if no new rock comes.
    Win(Option<Risk>),
    /// It is proved that the rocks in view cannot be beaten.
    NoWinExists,
    /// The search ran out of budget before it found a win or proved that there is none.
    NoWinFound,
}

impl Outlook {
    /// Whether the plan is proved to leave a win against any one new rock from an entrance.
    pub fn is_safe(self) -> bool {
        matches!(self, Outlook::Safe { .. })
    }

    /// The status line's words for a plan of this many turns.
    pub(crate) fn describe(self, turns: usize) -> String {
        let turns = format!("{turns} turn{}", if turns == 1 { "" } else { "s" });
        let safe = "safe against any one new rock from an entrance";
        let unproved = "not proved safe against a new rock";
        let no_win = |why| format!("{why}; this plan keeps Indy alive for {turns}");
        let safety = match self {
            Outlook::Safe { unbeatable: 0 } => safe.into(),
            Outlook::Safe { .. } => format!("{safe}, if that rock can be beaten at all"),
            Outlook::Win(None) => unproved.into(),
            Outlook::Win(Some(Risk { lost, futures })) => {
                let won = futures - lost;
                format!("{unproved}; won {won} of {futures} trials with random new rocks")
            }
            Outlook::NoWinExists => return no_win("no win unless a new rock helps"),
            Outlook::NoWinFound => return no_win("the search ended before it found a win"),
        };
        format!("exit in {turns}; {safety}")
    }
}

impl Move {
    pub fn command(&self) -> Command {
        self.plan.first().copied().unwrap_or(Command::Wait)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let outlook = self.outlook.describe(self.plan.len());
        write!(f, "turn {}: {}; {outlook}", self.turn, self.command())?;
        let later = (self.turn..).zip(&self.plan).skip(1);
        let rotations = later.filter(|&(_, &command)| command != Command::Wait);
        for (shown, (turn, command)) in rotations.take(ROTATIONS_SHOWN).enumerate() {
            write!(f, "{} {command} on turn {turn}", if shown == 0 { "; next:" } else { "," })?;
        }
        write!(f, "{}", if self.out_of_time { "; cut short by the clock" } else { "" })
    }
}
