//! What a room does in the first of two plans, and not in the second.

use super::trace::{Fate, Trace, Trail};
use crate::game::{Passage, Pos, Rock, Side};

/// A `Side` here is the one by which the mover enters its next room, so `Top` means down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    SendsIndy(Side),
    /// The room is on Indy's route, and sends him the same way in both plans.
    LetsIndyPass,
    Stops(Rock),
    /// The rock meets a wall, where it would otherwise get stuck inside the room.
    KeepsOut(Rock),
    Sends(Rock, Side),
    /// It sends the first rock on a way where it meets the second, in this room.
    Collides(Rock, Rock, Pos),
}

impl Effect {
    /// The effects of the room at `pos` on Indy and on a rock, each with the turn on whose move it
    /// happens. The one that matters more comes first. Of several rocks it takes the one that ends
    /// their plan, or else the `suspect`, or else the first.
    pub fn all(
        pos: Pos,
        ours: &Trace,
        theirs: &Trace,
        suspect: Option<Rock>,
    ) -> impl Iterator<Item = (usize, Effect)> + use<> {
        // When the mover comes in our plan, and what the room does with it in each, if that differs.
        let difference = |our_trail: &Trail, their_trail: Option<&Trail>| {
            let (turn, mover) = ours.visit(our_trail, pos)?;
            let their_visit = their_trail.and_then(|trail| theirs.visit(trail, pos));
            let their_turn =
                their_visit.filter(|&(_, it)| it == mover).map_or(turn, |(turn, _)| turn);
            let rooms = [ours.room(pos, turn), theirs.room(pos, their_turn)];
            let passages = rooms.map(|room| room.passage(mover.side));
            (passages[0] != passages[1]).then_some((turn, passages))
        };
        let for_indy = match difference(&ours.indy, Some(&theirs.indy)) {
            Some((turn, [Passage::Onward(side), _])) => Some((turn, Effect::SendsIndy(side))),
            _ => None,
        };
        let culprit = theirs.fate.as_ref().and_then(Fate::rock);
        // A rock that rolls ahead of Indy or behind him goes wherever he does, which is no news.
        let crossing = |trail: &Trail| {
            let (turn, mover) = ours.visit(trail, pos)?;
            Some((mover, ours.room(pos, turn).passage(mover.side)))
        };
        let shares_his_way = |trail| for_indy.is_some() && crossing(trail) == crossing(&ours.indy);
        let rocks = ours
            .rocks
            .iter()
            .filter(|(rock, trail)| Some(*rock) == culprit || !shares_his_way(trail));
        let for_rocks = rocks.filter_map(|&(rock, ref trail)| {
            let (turn, passages) = difference(trail, theirs.trail(rock))?;
            let effect = match (passages, ours.collision(rock)) {
                ([Passage::Onward(_), _], Some((other, at))) => Effect::Collides(rock, other, at),
                ([Passage::Onward(side), _], None) => Effect::Sends(rock, side),
                ([_, Passage::Onward(_)], _) => Effect::Stops(rock),
                ([Passage::Wall, _], _) => Effect::KeepsOut(rock),
                ([Passage::Stuck, _], Some((other, at))) => Effect::Collides(rock, other, at),
                ([Passage::Stuck, _], None) => return None,
            };
            Some((turn, effect))
        });
        let for_rock = for_rocks.min_by_key(|&(turn, effect)| {
            (effect.rock() != culprit, effect.rock() != suspect, turn)
        });
        // A room may serve both. The rock matters more if it ends their plan, or if Indy never gets there.
        let is_rock_first = for_rock.is_some_and(|(_, effect)| effect.rock() == culprit)
            || theirs.visit(&theirs.indy, pos).is_none();
        // Many bots never think of turning a room of Indy's own route against a rock.
        let passes = ours.visit(&ours.indy, pos).filter(|&(turn, indy)| {
            for_indy.is_none()
                && matches!(ours.room(pos, turn).passage(indy.side), Passage::Onward(_))
        });
        let changes = if is_rock_first { [for_rock, for_indy] } else { [for_indy, for_rock] };
        changes.into_iter().chain([passes.map(|(turn, _)| (turn, Effect::LetsIndyPass))]).flatten()
    }

    /// The rock that comes to the room.
    pub fn rock(self) -> Option<Rock> {
        match self {
            Effect::SendsIndy(_) | Effect::LetsIndyPass => None,
            Effect::Stops(rock) | Effect::KeepsOut(rock) => Some(rock),
            Effect::Sends(rock, _) | Effect::Collides(rock, ..) => Some(rock),
        }
    }
}
