//! What comes of a plan when it is played as it stands, found by playing it under the plain rules.
//! The reason for a command is what comes of its plan without it.

use crate::bot::{Analysis, Budget, Line, Plan, Verdict, entrances, solve};
use crate::game::{Arrival, Command, Loss, Mover, Outcome, Pos, Rocks, Rules, State};
use std::iter::repeat;

/// How many new rocks are tried against one plan, and the nodes for each search that follows.
const MOST_ROCKS_TRIED: usize = 12;
const NODES: u64 = 3000;

/// A turn of a game, and the rocks that are known to come after it.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub state: &'a State,
    pub turn: usize,
    /// With the game's own turn numbers. Those up to `turn` are ignored.
    pub arrivals: &'a [Arrival],
}

/// How a plan loses.
#[derive(Clone, Copy)]
pub struct Doom {
    pub turn: usize,
    pub loss: Loss,
    /// The rock that kills Indy, or that holds a room which the plan turns.
    pub culprit: Option<Culprit>,
}

#[derive(Clone, Copy)]
pub enum Culprit {
    /// It is in this room at the moment.
    InView(Pos),
    Later(Arrival),
}

/// A rock that may yet appear, and what it would do to a plan.
pub struct Danger {
    pub arrival: Arrival,
    pub doom: Doom,
    /// Whether it is proved that no other commands could win either, once the rock is listed.
    pub is_hopeless: bool,
}

/// The plan with another first command. With `WAIT`, that is the plan without its own.
pub fn with_first(command: Command, plan: &[Command]) -> Plan {
    [command].into_iter().chain(plan.iter().copied().skip(1)).collect()
}

impl<'a> Moment<'a> {
    /// As a player sees it, who knows only the rocks in view.
    pub fn in_view(state: &'a State, turn: usize) -> Moment<'a> {
        Moment { state, turn, arrivals: &[] }
    }

    /// Plays the plan, and then waits for the end. `None` if that wins.
    pub fn doom(self, plan: &[Command]) -> Option<Doom> {
        let mut now = self.state.clone();
        let mut rocks =
            Vec::from_iter(now.rocks.iter().map(|&rock| (Culprit::InView(rock.pos), rock)));
        for (turn, &command) in (self.turn..).zip(plan.iter().chain(repeat(&Command::Wait))) {
            let new = self.arrivals.iter().filter(|arrival| arrival.turn == turn + 1);
            let rolled = rocks.iter().filter_map(|&(who, rock)| Some((who, now.heading(rock)?)));
            let mut after = Vec::from_iter(
                rolled.chain(new.clone().map(|&new| (Culprit::Later(new), new.rock))),
            );
            let outcome =
                now.play(command, &Rocks::from_iter(new.map(|new| new.rock)), Rules::default());
            after.retain(|(_, rock)| now.rocks.contains(rock));
            match outcome {
                None => rocks = after,
                Some(Outcome::Won) => break,
                Some(Outcome::Lost(loss)) => {
                    let rock_in = |rocks: &[(Culprit, Mover)], pos| {
                        rocks.iter().find(|(_, rock)| rock.pos == pos).map(|&(who, _)| who)
                    };
                    let culprit = match loss {
                        Loss::Crushed(pos) => rock_in(&after, pos),
                        Loss::MetHeadOn(pos) | Loss::IllegalRotation(pos, _) => {
                            rock_in(&rocks, pos)
                        }
                        Loss::LeftGrid(_) | Loss::HitWall(_) | Loss::Stuck(_) => None,
                    };
                    return Some(Doom { turn, loss, culprit });
                }
            }
        }
        None
    }

    /// A new rock that beats the winning plan only without its first command. One that could not be
    /// dealt with later is preferred. With an `entrance`, only rocks that enter there are tried.
    pub fn danger(self, plan: &[Command], entrance: Option<Pos>) -> Option<Danger> {
        let (entrances, budget) = (entrances(&self.state.grid), Budget::of_nodes(0));
        let here = Analysis::new(self.state, &entrances, &budget);
        let (with, without) =
            (Line::play(&here, plan.into())?, Line::play(&here, with_first(Command::Wait, plan))?);
        let (removed, shared) =
            (without.threats.without(&with.threats), without.threats.and(&with.threats));
        let arrivals = removed.iter().chain(shared.iter()).map(|ghost| ghost.arrival(&entrances));
        let arrivals =
            arrivals.filter(|arrival| entrance.is_none_or(|pos| pos == arrival.rock.pos));

        let mut first = None;
        for Arrival { turn: wait, rock } in arrivals.take(MOST_ROCKS_TRIED) {
            let arrival = Arrival { turn: self.turn + wait, rock };
            let moment = Moment { arrivals: &[arrival], ..self };
            let Some(doom) = moment.doom(&without.plan) else { continue };
            let is_harmless = moment.doom(plan).is_none();
            let is_hopeless =
                self.verdict_on_arrival(&without.plan, wait, rock) == Verdict::Impossible;
            if is_hopeless
                && (is_harmless || self.verdict_on_arrival(plan, wait, rock).plan().is_some())
            {
                return Some(Danger { arrival, doom, is_hopeless });
            } else if is_harmless {
                first.get_or_insert(Danger { arrival, doom, is_hopeless });
            }
        }
        first
    }

    /// Whether the game can be won when the `rock` appears, after `wait` turns of the plan.
    fn verdict_on_arrival(self, plan: &[Command], wait: usize, rock: Mover) -> Verdict {
        let mut now = self.state.clone();
        let outcome = (1..).zip(plan).take(wait).find_map(|(turn, &command)| {
            now.play(command, (turn == wait).then_some(rock).as_slice(), Rules::default())
        });
        match outcome {
            Some(Outcome::Won) => Verdict::Found(Plan::new()),
            Some(Outcome::Lost(_)) => Verdict::Impossible,
            None => solve(&now, &[], NODES),
        }
    }
}
