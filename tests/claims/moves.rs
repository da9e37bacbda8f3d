//! What is said of our bot's moves.

use super::Kinds;
use super::run::{Run, arrivals};
use crate::bot::status::Outlook;
use crate::bot::{Decision, Purpose};
use crate::explain::{Claim, Commentary, Effect, HalfTurn, Position};
use crate::game::Command;
use crate::referee::{Game, Level};

pub const KINDS: [&str; 23] = [
    "needed for Indy",
    "needed to stop a rock",
    "needed to steer a rock",
    "needed for a collision",
    "needed against an imagined rock",
    "begins a half turn",
    "ends a half turn",
    "needed with its undoing",
    "keeps a win",
    "needless",
    "no more rotations",
    "waits",
    "waits for a reason",
    "planned",
    "planned precaution",
    "appeared",
    "old plan loses",
    "old plan loses to an imagined rock",
    "rescued",
    "rescued from no win",
    "gives the turn",
    "drops",
    "changed, with no cause found",
];

pub fn check(game: &Game, _: &Level) -> Kinds {
    let mut kinds = Vec::new();
    for position in &Position::all(game)[..game.played_turns().len()] {
        let Some(commentary) = Commentary::of(game, position) else { continue };
        let turn = Turn { game, now: position.turn, decision: commentary.decision };
        let later = rotations(&turn.decision.plan).into_iter().filter(|&(at, _)| at > 0).take(2);
        let planned = Vec::from_iter(later.map(|(at, _)| commentary.planned(turn.now + at)));
        for claim in commentary.claims.iter().chain(&planned) {
            kinds.extend(turn.check(claim));
        }
        if let Some((earlier, pos)) = commentary.takes_back.zip(turn.decision.command.room()) {
            assert_eq!(game.turns[earlier].command().and_then(Command::room), Some(pos));
            let after = turn.start().then(&[turn.decision.command], &[]);
            assert_eq!(after.state().grid.room(pos), game.turns[earlier].state.grid.room(pos));
        }
        let is_told = commentary.news().iter().any(|claim| !matches!(claim, Claim::Appeared(_)));
        assert!(
            is_told
                || turn.now == 0
                || rotations(turn.old_plan()) == rotations(&turn.decision.plan)
        );
    }
    kinds
}

fn rotations(plan: &[Command]) -> Vec<(usize, Command)> {
    plan.iter().copied().enumerate().filter(|&(_, command)| command != Command::Wait).collect()
}

struct Turn<'a> {
    game: &'a Game,
    now: usize,
    decision: &'a Decision,
}

impl Turn<'_> {
    fn start(&self) -> Run {
        Run::before(self.game, self.now)
    }

    fn old_plan(&self) -> &[Command] {
        self.game.turns[self.now - 1].decision.as_ref().unwrap().plan.get(1..).unwrap_or_default()
    }

    /// The plan with a `WAIT` on these turns.
    fn without(&self, turns: impl IntoIterator<Item = usize>) -> Vec<Command> {
        let mut plan = self.decision.plan.to_vec();
        turns.into_iter().for_each(|turn| plan[turn - self.now] = Command::Wait);
        plan
    }

    /// The turn of the next rotation in the same room, if that takes back the one of `turn`.
    fn undoing(&self, turn: usize) -> Option<usize> {
        let (plan, at) = (&self.decision.plan, turn - self.now);
        let next = (at + 1..plan.len()).find(|&next| plan[next].room() == plan[at].room())?;
        let (before, mut after) =
            (&self.game.turns[self.now].state.grid, self.start().state().grid.clone());
        [plan[at], plan[next]].into_iter().for_each(|command| after.apply(command));
        (after == *before).then_some(self.now + next)
    }

    fn check(&self, claim: &Claim) -> Kinds {
        let Turn { game, now, decision: Decision { plan, purpose, outlook, .. } } = *self;
        let planned = self.start().finished(plan, &[]);
        let kind = match claim {
            Claim::Needed { command, half, unseen, replans: false, effect, taken_back, fate } => {
                let (rocks, pos) = (arrivals(unseen), command.room().unwrap());
                let without = self.without([now].into_iter().chain(*taken_back));
                let [with, without] =
                    [plan, &without[..]].map(|it| self.start().finished(it, &rocks));
                let visit = with.shows(*effect, pos, now).unwrap_or_else(|| panic!("{claim:?}"));
                without.assert_has(fate);
                assert!(*command == plan[0] && with.life() > without.life());
                assert!(taken_back.is_none() || *taken_back == self.undoing(now));
                assert!(unseen.iter().all(|rock| rock.is_imagined() && rock.arrival.turn > now));
                let room_of = |rock| planned.place(rock, now).unwrap().pos;
                let kind = match (*effect, *purpose) {
                    (_, Purpose::ClosesLane(_) | Purpose::Precaution) if !unseen.is_empty() => {
                        "needed against an imagined rock"
                    }
                    (Effect::SendsIndy(_), Purpose::Route) => "needed for Indy",
                    (Effect::Stops(it), Purpose::StopsRock(at)) if room_of(it) == at => {
                        "needed to stop a rock"
                    }
                    (Effect::Sends(it, _), Purpose::SteersRock(at)) if room_of(it) == at => {
                        "needed to steer a rock"
                    }
                    (Effect::Collides(it, ..), Purpose::SteersRock(at)) if room_of(it) == at => {
                        "needed for a collision"
                    }
                    _ => panic!("{purpose:?} is not {claim:?}"),
                };
                let half = half.map(|half| match half {
                    HalfTurn::Begins => {
                        assert!(plan[1..=visit - now].contains(command), "{claim:?} on turn {now}");
                        "begins a half turn"
                    }
                    HalfTurn::Ends => {
                        let mut past =
                            game.turns[..now].iter().rev().flat_map(|turn| turn.command());
                        assert_eq!(past.find(|it| it.room() == Some(pos)), Some(*command));
                        "ends a half turn"
                    }
                });
                return [kind]
                    .into_iter()
                    .chain(half)
                    .chain(taken_back.map(|_| "needed with its undoing"))
                    .collect();
            }
            Claim::Needed { command, unseen, fate, .. } => {
                let (rocks, without) =
                    (arrivals(unseen), self.without([now].into_iter().chain(self.undoing(now))));
                assert!(self.start().then(&[*command], &rocks).win(&rocks).is_some());
                self.start().finished(&without, &rocks).assert_has(fate);
                assert!(
                    self.start()
                        .then(&without[..rocks[0].turn - now], &rocks)
                        .win(&rocks)
                        .is_none()
                );
                "keeps a win"
            }
            Claim::Needless { taken_back, .. } => {
                assert_eq!(*taken_back, self.undoing(now));
                let without = self.without([now].into_iter().chain(*taken_back));
                assert!(
                    self.start().finished(&without, &[]).life() >= planned.life(),
                    "turn {now}"
                );
                "needless"
            }
            Claim::Waits { next, if_now } => {
                assert_eq!(
                    *next,
                    rotations(plan).first().map(|&(at, command)| (command, now + at))
                );
                let Some(((command, turn), fate)) = next.zip(if_now.as_ref()) else {
                    return vec![if next.is_some() { "waits" } else { "no more rotations" }];
                };
                let mut sooner = self.without([turn]);
                sooner[0] = command;
                self.start().finished(&sooner, &[]).assert_has(fate);
                "waits for a reason"
            }
            Claim::Planned { turn, command, effect } => {
                let without = self.without([*turn].into_iter().chain(self.undoing(*turn)));
                let matters = self.start().finished(&without, &[]).life() < planned.life();
                assert!(plan[turn - now] == *command && matters == effect.is_some());
                let shows =
                    |effect| planned.shows(effect, command.room().unwrap(), *turn).is_some();
                assert!(effect.is_none_or(shows), "{claim:?} on turn {now}");
                if matters { "planned" } else { "planned precaution" }
            }
            Claim::Appeared(rocks) => {
                assert!(rocks.iter().all(|rock| rock.arrival.turn == now));
                assert_eq!(rocks.len(), game.level.rocks_new_on(now).len());
                "appeared"
            }
            Claim::OldPlanLoses { unseen, fate, has_win } => {
                let rocks = arrivals(unseen);
                self.start().finished(self.old_plan(), &rocks).assert_has(fate);
                assert_eq!(*has_win, planned.is_won());
                assert_eq!(*has_win, matches!(outlook, Outlook::Safe { .. } | Outlook::Win(_)));
                assert!(
                    unseen.is_empty()
                        || self.start().then(&plan[..1], &rocks).win(&rocks).is_some()
                );
                if unseen.is_empty() {
                    "old plan loses"
                } else {
                    "old plan loses to an imagined rock"
                }
            }
            Claim::Rescued { rock, other, at, dropped } => {
                assert!(
                    rock.arrival.turn == now
                        && planned.is_won()
                        && planned.collides(*rock, *other, *at)
                );
                let without = self.start().keeping_rocks(|it| it != rock.arrival.rock);
                assert!(!without.clone().finished(plan, &[]).is_won());
                assert_eq!(without.finished(self.old_plan(), &[]).is_won(), dropped.is_some());
                assert!(
                    dropped.is_none_or(|it| self.old_plan().contains(&it) && !plan.contains(&it))
                );
                if dropped.is_some() { "rescued" } else { "rescued from no win" }
            }
            Claim::GivesTurnTo(command) => {
                assert!(plan[0] == *command && self.old_plan().first() != Some(command));
                "gives the turn"
            }
            Claim::Drops(command) => {
                let times = |plan: &[Command]| plan.iter().filter(|it| *it == command).count();
                assert!(planned.is_won() && times(plan) < times(self.old_plan()));
                "drops"
            }
            Claim::ChangedUnexplained => {
                let had_win = Run::before(game, now - 1)
                    .finished(&game.turns[now - 1].decision.as_ref().unwrap().plan, &[])
                    .is_won();
                assert!(
                    rotations(plan) != rotations(self.old_plan()) || had_win != planned.is_won()
                );
                "changed, with no cause found"
            }
            _ => panic!("this is no claim of a move: {claim:?}"),
        };
        vec![kind]
    }
}
