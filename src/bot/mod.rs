//! The bot: keep or find a winning plan, then let the interception pass choose this turn's command.
//!
//! | Part | Job |
//! |---|---|
//! | `dfs` | The turn-limited DFS, on a `board`, with a `schedule` and a `bound` |
//! | `planner` | Restarts of the DFS, and the longest survival when there is no win |
//! | `interception` | The best use of this turn, against the futures that `anticipation` draws |
//! | `budget` | Node counts and the clock |
//! | `run` | The read-answer loop |

mod anticipation;
mod board;
mod bound;
mod budget;
mod dfs;
mod interception;
mod planner;
mod rng;
mod run;
mod schedule;

pub use dfs::Verdict;
pub use planner::solve;
pub(crate) use run::{next_room, run};
pub use schedule::Plan;

use crate::game::{Command, State};
use budget::Budget;
use dfs::Search;
use interception::intercept;
use rng::Rng;
use std::fmt;
use std::time::Instant;

/// The bot during one game of episode 2 or 3.
///
/// It keeps no picture of the game, only a plan that it checks against each new state. So it
/// carries on whatever it is told, and whether or not its last command was the one played.
#[derive(Default)]
pub(crate) struct Bot {
    turn: usize,
    plan: Plan,
}

/// A command, and what the status line says about it.
pub(crate) struct Decision {
    pub command: Command,
    /// Whether the clock cut a search short, so that another run may decide otherwise.
    pub out_of_time: bool,
    turn: usize,
    outlook: Outlook,
    turns_left: usize,
    nodes: u64,
}

enum Outlook {
    Win { lost: usize, futures: usize },
    NoWinExists,
    NoWinFound,
}

impl Bot {
    /// Decides the turn whose input began to arrive at `start`.
    pub fn decide(&mut self, state: &State, start: Instant) -> Decision {
        let mut search = Search::new(state, Budget::for_turn(self.turn, start));
        // Each turn draws its own futures, so one unlucky draw does not shape the whole game.
        search.rng = Rng::new(self.turn);
        let verdict = search.keep_or_find_win(&self.plan);
        search.budget.refill();
        let (plan, outlook) = match verdict {
            Verdict::Found(plan) => {
                let choice = intercept(&mut search, state, plan);
                let (lost, futures) = (choice.lost, choice.futures);
                (choice.plan, Outlook::Win { lost, futures })
            }
            Verdict::Impossible => (search.longest_survival(&self.plan), Outlook::NoWinExists),
            Verdict::Unknown => (search.longest_survival(&self.plan), Outlook::NoWinFound),
        };
        let decision = Decision {
            command: plan.first().copied().unwrap_or(Command::Wait),
            out_of_time: search.budget.was_cut_by_clock(),
            turn: self.turn,
            outlook,
            turns_left: plan.len(),
            nodes: search.budget.spent(),
        };
        self.plan = plan.into_iter().skip(1).collect();
        self.turn += 1;
        decision
    }
}

/// The status line.
impl fmt::Display for Decision {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let left = self.turns_left;
        write!(f, "turn {}: ", self.turn)?;
        match self.outlook {
            Outlook::Win { lost, futures } => write!(f, "exit in {left}, risk {lost}/{futures}")?,
            Outlook::NoWinExists => write!(f, "no win exists, alive for {left}")?,
            Outlook::NoWinFound => write!(f, "no win found, alive for {left}")?,
        }
        write!(f, ", {} nodes", self.nodes)?;
        if self.out_of_time {
            write!(f, ", cut short by the clock")?;
        }
        Ok(())
    }
}
