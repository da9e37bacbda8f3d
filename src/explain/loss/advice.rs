//! The last turn on which a lost game could still be won, and the game that wins from there.

use super::win::{Scope, Win};
use crate::bot::search::Verdict;
use crate::explain::position::Position;
use crate::game::Command;
use crate::referee::{Answer, Game, Level};

/// The node budget for one search backwards through a game, shared evenly by its turns.
pub const NODES: u64 = 16_000_000;

/// When and how a lost game could still have been won.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Advice {
    /// For a player who knows the rocks listed on that turn.
    pub in_view: LastWinnable,
    /// For one who also knows all that come later.
    pub hindsight: LastWinnable,
    /// The game as it was up to the chance in hindsight, and then won.
    pub winning_line: Option<Game>,
}

/// What a search backwards through a lost game found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LastWinnable {
    /// The last turn on which a win was found.
    pub chance: Option<Chance>,
    /// Whether the search proved every later turn lost. If not, the true answer is unknown.
    pub is_certain: bool,
}

/// A turn on which the game could be won.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Chance {
    /// Counted from 0.
    pub turn: usize,
    /// An answer that keeps the win.
    pub answer: Answer,
    /// Whether that is the player's answer, so that only a rock not yet seen can have beaten it.
    pub was_played: bool,
    /// It begins with the answer.
    pub(crate) win: Win,
}

impl Advice {
    /// `None` unless the game is known to be lost on one of its inputs. The `level` may have more
    /// rocks than the game lived to see.
    pub fn of(game: &Game, level: &Level) -> Option<Advice> {
        if !game.ending.is_loss() || game.last_turn == game.turns.len() {
            return None;
        }
        let positions = &Position::all(game)[..game.played_turns().len()];
        let search =
            |scope: fn(usize) -> Scope| LastWinnable::search(game, level, positions, scope, NODES);
        let in_view = search(Scope::Until);
        let has_seen_all = level.arrivals_after(0).is_empty();
        let hindsight = if has_seen_all { in_view.clone() } else { search(|_| Scope::AllRocks) };
        let winning_line = hindsight.chance.as_ref().and_then(|it| it.win.game(game, level));
        Some(Advice { in_view, hindsight, winning_line })
    }
}

impl LastWinnable {
    /// Goes back through the game's `positions`, knowing on each turn the rocks of its `scope`.
    pub(super) fn search(
        game: &Game,
        level: &Level,
        positions: &[Position],
        scope: impl Fn(usize) -> Scope,
        nodes: u64,
    ) -> LastWinnable {
        let (nodes, mut is_certain) = (nodes / game.played_turns().len() as u64, true);
        let chance = positions.iter().rev().find_map(|position| {
            let (turn, scope) = (position.turn, scope(position.turn));
            let (start, later) = scope.narrow(position, level);
            let mut found = |verdict: Verdict| {
                is_certain &= verdict != Verdict::Unknown;
                verdict.plan()
            };
            let plan = found(game.episode.solve(&start.state, &start.arrivals(&later), nodes))?;
            let played = game.turns[turn].command();
            let sound =
                played.and_then(|command| found(start.win_after(&[command], &later, nodes)));
            let was_played = sound.is_some();
            // Where a `WAIT` wins, the rotation that was played did the harm.
            let waiting = played.and_then(Command::room).map(|_| Command::Wait);
            let first = if was_played { played } else { waiting };
            let win = first
                .and_then(|first| Win::find(position, level, scope, &[first], nodes))
                .unwrap_or_else(|| Win::of(position, level, scope, &plan));
            Some(Chance {
                turn,
                answer: game.episode.answer(win.plan[0], &start.state),
                was_played,
                win,
            })
        });
        LastWinnable { chance, is_certain }
    }
}

#[cfg(test)]
mod tests {
    use super::{LastWinnable, NODES, Position, Scope};
    use crate::game::{Command, State};
    use crate::referee::{Level, Referee};

    #[test]
    fn a_search_out_of_budget_is_no_proof() {
        let level = Level::builder(&[[3], [2], [3]]).unwrap().build().unwrap();
        let game = Referee::default().play(&level, &mut |_: &State| Command::Wait).unwrap();
        let search =
            |nodes| LastWinnable::search(&game, &level, &Position::all(&game), Scope::Until, nodes);
        let [starved, fed] = [0, NODES].map(search);
        assert!(!starved.is_certain && starved.chance.is_none());
        assert!(fed.is_certain && fed.chance.is_some());
    }
}
