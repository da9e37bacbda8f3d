//! The reason for one of our bot's commands. The room's duty is the one that the bot itself
//! names, so the status line and all that is said here agree.

use super::purpose::{Duty, left_alone};
use super::witness::Witness;
use crate::bot::{Decision, Plan, Purpose};
use crate::explain::facts::{Collision, Doom, Rock};
use crate::explain::trace::Trace;
use crate::game::{Arrival, Command, Outcome, Refusal, Rocks, State};
use crate::referee::Earlier;

pub enum Reason {
    /// With the next rotation, if one is planned.
    Waits(Option<Postponed>),
    /// It takes back the rotation of this turn, which nobody has met.
    Undoes(usize),
    /// The rocks in view make it necessary.
    Needed { effect: Effect, omission: Omission, doom: Doom },
    /// It matters only if new rocks come.
    Guards { omission: Omission, witness: Witness },
    /// No difference was found that it makes.
    Idle { wins: bool },
}

pub struct Postponed {
    pub command: Command,
    pub turn: usize,
    /// Why its room may not be turned now.
    pub refusal: Option<Refusal>,
    /// What would come of playing it now, if that is worse.
    pub doom: Option<Doom>,
}

/// What a necessary room does. The rock that it saves Indy from is the culprit of the doom.
pub enum Effect {
    /// It sends Indy on. `is_blocked` if he has no other way, so that no rock is to blame.
    Route {
        is_blocked: bool,
    },
    Stops,
    /// It stops or frees another rock, and so the culprit is stopped further on.
    StopsByOthers,
    /// It sends this rock another way, and maybe into a second one.
    Steers(Rock, Option<Collision>),
}

/// What the line without the command leaves out.
#[derive(Clone, Copy)]
pub enum Omission {
    Command,
    /// Also the later rotation that takes it back, on this turn.
    Pair(usize),
    /// All that is planned for its room.
    Room,
    /// Also the first quarter of its half turn, played on this turn.
    HalfTurn(usize),
}

impl Reason {
    pub fn of(state: &State, decision: &Decision) -> Reason {
        let Decision { turn: now, ref plan, earlier, .. } = *decision;
        let Some(pos) = decision.command.room() else {
            return Reason::Waits(Postponed::of(state, plan, now));
        };
        if let Some(Earlier::Undone { turn }) = earlier {
            return Reason::Undoes(turn);
        }
        let (other_state, other_plan) = left_alone(state, plan, earlier.and_then(Earlier::begun));
        let omitted =
            Vec::from_iter((1..plan.len()).filter(|&turn| plan[turn] != other_plan[turn]));
        let [with, without] = [(state, plan), (&other_state, &other_plan)]
            .map(|(state, plan)| Trace::new(state, plan, &[]));
        let omission = match (earlier, &omitted[..]) {
            (Some(Earlier::Begun { turn, .. }), _) if other_state != *state => {
                Omission::HalfTurn(turn)
            }
            (_, []) => Omission::Command,
            (_, &[turn]) if with.room(pos, plan.len()) == without.room(pos, plan.len()) => {
                Omission::Pair(now + turn)
            }
            _ => Omission::Room,
        };

        let (Some(duty), Some(mut doom)) =
            (Duty::of(pos, &with, &without), Doom::of(&without, now))
        else {
            let entrance =
                if let Purpose::ClosesLane(pos) = decision.purpose { Some(pos) } else { None };
            return match Witness::find([(state, plan), (&other_state, &other_plan)], entrance, now)
            {
                Some(witness) => Reason::Guards { omission, witness },
                None => Reason::Idle { wins: with.outcome == Outcome::Won },
            };
        };
        let effect = match duty {
            Duty::Route => {
                let alone = |state: &State, plan| {
                    Doom::of(
                        &Trace::new(&State { rocks: Rocks::new(), ..state.clone() }, plan, &[]),
                        now,
                    )
                };
                let anyway = alone(&other_state, &other_plan)
                    .filter(|_| doom.culprit.is_some() && alone(state, plan).is_none());
                let is_blocked = anyway.is_some();
                doom = anyway.unwrap_or(doom);
                Effect::Route { is_blocked }
            }
            Duty::Stop { culprit } | Duty::Steer { culprit, .. } => {
                doom.culprit = Some(Rock::of(&without.rocks[culprit], now));
                match duty {
                    Duty::Steer { rock, .. } => Effect::Steers(
                        Rock::of(&with.rocks[rock], now),
                        Collision::of(&with, rock, now),
                    ),
                    _ if with.rocks[culprit].visit(pos).is_some() => Effect::Stops,
                    _ => Effect::StopsByOthers,
                }
            }
        };
        Reason::Needed { effect, omission, doom }
    }

    /// The rock that would spoil the line without the command.
    pub fn culprit(&self) -> Option<&Rock> {
        match self {
            Reason::Needed { doom, .. } | Reason::Guards { witness: Witness { doom, .. }, .. } => {
                doom.culprit.as_ref()
            }
            _ => None,
        }
    }

    pub fn collision(&self) -> Option<&Collision> {
        let Reason::Needed { effect: Effect::Steers(_, collision), .. } = self else { return None };
        collision.as_ref()
    }

    /// Each rock that it names, by where that is now or would appear.
    pub fn rocks(&self) -> Vec<Arrival> {
        let mut rocks = match self {
            Reason::Guards { witness, .. } => witness.rocks.clone(),
            Reason::Needed { effect: Effect::Steers(rock, _), .. } => vec![rock.start],
            _ => Vec::new(),
        };
        let victim = self.collision().map(|collision| &collision.victim);
        for rock in victim.into_iter().chain(self.culprit()) {
            if !rocks.contains(&rock.start) {
                rocks.push(rock.start);
            }
        }
        rocks
    }
}

impl Postponed {
    fn of(state: &State, plan: &[Command], now: usize) -> Option<Postponed> {
        let wait = plan.iter().position(|&command| command != Command::Wait)?;
        let mut sooner = Plan::from(plan);
        sooner.swap(0, wait);
        let [planned, doom] =
            [plan, &sooner].map(|plan| Doom::of(&Trace::new(state, plan, &[]), now));
        let doom = doom.filter(|doom| planned.is_none_or(|planned| doom.turn < planned.turn));
        Some(Postponed {
            command: plan[wait],
            turn: now + wait,
            refusal: state.refusal(plan[wait].room()?),
            doom,
        })
    }
}
