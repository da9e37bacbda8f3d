//! The one experiment behind every reason: a plan is played with one of its rotations, and without.

use super::claim::{HalfTurn, Need, Partner, Role};
use super::effect::Effect;
use super::position::Position;
use super::trace::Trace;
use crate::bot::analysis::undoing;
use crate::bot::search::Plan;
use crate::game::{Command, Pos, Rock};

/// A plan, beside the same plan with a `WAIT` for one of its rotations.
pub struct Experiment<'a> {
    position: &'a Position,
    pub without: Plan,
    pub pos: Pos,
    turn: usize,
    partner: Option<Partner>,
    /// Of several rocks that the room affects, this one is named unless another ends the worse plan.
    pub suspect: Option<Rock>,
}

impl<'a> Experiment<'a> {
    /// Leaves out `plan[at]`, if that is a rotation. If the room's next rotation takes it back, that
    /// goes too, as alone it would spoil a room that was right.
    pub fn new(position: &'a Position, plan: &[Command], at: usize) -> Option<Experiment<'a>> {
        let pos = plan.get(at)?.room()?;
        let is_next = |&later: &usize| plan[at + 1..later].iter().all(|it| it.room() != Some(pos));
        let undoing = undoing(&position.state, &plan[at..]).map(|turns| at + turns).filter(is_next);
        let mut without = Plan::from(plan);
        undoing.into_iter().chain([at]).for_each(|at| without[at] = Command::Wait);
        let partner = undoing.map(|at| Partner::Undoing(position.turn + at));
        Some(Experiment {
            position,
            without,
            pos,
            turn: position.turn + at,
            partner,
            suspect: None,
        })
    }

    /// Leaves out the whole half turn that the rotation begins.
    pub fn of_the_half_turn(mut self) -> Experiment<'a> {
        let later = self.without.iter_mut().skip(self.turn - self.position.turn);
        later.filter(|it| it.room() == Some(self.pos)).take(1).for_each(|it| *it = Command::Wait);
        Experiment { partner: Some(Partner::SecondQuarter), ..self }
    }

    /// What the rotation does in this `plan` if the `later` rocks come, and the worse fate that it averts.
    pub fn result(&self, plan: &[Command], later: &[Rock]) -> (Option<Role>, Option<Need>) {
        let traces = |start: &Position, later: &[Rock]| {
            [plan, &self.without].map(|plan| Trace::new(start, plan, later))
        };
        let [with, without] = traces(self.position, later);
        let role = self.role(&with, &without, false).or_else(|| {
            let calm = with.fate.as_ref().map(|_| self.position.without(|_| true))?;
            let [with, without] = traces(&calm, &[]);
            self.role(&with, &without, true)
        });
        let is_needed = with.outlives(&without);
        let need = without.fate.filter(|_| is_needed).map(|fate| {
            let is_too_late =
                matches!(self.partner, Some(Partner::Undoing(turn)) if turn > fate.turn);
            Need { fate, along_with: self.partner.filter(|_| !is_too_late) }
        });
        (role, need)
    }

    /// An effect counts only if this rotation brings it about, alone or as the start of a half turn.
    fn role(&self, with: &Trace, without: &Trace, is_beyond_the_loss: bool) -> Option<Role> {
        let mut effects =
            Effect::all(self.pos, with, without, self.suspect).filter_map(|(turn, effect)| {
                let mut rotations = with.rotations(self.pos, turn);
                rotations.retain(|&(turn, _)| turn >= self.turn);
                match rotations[..] {
                    [_] => Some((effect, None)),
                    [(_, first), (turn, second)]
                        if first == second && self.partner != Some(Partner::Undoing(turn)) =>
                    {
                        Some((effect, Some(HalfTurn::Begins)))
                    }
                    _ => None,
                }
            });
        let (effect, half) =
            effects.next().filter(|&(effect, _)| effect != Effect::LetsIndyPass)?;
        let also = effects.find(|&(_, other)| other == half).map(|(effect, _)| effect);
        Some(Role { effect, also, half, is_beyond_the_loss })
    }
}
