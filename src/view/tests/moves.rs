//! What is said of our bot's moves.

use super::Kinds;
use super::reader::{Cast, command, number, parts, room, sentences};
use super::run::Run;
use crate::explain::{Account, Claim, Position, planned};
use crate::game::{Command, Spin};
use crate::referee::Game;
use crate::view::prose::sentence;

pub const KINDS: [&str; 15] = [
    "does",
    "turns a room",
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
        let plan = &game.turns[now].decision.as_ref().unwrap().plan;
        let later = (1..plan.len()).filter(|&at| plan[at] != Command::Wait).take(2);
        let later: Vec<Claim> = later.map(|at| planned(position, plan, now + at)).collect();
        for claim in [&commentary.reason].into_iter().chain(&commentary.news).chain(&later) {
            let words = sentence(claim).to_string();
            let checked = Turn { game, now, plan }
                .check(&Vec::from_iter(sentences(&words)), &Cast::of(level));
            kinds.extend(checked.unwrap_or_else(|| panic!("false on turn {now}: {words}")));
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

struct Turn<'a> {
    game: &'a Game,
    now: usize,
    plan: &'a [Command],
}

impl Turn<'_> {
    fn run(&self, plan: &[Command], cast: &Cast) -> Run {
        Run::before(self.game, self.now).finished(plan, &cast.unseen())
    }

    fn old_plan(&self) -> &[Command] {
        &self.game.turns[self.now - 1].decision.as_ref().unwrap().plan[1..]
    }

    /// The plan with a `WAIT` on these turns.
    fn without(&self, turns: impl IntoIterator<Item = usize>) -> Vec<Command> {
        let mut plan = self.plan.to_vec();
        turns.into_iter().for_each(|turn| plan[turn - self.now] = Command::Wait);
        plan
    }

    /// The kinds of these sentences, if they are true.
    fn check<'a>(&self, said: &[&'a str], cast: &Cast<'a>) -> Option<Kinds> {
        let (&Turn { game, now, plan }, first) = (self, said[0]);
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
        } else if first == "The plan has no more rotations" {
            only(next.is_none(), "no more rotations")
        } else if let Some([rotation, turn]) = parts("The next rotation is _, on turn _", first) {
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
                .finished(&game.turns[now - 1].decision.as_ref()?.plan, &[])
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
        let (back, fate) = match parts("Without it and the rotation back on turn _, _", rest) {
            Some([turn, fate]) => (Some(number(turn)), fate),
            None => (None, rest.strip_prefix("Without it, ")?),
        };
        let without = self.without([self.now].into_iter().chain(back));
        let (worse, rocks) = (self.run(&without, cast), cast.unseen());
        let kind = if said[0].contains("leaves a way to win") {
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

    /// Checks a clause such as "1 2 LEFT stops rock A", of the plan's command on this turn.
    fn does(&self, clause: &str, turn: usize, cast: &Cast) -> Option<&'static str> {
        let played @ Command::Rotate(pos, spin) = self.plan[turn - self.now] else { return None };
        let does = clause.strip_prefix(&format!("{played} "))?;
        if does.starts_with("turns") {
            let way = if spin == Spin::Left { "anticlockwise" } else { "clockwise" };
            return (does == format!("turns {pos} {way}")).then_some("turns a room");
        }
        let (half, effect) = does.split_once(" a half turn that ").unwrap_or(("", does));
        let calm =
            || Run::before(self.game, self.now).keeping_rocks(|_| false).finished(self.plan, &[]);
        let due = match effect.strip_suffix(", if he lives to get there") {
            Some(effect) => cast.effect(effect, &calm(), pos, turn)?,
            None => cast.effect(effect, &self.run(self.plan, cast), pos, turn)?,
        };
        let later = (turn + 1..=due).filter_map(|turn| self.plan.get(turn - self.now).copied());
        let later = Vec::from_iter(later.filter(|it| it.room() == Some(pos)));
        let mut past = self.game.turns[..self.now].iter().rev().flat_map(|turn| turn.command());
        match half {
            "begins" => (later == [played]).then_some("begins a half turn"),
            "ends" => (later.is_empty() && past.find(|it| it.room() == Some(pos)) == Some(played))
                .then_some("ends a half turn"),
            _ => later.is_empty().then_some("does"),
        }
    }
}
