//! Why does our bot play this command? A `Commentary` has all that is said of one of its turns.
//!
//! `reason` asks what is different if the command is a `WAIT`. Where nothing goes wrong with the rocks
//! in view, it looks for a `witness`.

mod bot;
mod reason;
mod witness;

pub use bot::{Bot, Decision, play};
pub use reason::{Purpose, planned};

use crate::bot::status::{Move, Outlook};
use crate::explain::claim::{Claim, HalfTurn};
use crate::explain::position::Position;
use crate::explain::trace::Trace;
use crate::game::{Command, Mover};
use crate::referee::{Game, Turn};
use reason::{purpose, reason};

#[derive(Clone, Debug)]
pub struct Commentary {
    pub purpose: Purpose,
    pub reason: Claim,
    /// Which rocks are new, and what they did to the last turn's plan.
    pub news: Vec<Claim>,
    /// The earlier turn whose rotation this command takes back, before anyone has met it.
    pub takes_back: Option<usize>,
}

impl Commentary {
    /// `None` unless our bot played this position of the game. `said` has the earlier turns'.
    pub fn of(game: &Game, position: &Position, said: &[Option<Commentary>]) -> Option<Commentary> {
        let (past, [now, ..]) = game.turns.split_at(position.turn) else { return None };
        let chosen = now.our_move.as_ref()?;
        let earlier = unmet_rotation(past, chosen.command());
        let takes_back = earlier.filter(|&turn| {
            let (before, after) = (&past[turn].state.grid, now.state_after_rotation().grid);
            chosen.command().room().is_some_and(|pos| after.room(pos) == before.room(pos))
        });
        let begun = earlier.and_then(|turn| said[turn].as_ref()?.reason.role()?.half);
        let ends_it = begun == Some(HalfTurn::Begins) && takes_back.is_none();
        let purpose = purpose(position, &chosen.plan);

        let new_rocks = position.new_rocks();
        let mut news =
            Vec::from_iter((!new_rocks.is_empty()).then_some(Claim::NewRocks(new_rocks)));
        let before = past.last().and_then(|turn| turn.our_move.as_ref());
        news.extend(before.and_then(|before| change(position, before, chosen)));
        let reason = reason(position, &chosen.plan, purpose, ends_it.then_some(HalfTurn::Ends));
        Some(Commentary { purpose, reason, news, takes_back })
    }
}

/// The turn on which the command's room was last turned, if nobody has come to it since.
fn unmet_rotation(past: &[Turn], command: Command) -> Option<usize> {
    let pos = command.room()?;
    let last = past.iter().rposition(|turn| turn.command().and_then(Command::room) == Some(pos))?;
    let is_met = |Turn { state, .. }: &Turn| {
        let comes = |&mover: &Mover| state.grid.next(mover).is_some_and(|next| next.pos == pos);
        state.rocks.iter().chain([&state.indy]).any(comes)
    };
    (!past[last..].iter().any(is_met)).then_some(last)
}

/// Why the plan is not the last turn's, if playing the two shows a cause.
fn change(position: &Position, before: &Move, now: &Move) -> Option<Claim> {
    let [had_win, has_win] =
        [before, now].map(|it| matches!(it.outlook, Outlook::Safe { .. } | Outlook::Win(_)));
    let old_win = before.plan.get(1..).filter(|_| had_win);
    rescue(position, old_win, &now.plan).or_else(|| {
        Some(Claim::OldPlanLoses { fate: Trace::new(position, old_win?, &[]).fate?, has_win })
    })
}

/// A new rock that destroys one which the `new` plan could not survive.
fn rescue(position: &Position, old_win: Option<&[Command]>, new: &[Command]) -> Option<Claim> {
    position.new_rocks().into_iter().find_map(|rock| {
        let trace = Some(Trace::new(position, new, &[])).filter(|trace| trace.fate.is_none())?;
        let ((other, at), without) = (trace.collision(rock)?, position.without(|it| it == rock));
        Trace::new(&without, new, &[]).fate?;
        let Some(old) = old_win else {
            return Some(Claim::Rescued { rock, other, at, dropped: None });
        };
        let expected = Trace::new(&without, old, &[]);
        let was_for_other = |pos| expected.visit(expected.trail(other)?, pos);
        let is_dropped =
            |it: &&Command| !new.contains(it) && it.room().and_then(was_for_other).is_some();
        Some(Claim::Rescued { rock, other, at, dropped: Some(*old.iter().find(is_dropped)?) })
    })
}
