//! Losses that need no rock: Indy met a wall, got stuck, or left the grid.

use super::advice::Chance;
use super::inquiry::{Diagnostic, Inquiry};
use super::technique::Technique::{
    EarliestDeadlineFirst, EnterTheExit, FindARoute, LeaveARightRoomAlone, StartRotationsEarly,
    TurnBeforeARockHoldsIt, TurnTheRightWay,
};
use super::win::{Scope, Win};
use crate::explain::claim::{Claim, Obstacle};
use crate::explain::effect::Effect;
use crate::explain::trace::Trace;
use crate::game::{Command, Loss, Mover, Outcome, Room};
use crate::referee::Ending;
use itertools::Itertools;

const MOST_ENTRIES: usize = 4;

impl Inquiry<'_> {
    /// `None` if the route is not to blame. `in_view` is the last chance against the rocks in view.
    pub fn route(&self, in_view: &Chance) -> Option<Diagnostic> {
        if self.game.bot_wins_without_rocks {
            return None;
        }
        let no_rocks = self.last_winnable(self.game.last_turn, |_| Scope::NoRocks).chance?;
        let Some((indy, dead_end)) = self.dead_end() else {
            return self.lost_route(&no_rocks).filter(|_| no_rocks.turn == in_view.turn);
        };
        let Chance { turn, win, .. } = no_rocks;
        if let Some(held) = self.held(&in_view.win, indy.pos).filter(|_| !in_view.was_played) {
            return Some(TurnBeforeARockHoldsIt.because([held], &in_view.win));
        }
        if in_view.turn < turn && self.may_have_given_up(in_view.turn, &win) {
            return None;
        }

        let mut turns = [turn].into_iter().chain(self.rotations_of(indy.pos).next_back());
        let is_on_a_good_route = win.trace().indy.way.iter().any(|it| it.pos == indy.pos);
        let exit = self.game.level.grid.exit();
        let is_final = !matches!(dead_end, Claim::DeadEnd { obstacle: Obstacle::Turned(_), .. });
        let only_exit = (is_final && indy.pos.y == exit.y).then_some(Claim::OnlyExit(exit));
        let mut diagnostic = match indy.pos == exit {
            true => EnterTheExit.because([dead_end], &win),
            false => (turns.find_map(|turn| self.bad_rotation(turn)))
                .or_else(|| self.bad_timing(&win).filter(|_| is_on_a_good_route))
                .unwrap_or_else(|| {
                    FindARoute.because([dead_end].into_iter().chain(only_exit), &win)
                }),
        };
        diagnostic.cause.extend(self.only_waited(&win).filter(|_| indy.pos != exit));
        let has_rocks = !self.game.level.arrivals.is_empty();
        diagnostic.cause.extend(has_rocks.then_some(Claim::SameWithoutRocks));
        Some(diagnostic)
    }

    /// A rock or an error ended the game, but the route was lost by then, at this last chance.
    fn lost_route(&self, Chance { turn, win, was_played, .. }: &Chance) -> Option<Diagnostic> {
        let (needed, _) = win.plan.iter().find_map(|it| win.role(it.room()?, None, None)).unzip();
        let diagnostic = self.bad_rotation(*turn).or_else(|| self.bad_timing(win));
        let mut diagnostic = diagnostic.unwrap_or_else(|| FindARoute.because(needed, win));
        diagnostic.cause.push(Claim::NoRouteAfter(*turn));
        (!was_played).then_some(diagnostic)
    }

    /// A bot that never turns a room has often found no route, because of one wrong entry in its
    /// room table. On a short route, the entries that the win relies on are worth listing.
    fn only_waited(&self, win: &Win) -> Option<Claim> {
        let trace = win.trace();
        let way = (win.start.turn..).zip(&trace.indy.way[1..]);
        let entries = way.map(|(turn, indy)| (trace.room(indy.pos, turn), indy.side));
        let entries = entries.unique().collect_vec();
        let has_waited = (0..=self.game.last_turn).all(|turn| self.played(turn) == Command::Wait);
        (has_waited && (2..=MOST_ENTRIES).contains(&entries.len()))
            .then_some(Claim::OnlyWaited(entries))
    }

    /// How Indy came to the room in which his way ended, and what is wrong with that room.
    fn dead_end(&self) -> Option<(Mover, Claim)> {
        let Ending::Played(Outcome::Lost(loss)) = self.game.ending else { return None };
        let state = self.game.turns[self.game.last_turn].state_after_rotation();
        let indy = match loss {
            Loss::LeftGrid(_) => state.indy,
            Loss::HitWall(_) | Loss::Stuck(_) => state.grid.next(state.indy)?,
            _ => return None,
        };
        let room = state.grid.room(indy.pos);
        let obstacle = match loss {
            Loss::LeftGrid(_) => Obstacle::LeadsOut,
            _ if indy.pos == state.grid.exit() => Obstacle::Exit,
            _ if room == Room::SOLID || state.grid.is_locked(indy.pos) => Obstacle::Fixed,
            _ => Obstacle::Turned(self.rotations_of(indy.pos).count()),
        };
        Some((indy, Claim::DeadEnd { indy, room, obstacle }))
    }

    /// Once the rocks have left no win, a sound bot may stop turning rooms, or may steer Indy into a
    /// wall that he reaches no sooner than a rock would reach him. Neither is a bug in its route. A
    /// bot that never turned a room at all has not shown that it knows any route.
    fn may_have_given_up(&self, last_chance: usize, route: &Win) -> bool {
        let rotates = |turn| self.played(turn) != Command::Wait;
        let last = self.game.last_turn;
        let fate = Trace::new(&self.positions[route.start.turn], &route.plan, &[]).fate;
        let could_live_longer = fate.is_none_or(|fate| fate.turn > last);
        let kept_trying = (last_chance + 1..=last).any(rotates);
        (0..=last).any(rotates) && !(kept_trying && could_live_longer)
    }

    /// Whether the room that was rotated on this turn had been right before, or went the wrong way.
    fn bad_rotation(&self, turn: usize) -> Option<Diagnostic> {
        let command @ Command::Rotate(pos, spin) = self.played(turn) else { return None };
        // Three rotations back, the room may have stood in each of its other orientations.
        for turn in self.rotations_of(pos).rev().filter(|&earlier| earlier <= turn).take(3) {
            if let Some(win) = self.win(turn, Scope::NoRocks, &[Command::Wait])
                && let Some((spoiled, _)) = self.spoiled(&win)
            {
                return Some(LeaveARightRoomAlone.because([spoiled], &win));
            }
        }
        let win = self.win(turn, Scope::NoRocks, &[Command::Rotate(pos, spin.reversed())])?;
        let (trace, mut as_played) = (win.trace(), win.plan.clone());
        as_played[0] = command;
        let is_turned_once = win.plan.iter().filter(|it| it.room() == Some(pos)).count() == 1;
        let effect =
            Effect::of(pos, &trace, &win.trace_of(&as_played)).filter(|_| is_turned_once)?;
        let (due, indy) = trace.visit(&trace.indy, pos)?;
        let twice = win.start.state.grid.room(pos).turned(spin).turned(spin);
        let second_would_do =
            indy.through(twice).is_some_and(|to| effect == Effect::SendsIndy(to.side));
        let claim = Claim::WrongWay { command, second_would_do, was_last_turn: due == turn };
        Some(TurnTheRightWay.because([claim], &win))
    }

    /// Whether the rotations of the win came too late or in the wrong order.
    fn bad_timing(&self, win: &Win) -> Option<Diagnostic> {
        let too_late = || {
            let (first, _) = win.role(win.plan[0].room()?, None, None)?;
            Some(StartRotationsEarly.because([first, win.no_spare_turn()?], win))
        };
        let in_wrong_order =
            self.out_of_order(win).map(|it| EarliestDeadlineFirst.because([it], win));
        in_wrong_order.or_else(too_late)
    }
}
