//! What happened at the end of a lost game, beyond the ending itself.

use super::mistake::Fork;
use crate::explain::facts::{Doom, Rock};
use crate::explain::trace::Trace;
use crate::game::{Arrival, Loss, Outcome, Pos, Room, Side};
use crate::referee::{Ending, Game};

#[derive(Clone, Debug)]
pub enum Mishap {
    /// Indy came by this side to a room that does not let him through.
    Closed {
        side: Side,
        room: Room,
        is_rotatable: bool,
        /// How often the player had turned it.
        turned: usize,
        /// The quarter turns from there to how the winning line has it, if that comes this way.
        missing: Option<usize>,
        /// The exit, if he came to the bottom row and took a way there that cannot lead to it.
        missed_exit: Option<Pos>,
    },
    /// He fell through the bottom row, beside this exit.
    MissedExit(Pos),
    Rock {
        rock: Rock,
        /// Where it was on the fork's turn, if that was in a row above Indy's.
        behind: Option<Arrival>,
    },
}

impl Mishap {
    pub fn of(game: &Game, fork: Option<&Fork>) -> Option<Mishap> {
        let Ending::Played(outcome @ Outcome::Lost(loss)) = game.ending else { return None };
        let commands = game.commands_from(0);
        let whole = Trace::new(&game.turns[0].state, &commands, &game.level.arrivals);
        // A recording may go otherwise than our rules do.
        if whole.outcome != outcome || !game.episode.has_commands() {
            return None;
        }
        let grid = &game.level.grid;
        match loss {
            Loss::HitWall(pos) | Loss::Stuck(pos) => {
                let (turn, indy) = whole.indy.visit(pos)?;
                let room = whole.room(pos, turn);
                let missing = fork.and_then(|Fork { winning, .. }| {
                    let (turn, _) = winning.indy.visit(pos).filter(|&(_, other)| other == indy)?;
                    let wanted = winning.room(pos, turn);
                    let is_near = room.spins().iter().any(|&spin| room.turned(spin) == wanted);
                    Some(if is_near { 1 } else { 2 })
                });
                let turned = commands.iter().filter(|command| command.room() == Some(pos)).count();
                let is_fixed = room == Room::SOLID || !grid.is_rotatable(pos);
                let is_astray = is_fixed && pos.y == grid.exit().y && pos != grid.exit();
                Some(Mishap::Closed {
                    missed_exit: is_astray.then_some(grid.exit()),
                    side: indy.side,
                    room,
                    is_rotatable: grid.is_rotatable(pos),
                    turned,
                    missing,
                })
            }
            Loss::LeftGrid(_) => {
                (whole.indy.barred?.side == Side::Top).then_some(Mishap::MissedExit(grid.exit()))
            }
            _ => {
                let rock = Doom::of(&whole, 0)?.culprit?;
                let then = fork.and_then(|fork| Some((fork, rock.trail.on(fork.now)?)));
                let behind = then.filter(|(fork, rock)| rock.pos.y < fork.state.indy.pos.y);
                Some(Mishap::Rock {
                    behind: behind.map(|(fork, rock)| Arrival { turn: fork.now, rock }),
                    rock,
                })
            }
        }
    }
}
