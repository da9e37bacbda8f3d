//! What is said of our bot's moves.

use super::Kinds;
use super::reader::{Cast, command, number, parts, room, sentences};
use super::run::Run;
use crate::explain::{Account, Claim, Position, planned};
use crate::game::{Arrival, Command, Spin};
use crate::referee::Game;
use crate::view::prose::sentence;

pub const KINDS: [&str; 18] = [
    "does",
    "turns a room",
    "serves both",
    "spares Indy",
    "precaution",
    "begins a half turn",
    "ends a half turn",
    "needed",
    "needed against an imagined rock",
    "needed with its undoing",
    "leaves a way to win",
    "no more rotations",
    "waits",
    "waits for a reason",
    "planned",
    "appeared",
    "old plan loses",
    "rescued",
];

pub fn check(account @ Account { game, level, .. }: &Account) -> Kinds {
    let mut kinds = Vec::new();
    for position in &Position::all(game)[..game.played_turns().len()] {
        let now = position.turn;
        let Some(commentary) = account.commentary(now) else { continue };
        let plan = &game.turns[now].our_move.as_ref().unwrap().plan;
        let later = (1..plan.len()).filter(|&at| plan[at] != Command::Wait).take(2);
        let later: Vec<Claim> = later.map(|at| planned(position, plan, now + at)).collect();
        for claim in [&commentary.reason].into_iter().chain(&commentary.news).chain(&later) {
            let words = sentence(claim).to_string();
            let checked = Turn { game, now, plan, later: &[] }
                .check(&Vec::from_iter(sentences(&words)), &Cast::of(level));
            kinds.extend(checked.unwrap_or_else(|| panic!("false on turn {now}: {words}")));
        }
        let reason = sentence(&commentary.reason).to_string();
        if let Some((start, _)) = reason.split_once(" ends a half turn") {
            let begins = format!("{} begins a half turn", plan[0]);
            let mut earlier = (0..now).flat_map(|turn| account.commentary(turn));
            assert!(
                earlier.any(|it| sentence(&it.reason).to_string().contains(&begins)),
                "{start}"
            );
        }
        if let Some((earlier, pos)) =
            commentary.takes_back.zip(plan.first().and_then(|it| it.room()))
        {
            assert_eq!(game.turns[earlier].command().and_then(Command::room), Some(pos));
            let after = Run::before(game, now).then(&plan[..1], &[]);
            assert_eq!(after.state().grid.room(pos), game.turns[earlier].state.grid.room(pos));
        }
    }
    kinds
}

/// A plan from this turn of the game on.
pub struct Turn<'a> {
    pub game: &'a Game,
    pub now: usize,
    pub plan: &'a [Command],
    /// The real rocks that it reckons with.
    pub later: &'a [Arrival],
}

impl Turn<'_> {
    pub fn run(&self, plan: &[Command], cast: &Cast) -> Run {
        Run::before(self.game, self.now).finished(plan, &[self.later, &cast.unseen()].concat())
    }

    fn old_plan(&self) -> &[Command] {
        &self.game.turns[self.now - 1].our_move.as_ref().unwrap().plan[1..]
    }

    /// The plan with a `WAIT` on these turns.
    pub fn without(&self, turns: impl IntoIterator<Item = usize>) -> Vec<Command> {
        let mut plan = self.plan.to_vec();
        turns.into_iter().for_each(|turn| plan[turn - self.now] = Command::Wait);
        plan
    }

    /// The kinds of these sentences, if they are true.
    fn check<'a>(&self, said: &[&'a str], cast: &Cast<'a>) -> Option<Kinds> {
        let (&Turn { game, now, plan, .. }, first) = (self, said[0]);
        let only = |holds: bool, kind| holds.then(|| vec![kind]);
        let next = (now..).zip(plan.iter().copied()).find(|&(_, it)| it != Command::Wait);
        if let Some(rocks) = first.strip_prefix("Suppose a rock ") {
            let rocks = rocks.split(" and a rock ").flat_map(|it| it.split(", a rock "));
            let casts = rocks.fold(vec![cast.clone()], |casts, it| {
                casts.iter().flat_map(|cast| cast.supposing(it)).collect()
            });
            let is_to_come = |cast: &&Cast| cast.unseen().iter().all(|rock| rock.turn > now);
            let kinds =
                casts.iter().filter(is_to_come).find_map(|cast| self.check(&said[1..], cast))?;
            Some([kinds, vec!["needed against an imagined rock"]].concat())
        } else if first == "This turn's plan has no more rotations" {
            only(next.is_none(), "no more rotations")
        } else if let Some([rotation, turn]) =
            parts("In this turn's plan, the next rotation is _, on turn _", first)
        {
            next.filter(|&next| next == (number(turn), command(rotation)))?;
            let Some(why) = said.get(1) else { return only(true, "waits") };
            let mut sooner = self.without([number(turn)]);
            sooner[0] = command(rotation);
            only(
                cast.fate(why.strip_prefix("If it came now, ")?, &self.run(&sooner, cast)),
                "waits for a reason",
            )
        } else if let Some([turn, does]) = parts("On turn _, _", first) {
            self.does(does, number(turn), cast).map(|_| vec!["planned"])
        } else if let Some([rocks]) = parts("Rock _ appeared on this turn", first) {
            let rocks = Vec::from_iter(
                rocks
                    .split(" and rock ")
                    .flat_map(|it| it.split(", rock "))
                    .map(|it| cast.rock(it)),
            );
            only(
                rocks.iter().all(|it| it.turn == now)
                    && rocks.len() == game.level.rocks_new_on(now).len(),
                "appeared",
            )
        } else if let Some(rest) = first.strip_prefix("Under the old plan ") {
            let (fate, result) = rest.rsplit_once(", ")?;
            let had_won = Run::before(game, now - 1)
                .finished(&game.turns[now - 1].our_move.as_ref()?.plan, &[])
                .is_won();
            let has_win = self.run(plan, cast).is_won() == (result == "so the plan changes");
            only(
                had_won && has_win && cast.fate(fate, &self.run(self.old_plan(), cast)),
                "old plan loses",
            )
        } else if let Some([rock, other, at, result]) =
            parts("In the new plan rock _ runs into rock _ at _, so _", first)
        {
            let (rock, run) = (cast.rock(rock), self.run(plan, cast));
            let without = |plan| {
                Run::before(game, now)
                    .keeping_rocks(|it| it != rock.rock)
                    .finished(plan, &[])
                    .is_won()
            };
            let dropped = result.strip_suffix(" is dropped").map(command);
            let is_the_cause = rock.turn == now
                && !without(plan)
                && dropped.is_none_or(|it| {
                    without(self.old_plan()) && self.old_plan().contains(&it) && !plan.contains(&it)
                });
            only(
                run.is_won() && run.collides(rock, cast.rock(other), room(at)) && is_the_cause,
                "rescued",
            )
        } else {
            self.rotates(said, cast)
        }
    }

    fn rotates(&self, said: &[&str], cast: &Cast) -> Option<Kinds> {
        let Some(rest) = said.get(1) else {
            return self.does(said[0], self.now, cast).map(|kind| vec![kind]);
        };
        if *rest == "It was chosen against rocks that may yet come" {
            let kind = self.does(said[0], self.now, cast)?;
            return self.is_precaution(cast).then(|| vec![kind, "precaution"]);
        }
        let (back, fate) = read_without(rest.strip_prefix("Without it")?)?;
        let without = self.without([self.now].into_iter().chain(back));
        let (worse, rocks) = (self.run(&without, cast), cast.unseen());
        let kind = if said[0].contains("leaves a way to win") {
            assert!(said[0].starts_with("The plan would then change"));
            assert!(!self.run(self.plan, cast).is_won());
            let start = Run::before(self.game, self.now);
            let too_late = start
                .clone()
                .then(&without[..(rocks[0].turn - self.now).min(without.len())], &rocks);
            let holds = start.then(&self.plan[..1], &rocks).win(&rocks).is_some()
                && too_late.win(&rocks).is_none();
            holds.then_some("leaves a way to win")?
        } else {
            self.does(said[0], self.now, cast)
                .filter(|_| self.run(self.plan, cast).life() > worse.life())?
        };
        let needed = if back.is_some() { "needed with its undoing" } else { "needed" };
        cast.fate(fate, &worse).then(|| vec![kind, needed])
    }

    /// Whether the rocks in view do not call for this turn's rotation, alone or with the room's next.
    fn is_precaution(&self, cast: &Cast) -> bool {
        let mut turns =
            (self.now..).zip(self.plan).filter(|(_, it)| it.room() == self.plan[0].room());
        let next = turns.nth(1).map(|(turn, _)| turn);
        let wins_without = |next: Option<usize>| {
            self.run(&self.without([self.now].into_iter().chain(next)), cast).is_won()
        };
        self.run(self.plan, cast).is_won() && (wins_without(None) || wins_without(next))
    }

    /// Checks a clause such as "1 2 LEFT stops rock A", of the plan's command on this turn.
    pub fn does(&self, clause: &str, turn: usize, cast: &Cast) -> Option<&'static str> {
        let played @ Command::Rotate(pos, spin) = self.plan[turn - self.now] else { return None };
        let does = clause.strip_prefix(&format!("{played} "))?;
        if does.starts_with("turns") {
            let way = if spin == Spin::Left { "anticlockwise" } else { "clockwise" };
            return (does == format!("turns {pos} {way}")).then_some("turns a room");
        }
        let (half, effects) = does.split_once(" a half turn that ").unwrap_or(("", does));
        let calm =
            || Run::before(self.game, self.now).keeping_rocks(|_| false).finished(self.plan, &[]);
        let (effects, run) = match effects.strip_suffix(", if he lives to get there") {
            Some(effects) => (effects, calm()),
            None => (effects, self.run(self.plan, cast)),
        };
        let past = self.game.turns[..self.now].iter().flat_map(|turn| turn.command());
        let mut past = past.chain(self.plan[..turn - self.now].iter().copied());
        let before = past.rfind(|it| it.room() == Some(pos));
        let kind = |effect| {
            let due = cast.effect(effect, &run, pos, turn)?;
            let later = (turn + 1..=due).filter_map(|turn| self.plan.get(turn - self.now).copied());
            let later = Vec::from_iter(later.filter(|it| it.room() == Some(pos)));
            match half {
                "begins" => (later == [played]).then_some("begins a half turn"),
                "ends" => {
                    (later.is_empty() && before == Some(played)).then_some("ends a half turn")
                }
                _ => later.is_empty().then_some("does"),
            }
        };
        match effects.split_once(" and ") {
            Some((first, second)) => {
                let both = if second == "lets Indy pass" { "spares Indy" } else { "serves both" };
                kind(first).and(kind(second)).and(Some(both))
            }
            None => kind(effects),
        }
    }
}

/// Reads what follows "without it": the turn of a rotation back that goes too, and the plan's fate.
pub fn read_without(words: &str) -> Option<(Option<usize>, &str)> {
    match parts(" and the rotation back on turn _, _", words) {
        Some([turn, fate]) => Some((Some(number(turn)), fate)),
        None => Some((None, words.strip_prefix(", ")?)),
    }
}
