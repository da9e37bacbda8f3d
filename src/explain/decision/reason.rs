//! The reason for a command of our bot: what is different if it is a `WAIT`?

use super::witness::{Witness, closed_entrance};
use crate::bot::analysis::entrances;
use crate::bot::search::Plan;
use crate::explain::claim::{Claim, HalfTurn, Role};
use crate::explain::effect::Effect;
use crate::explain::experiment::Experiment;
use crate::explain::position::Position;
use crate::explain::trace::Trace;
use crate::game::{Command, Pos, Rock};

/// What a command is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    /// It sends Indy along the plan's route.
    Route,
    /// Without it the plan fails, as the rock in this room rolls on and spoils it.
    StopsRock(Pos),
    /// Without it the plan fails, as the rock in this room goes another way.
    SteersRock(Pos),
    /// Without it the plan fails if a certain new rock enters at this room.
    ClosesLane(Pos),
    /// Any other rotation, such as one that readies a second route in case new rocks come.
    Precaution,
    /// The command is `WAIT`.
    NothingToDo,
}

/// The kind of reason for the plan's first command. It needs no search.
pub fn purpose(position: &Position, plan: &[Command]) -> Purpose {
    let Some(experiment) = Experiment::new(position, plan, 0) else { return Purpose::NothingToDo };
    let (role, averted) = experiment.result(plan, &[]);
    let room_of = |rock| position.place_of(rock).map_or(experiment.pos, |mover| mover.pos);
    let entrance = || closed_entrance(position, experiment.pos, [plan, &experiment.without]);
    match (role.map(|role| role.effect), averted) {
        (Some(Effect::SendsIndy(_)), Some(_)) => Purpose::Route,
        (Some(Effect::SendsIndy(_)), None) => {
            entrance().map_or(Purpose::Route, Purpose::ClosesLane)
        }
        (Some(Effect::Stops(rock) | Effect::KeepsOut(rock)), Some(_)) => {
            Purpose::StopsRock(room_of(rock))
        }
        (Some(Effect::Sends(rock, _) | Effect::Collides(rock, ..)), Some(_)) => {
            Purpose::SteersRock(room_of(rock))
        }
        _ => entrance().map_or(Purpose::Precaution, Purpose::ClosesLane),
    }
}

/// `half` says whether the command ends a half turn, which only the game's past can tell.
pub fn reason(
    position: &Position,
    plan: &[Command],
    purpose: Purpose,
    half: Option<HalfTurn>,
) -> Claim {
    let Some(experiment) = Experiment::new(position, plan, 0) else {
        return reason_to_wait(position, plan);
    };
    let (command, plans) = (plan[0], [plan, &experiment.without]);
    let result = |win: &[Command], unseen: &[Rock]| {
        let (role, need) = experiment.result(win, unseen);
        (role.map(|role| Role { half: role.half.or(half), ..role }), need)
    };
    let (role, need) = result(plan, &[]);
    if need.is_some() {
        return Claim::Rotates { command, role, need };
    }
    let entrance = if let Purpose::ClosesLane(pos) = purpose { Some(pos) } else { None };
    if let Some(Witness { unseen, win }) = Witness::find(position, plans, entrance)
        && let (role, Some(need)) = result(&win, &unseen)
    {
        return Claim::Guards { command, role, need, unseen, replans: win[..] != *plan };
    }
    // The planner keeps a rotation that its win does not need only for the sake of new rocks.
    let has_win = Trace::new(position, plan, &[]).fate.is_none();
    match has_win && !entrances(&position.state.grid).is_empty() {
        true => Claim::Precaution { command, role },
        false => Claim::Rotates { command, role, need },
    }
}

/// What the plan's rotation of this later turn does.
pub fn planned(position: &Position, plan: &[Command], turn: usize) -> Claim {
    let at = turn - position.turn;
    let role = Experiment::new(position, plan, at).and_then(|it| it.result(plan, &[]).0);
    Claim::Planned { turn, command: plan[at], role }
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
