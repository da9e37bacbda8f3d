//! Diagnoses a lost game: runs the experiments in order, until one names the cause.

use super::advice::LastWinnable;
use super::inquiry::{Diagnostic, Inquiry, unsettled};
use super::technique::Technique::{self, FollowTheRoomTable, TurnOnlyFreeRooms, Unwinnable};
use super::win::Scope;
use crate::explain::claim::Claim;
use crate::explain::position::{Position, rock_at_the_end};
use crate::game::State;
use crate::referee::{Cause, Ending, Game, Level};

impl Diagnostic {
    /// `None` unless the game is known to be lost. The `level` may have more rocks than the game
    /// lived to see, which changes only the scope of the win.
    pub fn of(game: &Game, level: &Level) -> Option<Diagnostic> {
        if !game.ending.is_loss() {
            return None;
        }
        let killer = rock_at_the_end(game).filter(|_| game.ending.cause() == Cause::Rock);
        let inquiry = Inquiry { game, positions: Position::all(game), killer };
        let Diagnostic { technique, cause, win, .. } = inquiry.diagnose();
        let turn = match (&cause[..], &win) {
            ([Claim::Surprise { rocks, .. }, ..], _) => rocks[0].arrival.turn,
            (_, Some(win)) => win.start.turn,
            _ => game.last_turn,
        };
        let has_board = !cause.is_empty() || technique == TurnOnlyFreeRooms;
        let board = inquiry.positions.get(turn).filter(|_| has_board).cloned();
        let win = win.map(|win| win.widened(&inquiry.positions, level));
        Some(Diagnostic { technique, cause, win, board })
    }
}

impl Inquiry<'_> {
    fn diagnose(&self) -> Diagnostic {
        let (game, last) = (self.game, self.game.played_turns().len() - 1);
        if let Ending::WrongRoom { .. } = game.ending {
            let State { grid, indy, .. } = &game.turns[last].state;
            let (room, from) = (grid.room(indy.pos), indy.side);
            let leads = grid.next(*indy).map(|next| Claim::LeadsTo { room, from, to: next.side });
            return FollowTheRoomTable.because(leads, None);
        }
        let LastWinnable { chance, is_certain } = self.last_winnable(last, Scope::Until);
        // An error is the cause, unless it is proved that the game was lost before it.
        let was_lost = is_certain && chance.as_ref().is_some_and(|chance| chance.turn < last);
        if let Some(technique) = Technique::of_error(game.ending.cause()).filter(|_| !was_lost) {
            return technique.because(None, None);
        }
        let Some(chance) = chance else {
            let no_win = game.episode.has_commands().then_some(Claim::NoWin { until: 0 });
            return if is_certain { Unwinnable.because(no_win, None) } else { unsettled(None) };
        };
        if let Some(diagnostic) = self.route(&chance) {
            return diagnostic;
        }
        let mut diagnostic = match (is_certain, chance.was_played) {
            (false, was_played) => return unsettled((!was_played).then_some(&chance.win)),
            (true, true) => self.unseen(chance.turn),
            (true, false) => self.in_view(&chance.win),
        };
        let by = game.ending.cause();
        if game.bot_wins_without_rocks {
            diagnostic.cause.push(Claim::WinsWithoutRocks);
        } else if was_lost && by != Cause::Rock {
            diagnostic.cause.push(Claim::LostEarlier { turn: chance.turn, by });
        }
        diagnostic
    }
}
