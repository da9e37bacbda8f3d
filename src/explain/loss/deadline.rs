//! Why the better command could not wait, and whether the one that was played could.

use super::mistake::{Fork, Visitor};
use crate::game::{Command, Playout, Pos};

/// The winning line's first rotations, which take every turn up to this one.
#[derive(Clone, Debug)]
pub struct Deadline {
    pub rotations: Vec<Command>,
    pub turn: usize,
    /// Who comes to one of their rooms on that turn.
    pub pos: Pos,
    pub visitor: Visitor,
    /// Whether that one gets in, and so keeps the room from being turned.
    pub holds: bool,
}

impl Deadline {
    pub fn of(fork: &Fork) -> Option<Deadline> {
        let mut latest = None;
        for (at, command) in fork.plan.iter().enumerate() {
            let pos = command.room()?;
            // A rotation can be put off only until somebody comes to its room.
            let visits =
                fork.trails().filter_map(|(rock, trail)| Some((trail.visit(pos)?.0, rock, trail)));
            let in_time =
                visits.filter(|&(turn, ..)| turn >= at && wins_if_put_off(fork, at, turn));
            let due = in_time
                .map(|(turn, rock, trail)| (turn, pos, rock, trail.on(turn + 1).is_some()))
                .max()?;
            latest = latest.max(Some(due));
            if let Some((turn, pos, rock, holds)) = latest.filter(|&(turn, ..)| turn == at) {
                let rotations = fork.plan[..=at].to_vec();
                return Some(Deadline {
                    rotations,
                    turn: fork.now + turn,
                    pos,
                    visitor: fork.visitor(rock),
                    holds,
                });
            }
        }
        None
    }
}

/// Whether the line wins with one rotation moved to a later turn, beside that turn's own command.
fn wins_if_put_off(fork: &Fork, from: usize, to: usize) -> bool {
    let mut plan = fork.plan.to_vec();
    let command = std::mem::replace(&mut plan[from], Command::Wait);
    let mut game = Playout::new(fork.state, &plan, fork.arrivals);
    game.by_ref().take(to).for_each(drop);
    game.state.allows(command) && {
        game.state.grid.apply(command);
        game.wins()
    }
}

/// The first to come to the room that was turned instead, where that room could have waited.
#[derive(Clone, Debug)]
pub struct Slack {
    pub visitor: Visitor,
    pub turn: usize,
    /// Whether the winning line turns that room at all.
    pub is_needed: bool,
}

impl Slack {
    pub fn of(fork: &Fork, pos: Pos, deadline: &Deadline) -> Option<Slack> {
        // The winning line may stop a rock sooner, so these roll through the rooms as they stand.
        let rocks = fork.state.rocks.iter().enumerate().filter_map(|(number, &rock)| {
            Some((fork.state.way_ahead(rock).position(|rock| rock.pos == pos)?, Some(number)))
        });
        let (turns, rock) =
            rocks.chain(fork.winning.indy.visit(pos).map(|(turn, _)| (turn, None))).min()?;
        let (turn, is_needed) =
            (fork.now + turns, fork.plan.iter().any(|later| later.room() == Some(pos)));
        (turn > deadline.turn || !is_needed).then(|| Slack {
            visitor: fork.visitor(rock),
            turn,
            is_needed,
        })
    }
}
