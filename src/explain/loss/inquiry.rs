//! The lost game under examination, and the experiments that several causes share.

use super::advice::{LastWinnable, NODES};
use super::technique::Technique;
use super::win::{Scope, Win};
use crate::explain::claim::Claim;
use crate::explain::effect::Effect;
use crate::explain::position::{Position, Rock};
use crate::game::{Command, Pos};
use crate::referee::Game;

/// The node budget of one experiment. An inquiry may make hundreds.
pub const EXPERIMENT_NODES: u64 = 30_000;

pub struct Inquiry<'a> {
    pub game: &'a Game,
    /// One for each input.
    pub positions: Vec<Position>,
    /// The rock that killed Indy, if one did.
    pub killer: Option<Rock>,
}

/// A lost game as one value, which the terminal, the page and the JSON all render.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub technique: Technique,
    pub cause: Vec<Claim>,
    pub win: Option<Win>,
    /// The turn that matters, before its command. A crash or a timeout has none.
    pub board: Option<Position>,
}

impl Technique {
    /// The result of an experiment. Its board is chosen at the end.
    pub(super) fn because<'a>(
        self,
        cause: impl IntoIterator<Item = Claim>,
        win: impl Into<Option<&'a Win>>,
    ) -> Diagnostic {
        let (cause, win) = (cause.into_iter().collect(), win.into().cloned());
        Diagnostic { technique: self, cause, win, board: None }
    }
}

pub fn unsettled(win: Option<&Win>) -> Diagnostic {
    Technique::Unknown.because([Claim::Unsettled], win)
}

impl Inquiry<'_> {
    /// The legal command of this turn, or else `WAIT`.
    pub fn played(&self, turn: usize) -> Command {
        self.game.turns.get(turn).and_then(|turn| turn.command()).unwrap_or(Command::Wait)
    }

    /// The turns on which the bot turned this room, up to the end of the game.
    pub fn rotations_of(&self, pos: Pos) -> impl DoubleEndedIterator<Item = usize> + '_ {
        (0..=self.game.last_turn).filter(move |&turn| self.played(turn).room() == Some(pos))
    }

    /// The last winnable turn, up to `last`.
    pub fn last_winnable(&self, last: usize, scope: impl Fn(usize) -> Scope) -> LastWinnable {
        let positions = &self.positions[..self.positions.len().min(last + 1)];
        LastWinnable::search(self.game, &self.game.level, positions, scope, NODES)
    }

    pub fn win(&self, turn: usize, scope: Scope, commands: &[Command]) -> Option<Win> {
        Win::find(&self.positions[turn], &self.game.level, scope, commands, EXPERIMENT_NODES)
    }

    /// Whether the win takes Indy through the same rooms as the game did, for as long as that lasted.
    pub fn keeps_the_route(&self, win: &Win) -> bool {
        let played = self.positions[win.start.turn..].iter().map(|position| position.state.indy);
        played.zip(win.trace().indy.way).all(|(played, better)| played == better)
    }

    /// If the win waits where the bot turned a room: what that room would have done as it stood.
    pub fn spoiled(&self, win: &Win) -> Option<(Claim, Effect)> {
        let command = self.played(win.start.turn);
        let pos = command.room().filter(|_| win.plan[0] == Command::Wait)?;
        let (trace, mut spoilt) = (win.trace(), win.plan.clone());
        spoilt[0] = command;
        let effect = Effect::of(pos, &trace, &win.trace_of(&spoilt))?;
        let turn = effect.turn(pos, &trace)?;
        let is_as_it_stood = trace.room(pos, turn) == win.start.state.grid.room(pos);
        let was_sound = matches!(win.scope, Scope::Until(last) if last > win.start.turn);
        is_as_it_stood.then_some((Claim::Spoiled { command, effect, was_sound }, effect))
    }

    /// If the win has the bot's own rotation too, but plays another first.
    pub fn out_of_order(&self, win: &Win) -> Option<Claim> {
        let (played, urgent) = (self.played(win.start.turn), win.plan[0]);
        let room = win.start.state.grid.room(played.room()?);
        let is_same = |later: &Command| match (played, *later) {
            (Command::Rotate(pos, spin), Command::Rotate(other, theirs)) => {
                pos == other && room.turned(spin) == room.turned(theirs)
            }
            _ => false,
        };
        let turn = win.start.turn + win.plan.iter().position(is_same)?;
        let is_another = urgent.room().is_some_and(|pos| Some(pos) != played.room());
        is_another.then_some(Claim::CouldHaveWaited { played, turn, urgent })
    }

    /// If the win turns this room for Indy, and in the game a rock was in it as Indy was due.
    pub fn held(&self, win: &Win, pos: Pos) -> Option<Claim> {
        let trace = win.trace();
        let (due, _) = trace.visit(&trace.indy, pos)?;
        let rock = self.positions.get(due)?.rock_in(pos)?;
        let is_turned = trace.room(pos, due) != win.start.state.grid.room(pos);
        is_turned.then_some(Claim::Held { rock, pos, turn: due })
    }
}
