//! What would have guarded against a rock that was not in view yet, and at what cost.

use super::mistake::Fork;
use crate::bot::{Plan, solve};
use crate::explain::facts::win_after;
use crate::game::{Arrival, Command, Mover, Playout, Pos, State};
use crate::referee::{Game, Level};

/// So many free turns are tried, the latest first, with so many nodes each.
const MOST_TRIED: usize = 8;
const NODES: u64 = 100_000;

#[derive(Clone, Debug)]
pub struct Oversight {
    /// The rooms by which the rocks came that took the win.
    pub entrances: Vec<Pos>,
    /// A turn on which the player waited, and the better command would have kept a win.
    pub free_turn: Option<usize>,
    /// The winning line's rotations that it needs only for the rocks to come.
    pub extra_rotations: usize,
    /// Whether it takes Indy another way than the game did.
    pub is_detour: bool,
}

impl Oversight {
    /// The rocks that are new on the turn `surprise` took the win, and the `fork` comes before them.
    pub fn of(game: &Game, level: &Level, fork: &Fork, surprise: usize) -> Option<Oversight> {
        let rocks = game.level.rocks_new_on(surprise);
        let state = &game.turns.get(surprise).filter(|_| surprise > fork.now)?.state;
        let is_decisive = |rock: &Mover| {
            let mut without = state.clone();
            without.rocks.retain(|other| other != rock);
            solve(&without, &[], NODES).plan().is_some()
        };
        let decisive = Vec::from_iter(rocks.iter().copied().filter(is_decisive));
        let entrances = Vec::from_iter(
            if decisive.is_empty() { &rocks[..] } else { &decisive }.iter().map(|rock| rock.pos),
        );

        let keeps_a_win = |&turn: &usize| {
            let mut commands = game.commands_from(turn);
            commands.truncate(fork.now + 1 - turn);
            commands[0] = fork.plan[0];
            turn == fork.now
                || win_after(&game.turns[turn].state, &commands, &level.arrivals_after(turn), NODES)
                    .plan()
                    .is_some()
        };
        let waits =
            (0..=fork.now).rev().filter(|&turn| game.turns[turn].command() == Some(Command::Wait));
        let rotations =
            |plan: &[Command]| plan.iter().filter(|&&command| command != Command::Wait).count();
        let free_turn =
            waits.take(MOST_TRIED).find(keeps_a_win).filter(|_| fork.plan[0] != Command::Wait);
        (!entrances.is_empty()).then(|| Oversight {
            entrances,
            free_turn,
            extra_rotations: rotations(fork.plan) - rotations(&trimmed(fork.state, fork.plan, &[])),
            is_detour: !fork.winning.indy.way.starts_with(&fork.played.indy.way),
        })
    }
}

/// The winning plan without the rotations of each room that it can leave alone.
pub fn trimmed(state: &State, plan: &[Command], arrivals: &[Arrival]) -> Plan {
    let mut plan = Plan::from(plan);
    for turn in (0..plan.len()).rev() {
        let Some(pos) = plan.get(turn).and_then(|command| command.room()) else { continue };
        let mut fewer = plan.clone();
        fewer
            .iter_mut()
            .filter(|command| command.room() == Some(pos))
            .for_each(|command| *command = Command::Wait);
        let mut game = Playout::new(state, &fewer, arrivals);
        if game.wins() {
            plan = (0..game.turns)
                .map(|turn| fewer.get(turn).copied().unwrap_or(Command::Wait))
                .collect();
        }
    }
    plan
}
