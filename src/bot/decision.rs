//! A command, why it is played, and the status line that says so.

use super::*;
use std::fmt;

/// What the bot plays on one turn, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    pub turn: usize,
    pub command: Command,
    pub purpose: Purpose,
    /// The commands from this turn on, if no new rock comes.
    pub plan: Plan,
    pub outlook: Outlook,
    /// Whether the clock cut a search short, so that another run may decide otherwise.
    pub out_of_time: bool,
}

/// What a command is for. A rock is named by its room, and a lane by its entrance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    Route,
    StopsRock(Pos),
    SteersRock(Pos),
    ClosesLane(Pos),
    /// It matters only if some new rock comes, as when it readies a second route.
    Precaution,
    NothingToDo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outlook {
    /// The plan leaves a win whichever one new rock comes, but for those that nothing can beat.
    Safe { unbeatable: usize },
    /// The plan wins if no new rock comes.
    Win(Option<Risk>),
    /// It is proved that the rocks in view cannot be beaten.
    NoWinExists,
    /// The budget ran out first.
    NoWinFound,
}

/// How a command fared against sampled futures that some command wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Risk {
    pub lost: usize,
    pub futures: usize,
}

impl Purpose {
    /// Follows the plan to the first mover that goes another way for its first rotation.
    pub(super) fn of(plan: &[Command], state: &State, entrances: &[Mover]) -> Purpose {
        let Some(&Command::Rotate(pos, spin)) = plan.first() else {
            return Purpose::NothingToDo;
        };
        let room = state.grid.room(pos);
        let mut grid = state.grid.clone();
        let mut movers = vec![(state.indy, Some(state.indy))];
        movers.extend(state.rocks.iter().map(|&rock| (rock, state.heading(rock).and(Some(rock)))));
        for &command in plan {
            grid.apply(command);
            for (start, place) in &mut movers {
                *place = place.and_then(|mover| grid.next(mover));
                let Some(here) = place.filter(|here| here.pos == pos) else { continue };
                if grid.passage(here) != room.passage(here.side) {
                    return match grid.next(here) {
                        _ if *start == state.indy => Purpose::Route,
                        Some(_) => Purpose::SteersRock(start.pos),
                        None => Purpose::StopsRock(start.pos),
                    };
                }
            }
        }
        let is_closed = |rock: Mover| rock.pos == pos && rock.through(room.turned(spin)).is_none();
        let closed = entrances.iter().find(|&&rock| lane(&state.grid, rock).any(is_closed));
        closed.map_or(Purpose::Precaution, |rock| Purpose::ClosesLane(rock.pos))
    }
}

impl fmt::Display for Purpose {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Purpose::Route => write!(f, "builds Indy's route"),
            Purpose::StopsRock(pos) => write!(f, "stops the rock at {pos}"),
            Purpose::SteersRock(pos) => write!(f, "steers the rock at {pos}"),
            Purpose::ClosesLane(pos) => write!(f, "closes the lane from {pos}"),
            Purpose::Precaution => write!(f, "prepares for rocks to come"),
            Purpose::NothingToDo => write!(f, "as there is nothing to do"),
        }
    }
}

impl Decision {
    pub fn is_safe(&self) -> bool {
        matches!(self.outlook, Outlook::Safe { .. })
    }

    pub fn prospects(&self) -> String {
        let turns = self.plan.len();
        let verdict = match self.outlook {
            Outlook::Safe { unbeatable: 0 } => "safe against any one more rock".into(),
            Outlook::Safe { .. } => "safe against any one more rock that can be beaten".into(),
            Outlook::Win(None) => "no safe line found".into(),
            Outlook::Win(Some(Risk { lost, futures })) => {
                format!("no safe line found, risk {lost}/{futures}")
            }
            Outlook::NoWinExists => return format!("no win exists, alive for {turns}"),
            Outlook::NoWinFound => return format!("no win found, alive for {turns}"),
        };
        format!("exit in {turns}; {verdict}")
    }
}

/// The status line.
impl fmt::Display for Decision {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let clock = if self.out_of_time { "; cut short by the clock" } else { "" };
        let Decision { turn, command, purpose, .. } = self;
        write!(f, "turn {turn}: {command} {purpose}; {}{clock}", self.prospects())
    }
}
