//! All that is said of one turn of our bot.

use super::change::changes;
use super::reason::{Experiment, reason};
use crate::bot::Decision;
use crate::explain::claim::{Claim, HalfTurn};
use crate::explain::position::Position;
use crate::game::{Command, Mover};
use crate::referee::{Game, Turn};

pub struct Commentary<'a> {
    pub decision: &'a Decision,
    position: &'a Position,
    /// The earlier turn whose rotation this command takes back, before anyone has met it.
    pub takes_back: Option<usize>,
    /// The reason for the command, and then the news.
    pub claims: Vec<Claim>,
}

impl<'a> Commentary<'a> {
    /// `None` unless our bot played this position of the game.
    pub fn of(game: &'a Game, position: &'a Position) -> Option<Commentary<'a>> {
        let (past, [now, ..]) = game.turns.split_at(position.turn) else { return None };
        let decision = now.decision.as_ref()?;
        let earlier = unmet_rotation(past, decision.command);
        let takes_back = earlier.filter(|&turn| {
            let after = now.state_after_rotation().grid;
            decision
                .command
                .room()
                .is_some_and(|pos| after.room(pos) == past[turn].state.grid.room(pos))
        });
        let half = earlier.filter(|_| takes_back.is_none()).map(|_| HalfTurn::Ends);
        let before = past.last().and_then(|turn| turn.decision.as_ref());
        let mut claims = vec![reason(position, decision, half)];
        claims.extend(before.into_iter().flat_map(|before| changes(position, before, decision)));
        Some(Commentary { decision, position, takes_back, claims })
    }

    pub fn reason(&self) -> &Claim {
        &self.claims[0]
    }

    /// Which rocks are new, and why the plan has changed.
    pub fn news(&self) -> &[Claim] {
        &self.claims[1..]
    }

    /// What the plan's rotation of this later turn is for.
    pub fn planned(&self, turn: usize) -> Claim {
        let (plan, at) = (&self.decision.plan, turn - self.decision.turn);
        let result = Experiment::new(self.position, plan, at).result(plan, &[]);
        Claim::Planned { turn, command: plan[at], effect: result.map(|(effect, _)| effect) }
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
