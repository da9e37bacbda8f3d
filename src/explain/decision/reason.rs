//! The reason for a command, by one experiment: what is different if it is a `WAIT`?

use super::witness::{Witness, closed_entrance};
use crate::bot::search::Plan;
use crate::explain::claim::{Claim, HalfTurn, Need, Role};
use crate::explain::effect::Effect;
use crate::explain::position::Position;
use crate::explain::trace::{Fate, Trace};
use crate::game::{Command, Pos};
use crate::text::Rock;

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

/// A plan, beside the same plan with a `WAIT` for one of its rotations.
struct Experiment<'a> {
    position: &'a Position,
    without: Plan,
    pos: Pos,
    turn: usize,
    /// The turn of the room's next rotation, if that takes this one back. It goes too, as alone it
    /// would spoil a room that was right.
    taken_back: Option<usize>,
}

impl<'a> Experiment<'a> {
    /// Leaves out `plan[at]`, if that is a rotation.
    fn new(position: &'a Position, plan: &[Command], at: usize) -> Option<Experiment<'a>> {
        let &Command::Rotate(pos, spin) = plan.get(at)? else { return None };
        let (room, mut without) = (position.state.grid.room(pos), Plan::from(plan));
        let next = (at + 1..plan.len()).find(|&later| plan[later].room() == Some(pos));
        let undoing = next.filter(|&next| {
            matches!(plan[next], Command::Rotate(_, back) if room.turned(spin).turned(back) == room)
        });
        undoing.into_iter().chain([at]).for_each(|at| without[at] = Command::Wait);
        let taken_back = undoing.map(|at| position.turn + at);
        Some(Experiment { position, without, pos, turn: position.turn + at, taken_back })
    }

    /// What the rotation does in this `plan` with the `unseen` rocks, and the worse fate that it averts.
    fn result(&self, plan: &[Command], unseen: &[Rock]) -> (Option<Role>, Option<Fate>) {
        let traces = |start: &Position, unseen: &[Rock]| {
            [plan, &self.without].map(|plan| Trace::new(start, plan, unseen))
        };
        let [with, without] = traces(self.position, unseen);
        let role = self.role(&with, &without, false).or_else(|| {
            let calm = with.fate.as_ref().map(|_| self.position.without(|_| true))?;
            let [with, without] = traces(&calm, &[]);
            self.role(&with, &without, true)
        });
        let is_needed = with.outlives(&without);
        (role, without.fate.filter(|_| is_needed))
    }

    /// An effect counts only if this rotation brings it about, alone or as the start of a half turn.
    fn role(&self, with: &Trace, without: &Trace, is_beyond_the_loss: bool) -> Option<Role> {
        Effect::all(self.pos, with, without).find_map(|(turn, effect)| {
            let mut rotations = with.rotations(self.pos, turn);
            rotations.retain(|&(turn, _)| turn >= self.turn);
            let half = match rotations[..] {
                [_] => None,
                [(_, first), (turn, second)]
                    if first == second && Some(turn) != self.taken_back =>
                {
                    Some(HalfTurn::Begins)
                }
                _ => return None,
            };
            Some(Role { effect, half, is_beyond_the_loss })
        })
    }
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
    let claim = |win: &[Command], unseen: Vec<Rock>| {
        let (role, averted) = experiment.result(win, &unseen);
        let role = role.map(|role| Role { half: role.half.or(half), ..role });
        let need = averted.map(|fate| {
            let taken_back = experiment.taken_back.filter(|&turn| turn <= fate.turn);
            Need { fate, unseen, replans: win != plan, taken_back }
        });
        Claim::Rotates { command: plan[0], role, need }
    };
    let in_view = claim(plan, Vec::new());
    if let Claim::Rotates { need: Some(_), .. } = in_view {
        return in_view;
    }
    let entrance = if let Purpose::ClosesLane(pos) = purpose { Some(pos) } else { None };
    let witness = Witness::find(position, [plan, &experiment.without], entrance);
    witness.map_or(in_view, |Witness { unseen, win }| claim(&win, unseen))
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
