//! What the bot decided on one turn, and the status line that says so.

use super::history::Earlier;
use super::interception::Risk;
use super::purpose::Purpose;
use super::search::Plan;
use crate::game::Command;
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
    pub(crate) earlier: Option<Earlier>,
}

/// What is known of a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outlook {
    /// It leaves a win whichever one new rock comes, but for those that nothing can beat.
    Safe {
        /// How many of those there are, counting each entrance and turn.
        unbeatable: usize,
    },
    /// It wins if no new rock comes.
    Win(Option<Risk>),
    /// It is proved that the rocks in view cannot be beaten.
    NoWinExists,
    /// The budget ran out first.
    NoWinFound,
}

impl Decision {
    /// Whether the plan is a safe line.
    pub fn is_safe(&self) -> bool {
        matches!(self.outlook, Outlook::Safe { .. })
    }

    /// The purpose, in the few words of the status line.
    pub(crate) fn aim(&self) -> String {
        match self.earlier {
            Some(Earlier::Undone { turn }) => format!("takes back turn {turn}"),
            _ => self.purpose.to_string(),
        }
    }

    /// The plan's length and outlook, in the few words of the status line.
    pub fn prospects(&self) -> String {
        let turns = self.plan.len();
        let safety = match self.outlook {
            Outlook::Safe { unbeatable: 0 } => "safe against any one more rock".into(),
            Outlook::Safe { .. } => "safe against any one more rock that can be beaten".into(),
            Outlook::Win(None) => "no safe line found".into(),
            Outlook::Win(Some(Risk { lost, futures })) => {
                format!("no safe line found, risk {lost}/{futures}")
            }
            Outlook::NoWinExists => return format!("no win exists, alive for {turns}"),
            Outlook::NoWinFound => return format!("no win found, alive for {turns}"),
        };
        format!("exit in {turns}; {safety}")
    }
}

impl fmt::Display for Decision {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let clock = if self.out_of_time { "; cut short by the clock" } else { "" };
        let Decision { turn, command, .. } = self;
        write!(f, "turn {turn}: {command} {}; {}{clock}", self.aim(), self.prospects())
    }
}
