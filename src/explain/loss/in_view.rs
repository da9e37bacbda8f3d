//! Losses to rocks that were in view and could be beaten. The simplest win names the technique.

use super::inquiry::{Diagnostic, EXPERIMENT_NODES, Inquiry, unsettled};
use super::technique::Technique::{
    BlockARock, BlockFurtherOn, EarliestDeadlineFirst, LeaveARightRoomAlone, MakeRocksCollide,
    MindHeadOnRocks, SimulateRocksExactly, StartRotationsEarly, TakeAnotherRoute,
    TurnBeforeARockHoldsIt,
};
use super::win::Win;
use crate::bot::search::Verdict;
use crate::explain::claim::Claim;
use crate::explain::effect::Effect;
use crate::explain::position::{Position, Rock};
use crate::game::{Command, Loss, Outcome, Pos, Spin};
use crate::referee::Ending;
use itertools::Itertools;

/// How many turns before the last chance a plain block is looked for.
const MOST_TURNS_BACK: usize = 20;

impl Inquiry<'_> {
    /// The bot's command gave up this `win`, which was the last.
    pub fn in_view(&self, win: &Win) -> Diagnostic {
        let culprit = self.culprit(win);
        let diagnostic = self
            .harmful_rotation(win, culprit)
            .or_else(|| self.failed_block(win, culprit?))
            .or_else(|| self.wrong_rock_first(win))
            .or_else(|| self.plain_block(win, culprit?))
            .or_else(|| self.by_what_wins(win, culprit))
            .or_else(|| self.needs_no_block(win));
        let mut diagnostic = diagnostic.unwrap_or_else(|| unsettled(Some(win)));
        let is_head_on =
            matches!(self.game.ending, Ending::Played(Outcome::Lost(Loss::MetHeadOn(_))));
        let was_unopposed = [BlockARock, TakeAnotherRoute].contains(&diagnostic.technique);
        if is_head_on && was_unopposed && culprit == self.killer {
            diagnostic.technique = MindHeadOnRocks;
        }
        diagnostic
    }

    /// A rock without which the bot's command would have kept a win, by preference the one that hit
    /// Indy. If no single rock is to blame: that one, or else the first that the win must deal with.
    fn culprit(&self, win: &Win) -> Option<Rock> {
        let hit = self.killer.filter(|&rock| win.start.place_of(rock).is_some());
        let mut rocks = hit.into_iter().chain(win.start.rocks().map(|(rock, _)| rock));
        let dealt_with = || rooms(win).find_map(|pos| win.danger_at(pos));
        rocks.find(|&rock| self.is_decisive(&win.start, rock)).or(hit).or_else(dealt_with)
    }

    fn is_decisive(&self, position: &Position, rock: Rock) -> bool {
        let (without, played) = (position.without(|it| it == rock), self.played(position.turn));
        without.win_after(&[played], &[], EXPERIMENT_NODES).plan().is_some()
    }

    fn harmful_rotation(&self, win: &Win, culprit: Option<Rock>) -> Option<Diagnostic> {
        let (spoiled, effect) = self.spoiled(win)?;
        let pos = self.played(win.start.turn).room()?;
        let undoing = self.rotations_of(pos).find(|&turn| turn > win.start.turn).filter(|&turn| {
            self.game.turns[turn].state_after_rotation().grid.room(pos)
                == win.start.state.grid.room(pos)
        });
        let rock =
            culprit.filter(|&rock| effect.rock().is_none() && self.is_decisive(&win.start, rock));
        let cost = undoing.zip(rock).map(|(turn, rock)| Claim::UndoingCost { turn, rock });
        Some(LeaveARightRoomAlone.because([spoiled].into_iter().chain(cost), win))
    }

    /// The bot turned a room that Indy never came to, and the rock went into it all the same.
    fn failed_block(&self, win: &Win, rock: Rock) -> Option<Diagnostic> {
        let command = self.played(win.start.turn);
        let pos = command.room()?;
        let later = &self.positions[win.start.turn + 1..];
        let entering = |it: &Position| {
            Some((it.place_of(rock).filter(|it| it.pos == pos)?, it.state.grid.room(pos)))
        };
        let (entry, room) = later.iter().find_map(entering)?;
        let is_last_rotation = self.rotations_of(pos).next_back() == Some(win.start.turn);
        let is_for_indy =
            win.role(pos, None, None).is_some_and(|(_, effect)| effect.rock().is_none())
                || later.iter().any(|it| it.state.indy.pos == pos && it.rock_in(pos) != Some(rock));
        let claim = Claim::DidNotStop { command, room, rock, entry };
        (is_last_rotation && !is_for_indy).then(|| BlockFurtherOn.because([claim], win))
    }

    /// A bot that deals with another rock first, or with this one too late, does know of rocks.
    fn wrong_rock_first(&self, win: &Win) -> Option<Diagnostic> {
        let claim = self.out_of_order(win)?;
        let is_for_a_rock =
            win.role(self.played(win.start.turn).room()?, None, None)?.1.rock().is_some();
        let comes_late = self.rotations_of(win.plan[0].room()?).any(|turn| turn > win.start.turn);
        (is_for_a_rock || comes_late).then(|| EarliestDeadlineFirst.because([claim], win))
    }

    /// A win on Indy's own route that stops the rock in the first room on its way that can be turned.
    /// That may have been possible before the last chance, when only harder wins were left.
    fn plain_block(&self, last: &Win, rock: Rock) -> Option<Diagnostic> {
        let turns = (rock.arrival.turn..=last.start.turn).rev().take(MOST_TURNS_BACK);
        let mut tries =
            turns.filter_map(|turn| Some((turn, first_blocks(&self.positions[turn], rock)?)));
        tries.find_map(|(turn, (pos, blocks))| {
            let mut wins = blocks
                .iter()
                .filter(|block| block[0] != self.played(turn))
                .filter_map(|block| self.win(turn, last.scope, block));
            wins.find_map(|win| {
                let (claim, effect) = win.role(pos, None, None)?;
                let is_own_route = self.killer.is_none() || self.keeps_the_route(&win);
                (effect == Effect::Stops(rock) && is_own_route).then(|| block(claim, &win))
            })
        })
    }

    /// Names the technique by the room of the win that deals with the culprit, or else with Indy.
    fn by_what_wins(&self, win: &Win, culprit: Option<Rock>) -> Option<Diagnostic> {
        let against_a_rock = |pos| {
            let (claim, effect) = win.role(pos, None, None)?;
            let no_block = self.no_block_at(win, effect.rock()?).filter(|&(first, _)| first != pos);
            Some(match (effect, no_block) {
                (Effect::Collides(..), _) => MakeRocksCollide.because([claim], win),
                (_, Some((_, why))) => BlockFurtherOn.because([claim, why], win),
                _ => block(claim, win),
            })
        };
        let held = |pos| Some(TurnBeforeARockHoldsIt.because([self.held(win, pos)?], win));
        let detour = |pos| {
            let (claim, effect) = win.role(pos, None, self.killer)?;
            let is_detour = effect.rock().is_none() && self.parts_ways_at(win, pos);
            is_detour.then(|| TakeAnotherRoute.because([claim], win))
        };
        let is_for_culprit = |&pos: &Pos| win.danger_at(pos) == culprit;
        (rooms(win).filter(is_for_culprit).find_map(against_a_rock))
            .or_else(|| rooms(win).find_map(held))
            .or_else(|| rooms(win).find_map(detour))
            .or_else(|| rooms(win).find_map(against_a_rock))
    }

    /// The win turns rooms only for Indy, on the way that he was going. If that leaves turns to
    /// spare, a bot that manages it with no rocks was put off by rocks that were no danger.
    fn needs_no_block(&self, win: &Win) -> Option<Diagnostic> {
        let (claim, _) = rooms(win).find_map(|pos| win.role(pos, None, None))?;
        match win.no_spare_turn() {
            Some(no_spare_turn) => Some(StartRotationsEarly.because([claim, no_spare_turn], win)),
            None => {
                self.game.bot_wins_without_rocks.then(|| SimulateRocksExactly.because([claim], win))
            }
        }
    }

    /// Whether this is the room from which the win sends Indy another way than the game did.
    pub fn parts_ways_at(&self, win: &Win, pos: Pos) -> bool {
        let played =
            self.positions[win.start.turn..].iter().map(|it| it.state.grid.next(it.state.indy));
        let way = win.trace().indy.way;
        let parting = played.zip(way.windows(2)).find(|(played, step)| *played != Some(step[1]));
        parting.is_some_and(|(_, step)| step[0].pos == pos)
    }

    /// The rock's first room that can be turned, if it is proved that no block there wins.
    fn no_block_at(&self, win: &Win, rock: Rock) -> Option<(Pos, Claim)> {
        let (pos, blocks) = first_blocks(&win.start, rock)?;
        let loses = |block: &Vec<Command>| {
            win.start.win_after(block, &[], EXPERIMENT_NODES) == Verdict::Impossible
        };
        blocks.iter().all(loses).then_some((pos, Claim::NoBlockAt { rock, pos }))
    }
}

fn block(claim: Claim, win: &Win) -> Diagnostic {
    BlockARock.because([claim].into_iter().chain(win.no_spare_turn()), win)
}

/// The rooms that the win turns, in the order of their first rotations.
fn rooms(win: &Win) -> impl Iterator<Item = Pos> + '_ {
    win.plan.iter().filter_map(|command| command.room()).unique()
}

/// The first room on the rock's way that can be turned, and the commands by which it would stop it.
fn first_blocks(position: &Position, rock: Rock) -> Option<(Pos, Vec<Vec<Command>>)> {
    let Position { state, .. } = position;
    let entry =
        state.way_ahead(position.place_of(rock)?).find(|it| state.grid.is_rotatable(it.pos))?;
    let stops = |spins: &&[Spin]| {
        let room = spins.iter().fold(state.grid.room(entry.pos), |room, &spin| room.turned(spin));
        entry.through(room).is_none()
    };
    let spins =
        [&[Spin::Left][..], &[Spin::Right], &[Spin::Left; 2], &[Spin::Right; 2]].into_iter();
    let block =
        |spins: &[Spin]| spins.iter().map(|&spin| Command::Rotate(entry.pos, spin)).collect();
    Some((entry.pos, spins.filter(stops).map(block).collect()))
}
