//! What a command is for. The plan is played beside the one that leaves the command's room alone,
//! and what differs is that room's duty.

use crate::bot::{Analysis, Line, Plan, Purpose, undoing, without_first};
use crate::explain::trace::{Trace, Trail};
use crate::game::{Command, Outcome, Passage, Playout, Pos, Spin, State};

/// The state and the plan, had the first command's room been left alone. A rotation that has
/// `begun` its half turn goes too, unless the command itself is taken back.
pub fn left_alone(state: &State, plan: &[Command], begun: Option<Spin>) -> (State, Plan) {
    let (mut state, without) = (state.clone(), without_first(state, plan));
    if let (Some(pos), Some(spin)) =
        (plan[0].room(), begun.filter(|_| undoing(&state, plan).is_none()))
    {
        state.grid.rotate(pos, spin.reversed());
    }
    (state, without)
}

/// What a room does in one line, and not in a worse one. The rocks are those of the traces.
#[derive(Clone, Copy)]
pub enum Duty {
    Route,
    /// The `culprit` of the worse line is stopped, in this room or by way of it.
    Stop {
        culprit: usize,
    },
    /// This `rock` goes another way, so the `culprit` does no harm. They may be the same.
    Steer {
        rock: usize,
        culprit: usize,
    },
}

impl Duty {
    /// `None` if Indy lives as long `without` it.
    pub fn of(pos: Pos, with: &Trace, without: &Trace) -> Option<Duty> {
        let life =
            |line: &Trace| if line.outcome == Outcome::Won { usize::MAX } else { line.turns };
        if life(without) >= life(with) {
            return None;
        }
        // When the room treats a mover differently, and what it does in the better line.
        let change = |trail: &Trail| {
            let (turn, mover) = trail.visit(pos)?;
            let [ours, theirs] =
                [with, without].map(|line| line.room(pos, turn).passage(mover.side));
            (ours != theirs).then_some((turn, ours))
        };
        let rocks = 0..with.rocks.len().min(without.rocks.len());
        let culprits = rocks.clone().filter(|&rock| without.is_culprit(&without.rocks[rock]));
        let culprit = culprits.max_by_key(|&rock| change(&with.rocks[rock]).is_some());
        let (None, Some(culprit)) = (change(&with.indy), culprit) else { return Some(Duty::Route) };
        let changed = rocks.filter_map(|rock| Some((rock, change(&with.rocks[rock])?)));
        Some(match changed.min_by_key(|&(rock, (turn, _))| (rock != culprit, turn)) {
            Some((rock, (_, Passage::Onward(_)))) => Duty::Steer { rock, culprit },
            _ => Duty::Stop { culprit },
        })
    }
}

impl Purpose {
    pub(super) fn of(plan: &[Command], here: &Analysis, begun: Option<Spin>) -> Purpose {
        let Some(&Command::Rotate(pos, _)) = plan.first() else { return Purpose::NothingToDo };
        let (state, without) = left_alone(here.state, plan, begun);
        let with = Trace::new(here.state, plan, &[]);
        match Duty::of(pos, &with, &Trace::new(&state, &without, &[])) {
            Some(Duty::Route) => Purpose::Route,
            Some(Duty::Stop { culprit }) => Purpose::StopsRock(state.rocks[culprit].pos),
            Some(Duty::Steer { rock, .. }) => Purpose::SteersRock(state.rocks[rock].pos),
            None => {
                let there = Analysis::new(&state, here.entrances, here.budget);
                let lines = Line::play(here, plan.into()).zip(Line::play(&there, without));
                let entrance =
                    lines.and_then(|(with, without)| closed_lane(pos, &with, &without, &there));
                entrance.map_or(Purpose::Precaution, Purpose::ClosesLane)
            }
        }
    }
}

/// The entrance of a lane through `pos`, in which some ghost spoils only the line `without`.
fn closed_lane(pos: Pos, with: &Line, without: &Line, there: &Analysis) -> Option<Pos> {
    let threats = without.threats.without(&with.threats);
    let mut arrivals = threats.iter().map(|ghost| ghost.arrival(there.entrances));
    let arrival =
        arrivals.find(|arrival| there.state.grid.lane(arrival.rock).any(|rock| rock.pos == pos))?;
    (!Playout::new(there.state, &without.plan, &[arrival]).wins()).then_some(arrival.rock.pos)
}
