//! What a room does in one plan that it does not do in a worse one.

use super::position::Rock;
use super::trace::{Fate, Trace, Trail};
use crate::game::{Passage, Pos, Side};

/// A `Side` here is the one by which the mover enters its next room, so `Top` means down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    SendsIndy(Side),
    Stops(Rock),
    Sends(Rock, Side),
    /// It sends the first rock on a way where it meets the second, in this room.
    Collides(Rock, Rock, Pos),
}

impl Effect {
    /// The effect of the room at `pos`. `None` unless it saves Indy or lets him live longer.
    pub fn of(pos: Pos, better: &Trace, worse: &Trace) -> Option<Effect> {
        Effect::all(pos, better, worse).next()
    }

    /// Its effects on Indy and on a rock, beginning with the one that matters more.
    pub fn all(pos: Pos, better: &Trace, worse: &Trace) -> impl Iterator<Item = Effect> + use<> {
        // When the mover comes and what the better room does with it, if the worse does otherwise.
        let difference = |trail: &Trail| {
            let (turn, mover) = better.visit(trail, pos)?;
            let [ours, theirs] =
                [better, worse].map(|trace| trace.room(pos, turn).passage(mover.side));
            (ours != theirs).then_some((turn, ours))
        };
        let for_indy = match difference(&better.indy) {
            Some((_, Passage::Onward(side))) => Some(Effect::SendsIndy(side)),
            _ => None,
        };
        let culprit = worse.fate.as_ref().and_then(Fate::rock);
        let rocks =
            better.rocks.iter().filter_map(|(rock, trail)| Some((*rock, difference(trail)?)));
        let first = rocks.min_by_key(|&(rock, (turn, _))| (Some(rock) != culprit, turn));
        let for_rock = first.map(|(rock, (_, passage))| match (passage, better.collision(rock)) {
            (Passage::Onward(_), Some((other, at))) => Effect::Collides(rock, other, at),
            (Passage::Onward(side), None) => Effect::Sends(rock, side),
            _ => Effect::Stops(rock),
        });
        // A room may serve both. If the worse plan loses before Indy gets there, the rock is why.
        let is_reached = worse.visit(&worse.indy, pos).is_some();
        let effects = if is_reached { [for_indy, for_rock] } else { [for_rock, for_indy] };
        effects.map(|effect| effect.filter(|_| better.outlives(worse))).into_iter().flatten()
    }

    /// The turn on whose move the room at `pos` has this effect.
    pub fn turn(self, pos: Pos, trace: &Trace) -> Option<usize> {
        let trail = self.rock().map_or(Some(&trace.indy), |rock| trace.trail(rock))?;
        Some(trace.visit(trail, pos)?.0)
    }

    /// The rock that comes to the room.
    pub fn rock(self) -> Option<Rock> {
        match self {
            Effect::SendsIndy(_) => None,
            Effect::Stops(rock) | Effect::Sends(rock, _) | Effect::Collides(rock, ..) => Some(rock),
        }
    }
}
