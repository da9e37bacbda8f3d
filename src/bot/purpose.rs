//! What a command is for: whatever goes wrong if the plan is played without it.

use super::safety::{Analysis, Line};
use super::search::Plan;
use crate::game::{Arrival, Command, Mover, Outcome, Pos, Rocks, Rules, Spin, State};
use std::fmt;
use std::iter::repeat;

/// What a command is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    /// Without it the plan fails, and Indy leaves its route.
    Route,
    /// Without it the plan fails, as the rock in this room rolls on.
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

impl Purpose {
    pub(super) fn of(plan: &[Command], here: &Analysis) -> Purpose {
        let Some(&Command::Rotate(pos, spin)) = plan.first() else { return Purpose::NothingToDo };
        let (state, mut without) = (here.state, Plan::from(plan));
        without[0] = Command::Wait;
        if play_out(state, &without, None).merit() >= play_out(state, plan, None).merit() {
            return closed_lane(without, pos, plan, here).unwrap_or(Purpose::Precaution);
        }
        let alone = State { rocks: Rocks::new(), ..state.clone() };
        let keeps_route = play_out(&alone, &without, None) == play_out(&alone, plan, None);
        diverted_rock(state, plan, pos, spin).filter(|_| keeps_route).unwrap_or(Purpose::Route)
    }
}

#[derive(PartialEq)]
struct Played {
    route: Vec<Mover>,
    outcome: Option<Outcome>,
}

impl Played {
    /// How long Indy lives, where a win is for ever.
    fn merit(&self) -> usize {
        if self.outcome == Some(Outcome::Won) { usize::MAX } else { self.route.len() }
    }
}

/// Plays the plan, and then waits for the end.
fn play_out(state: &State, plan: &[Command], arrival: Option<Arrival>) -> Played {
    let (mut now, mut route) = (state.clone(), Vec::new());
    let outcome =
        (1..).zip(plan.iter().chain(repeat(&Command::Wait))).find_map(|(turn, &command)| {
            route.push(now.indy);
            let new_rock =
                arrival.filter(|arrival| arrival.turn == turn).map(|arrival| arrival.rock);
            now.play(command, new_rock.as_slice(), Rules::default())
        });
    Played { route, outcome }
}

/// The first rock that the room at `pos` treats differently for its `spin`.
fn diverted_rock(state: &State, plan: &[Command], pos: Pos, spin: Spin) -> Option<Purpose> {
    let mut now = state.clone();
    let mut rocks: Vec<(Pos, Mover)> = state.rocks.iter().map(|&rock| (rock.pos, rock)).collect();
    for &command in plan {
        rocks =
            rocks.iter().filter_map(|&(start, rock)| Some((start, now.heading(rock)?))).collect();
        now.play(command, &[], Rules::default());
        let room = now.grid.room(pos);
        for &(start, rock) in rocks.iter().filter(|(_, rock)| rock.pos == pos) {
            if room.passage(rock.side) != room.turned(spin.reversed()).passage(rock.side) {
                let rolls_on = rock.through(room).is_some();
                return Some(if rolls_on {
                    Purpose::SteersRock(start)
                } else {
                    Purpose::StopsRock(start)
                });
            }
        }
        rocks.retain(|(_, rock)| now.rocks.contains(rock));
    }
    None
}

/// A lane through `pos`, in which some ghost spoils the plan only `without` its first command.
fn closed_lane(without: Plan, pos: Pos, plan: &[Command], here: &Analysis) -> Option<Purpose> {
    let (without, with) = (Line::play(here, without)?, Line::play(here, plan.into())?);
    let threats = without.threats.without(&with.threats);
    let arrival = threats
        .iter()
        .map(|ghost| ghost.arrival(here.entrances))
        .find(|arrival| here.state.grid.lane(arrival.rock).any(|rock| rock.pos == pos))?;
    let spoils = play_out(here.state, &without.plan, Some(arrival)).outcome != Some(Outcome::Won);
    spoils.then_some(Purpose::ClosesLane(arrival.rock.pos))
}

impl fmt::Display for Purpose {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Purpose::Route => write!(f, "builds Indy's route"),
            Purpose::StopsRock(pos) => write!(f, "stops the rock at {pos}"),
            Purpose::SteersRock(pos) => write!(f, "steers the rock at {pos}"),
            Purpose::ClosesLane(pos) => write!(f, "closes the lane from {pos}"),
            Purpose::Precaution => write!(f, "is a precaution"),
            Purpose::NothingToDo => write!(f, "as no room needs turning now"),
        }
    }
}
