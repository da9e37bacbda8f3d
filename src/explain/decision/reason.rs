//! The reason for a command, by one experiment: what goes wrong if it is a `WAIT`?

use super::witness::{Witness, closed_entrance};
use crate::bot::search::Plan;
use crate::bot::{Decision, Purpose};
use crate::explain::claim::{Claim, HalfTurn};
use crate::explain::effect::Effect;
use crate::explain::position::{Position, Rock};
use crate::explain::trace::{Fate, Trace};
use crate::game::{Command, Pos};

/// A plan, beside the same plan with a `WAIT` for one of its rotations.
pub struct Experiment<'a> {
    position: &'a Position,
    plan: &'a [Command],
    without: Plan,
    pos: Option<Pos>,
    /// The turn of the room's next rotation, if that takes this one back. It goes too, as alone it
    /// would spoil a room that was right.
    taken_back: Option<usize>,
    /// The turn of the room's next rotation, if that goes on in the same direction.
    continued: Option<usize>,
}

impl<'a> Experiment<'a> {
    /// Leaves out `plan[at]`.
    pub fn new(position: &'a Position, plan: &'a [Command], at: usize) -> Experiment<'a> {
        let (pos, mut without) = (plan[at].room(), Plan::from(plan));
        let next = (at + 1..plan.len()).find(|&later| plan[later].room() == pos);
        let undoes = |&next: &usize| match (plan[at], plan[next]) {
            (Command::Rotate(pos, spin), Command::Rotate(_, back)) => {
                let room = position.state.grid.room(pos);
                room.turned(spin).turned(back) == room
            }
            _ => false,
        };
        let undoing = next.filter(undoes);
        undoing.into_iter().chain([at]).for_each(|at| without[at] = Command::Wait);
        let [taken_back, continued] =
            [undoing, next.filter(|_| undoing.is_none())].map(|at| at.map(|at| position.turn + at));
        Experiment { position, plan, without, pos, taken_back, continued }
    }

    /// What the rotation does and what it averts, if it matters to this `plan` with the `unseen` rocks.
    pub fn result(&self, plan: &[Command], unseen: &[Rock]) -> Option<(Effect, Fate)> {
        let [with, without] =
            [plan, &self.without].map(|plan| Trace::new(self.position, plan, unseen));
        Some((Effect::of(self.pos?, &with, &without)?, without.fate?))
    }

    /// Whether this is the first quarter of a half turn: nobody comes before the second.
    fn begins_half_turn(&self) -> bool {
        let Some((pos, second)) = self.pos.zip(self.continued) else { return false };
        Trace::new(self.position, self.plan, &[]).visits(pos).all(|turn| turn >= second)
    }
}

/// The kind of reason for the plan's first command. It needs no search, so every decision has one.
pub fn purpose(position: &Position, plan: &[Command]) -> Purpose {
    let Some(&Command::Rotate(pos, _)) = plan.first() else { return Purpose::NothingToDo };
    let experiment = Experiment::new(position, plan, 0);
    let room_of = |rock| position.place_of(rock).map_or(pos, |mover| mover.pos);
    match experiment.result(plan, &[]) {
        Some((Effect::SendsIndy(_), _)) => Purpose::Route,
        Some((Effect::Stops(rock), _)) => Purpose::StopsRock(room_of(rock)),
        Some((Effect::Sends(rock, _) | Effect::Collides(rock, ..), _)) => {
            Purpose::SteersRock(room_of(rock))
        }
        None => closed_entrance(position, pos, [plan, &experiment.without])
            .map_or(Purpose::Precaution, Purpose::ClosesLane),
    }
}

/// `half` says whether the command ends a half turn, which only the game's past can tell.
pub fn reason(position: &Position, decision: &Decision, half: Option<HalfTurn>) -> Claim {
    let Decision { command, ref plan, purpose, .. } = *decision;
    if command == Command::Wait {
        return reason_to_wait(position, plan);
    }
    let experiment = Experiment::new(position, plan, 0);
    let Experiment { taken_back, ref without, .. } = experiment;
    let needed = |win: &Plan, unseen: Vec<Rock>| {
        let (effect, fate) = experiment.result(win, &unseen)?;
        let replans = win != plan;
        let half = experiment.begins_half_turn().then_some(HalfTurn::Begins).or(half);
        let taken_back = taken_back.filter(|&turn| turn <= fate.turn);
        Some(Claim::Needed { command, half, unseen, replans, effect, taken_back, fate })
    };
    let entrance = if let Purpose::ClosesLane(pos) = purpose { Some(pos) } else { None };
    let claim = needed(plan, Vec::new()).or_else(|| {
        let Witness { unseen, win } = Witness::find(position, [plan, without], entrance)?;
        needed(&win, unseen)
    });
    claim.unwrap_or(Claim::Needless { command, taken_back })
}

fn reason_to_wait(position: &Position, plan: &[Command]) -> Claim {
    let Some(at) = plan.iter().position(|&command| command != Command::Wait) else {
        return Claim::Waits { next: None, if_now: None };
    };
    let mut sooner = Plan::from(plan);
    sooner.swap(0, at);
    let [planned, sooner] = [plan, &sooner].map(|plan| Trace::new(position, plan, &[]));
    let if_now = planned.outlives(&sooner).then_some(sooner.fate).flatten();
    Claim::Waits { next: Some((plan[at], position.turn + at)), if_now }
}
