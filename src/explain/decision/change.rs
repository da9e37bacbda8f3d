//! Why our bot's plan is not the one that it had a turn ago.

use super::witness::Witness;
use crate::bot::Decision;
use crate::bot::status::Outlook;
use crate::explain::claim::Claim;
use crate::explain::position::{Position, Rock};
use crate::explain::trace::Trace;
use crate::game::Command;

/// The new rocks, if any, and the cause of the change, if the plan or its outlook has changed.
pub fn changes(position: &Position, before: &Decision, now: &Decision) -> Vec<Claim> {
    let (old, new) = (before.plan.get(1..).unwrap_or_default(), &now.plan[..]);
    let [had_win, has_win] =
        [before, now].map(|it| matches!(it.outlook, Outlook::Safe { .. } | Outlook::Win(_)));
    let new_rocks = position.new_rocks();
    let mut claims = Vec::from_iter((!new_rocks.is_empty()).then_some(Claim::Appeared(new_rocks)));
    let (removed, added) = (only_in(old, new), only_in(new, old));
    if removed.is_empty() && added.is_empty() && had_win == has_win {
        return claims;
    }

    let beaten_by = |unseen: Vec<Rock>| {
        let fate = Trace::new(position, old, &unseen).fate?;
        Some(Claim::OldPlanLoses { unseen, fate, has_win })
    };
    let this_command = || {
        let is_new = now.command != Command::Wait && old.first() != new.first();
        is_new.then_some(Claim::GivesTurnTo(now.command))
    };
    let simpler =
        || removed.first().filter(|_| added.is_empty()).map(|&command| Claim::Drops(command));
    let cause = rescue(position, had_win.then_some(old), new)
        .or_else(|| beaten_by(Vec::new()))
        .or_else(this_command)
        .or_else(simpler)
        .or_else(|| beaten_by(Witness::find(position, [new, old], None)?.unseen));
    claims.push(cause.unwrap_or(Claim::ChangedUnexplained));
    claims
}

/// The plan's rotations that the `other` plan does not have on the same turn.
fn only_in(plan: &[Command], other: &[Command]) -> Vec<Command> {
    let differs = |&at: &usize| plan[at] != Command::Wait && other.get(at) != plan.get(at);
    (0..plan.len()).filter(differs).map(|at| plan[at]).collect()
}

/// A new rock that destroys one which the `new` plan could not survive. `old` is the last turn's
/// plan, if that was a win.
fn rescue(position: &Position, old: Option<&[Command]>, new: &[Command]) -> Option<Claim> {
    let trace = Trace::new(position, new, &[]);
    position.new_rocks().into_iter().filter(|_| trace.fate.is_none()).find_map(|rock| {
        let ((other, at), without) = (trace.collision(rock)?, position.without(|it| it == rock));
        Trace::new(&without, new, &[]).fate?;
        let Some(old) = old else { return Some(Claim::Rescued { rock, other, at, dropped: None }) };
        let expected = Trace::new(&without, old, &[]);
        let was_for_other = |pos| expected.visit(expected.trail(other)?, pos);
        let is_dropped =
            |it: &&Command| !new.contains(it) && it.room().and_then(was_for_other).is_some();
        Some(Claim::Rescued { rock, other, at, dropped: Some(*old.iter().find(is_dropped)?) })
    })
}
