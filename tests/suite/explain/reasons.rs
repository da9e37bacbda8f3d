//! The reason for each of our bot's moves, as a cause, against the plain rules.

use super::trial::{Trial, numbers, pos, trial};
use crate::support::players::{ours, recipe};
use crate::support::{Scratch, crusade, page_data, rooms, sample_level};
use crate::walks::brute::{Best, Brute};
use crate::walks::families::crowded;
use crusade::bot::{Decision, Purpose, solve};
use crusade::game::{Arrival, Command, Mover, Outcome, Pos, Side, State};
use crusade::referee::{Game, Level};
use rayon::iter::{IntoParallelIterator, ParallelIterator};
use serde_json::{Value, json};
use std::collections::BTreeMap;

fn arrival(rock: &Value) -> Arrival {
    let [x, y, turn] = ["x", "y", "turn"].map(|key| rock[key].as_u64().unwrap() as usize);
    let side =
        Side::ALL[["TOP", "LEFT", "RIGHT"].iter().position(|side| rock["side"] == *side).unwrap()];
    Arrival { turn, rock: Mover { pos: pos(&[x, y]), side } }
}

/// By brute force where that fits, and else by the search, which is tested against it.
fn can_win(line: &Trial, turns: usize, now: usize, rocks: &[Arrival]) -> bool {
    if line.states.len() - 1 <= turns {
        return line.outcome == Outcome::Won;
    }
    let later = rocks.iter().filter(|rock| rock.turn > now + turns);
    let later = Vec::from_iter(
        later.map(|&Arrival { turn, rock }| Arrival { turn: turn - now - turns, rock }),
    );
    let state = &line.states[turns];
    if state.grid.positions().filter(|&pos| state.grid.is_rotatable(pos)).count() <= 4 {
        return Brute::default().best(state, &later) == Best::Wins;
    }
    solve(state, &later, 1_000_000).plan().is_some()
}

/// One turn of our bot, and what is said of it.
struct Said<'a> {
    game: &'a Game,
    state: &'a State,
    decision: &'a Decision,
    json: &'a Value,
    reason: &'a str,
}

impl Said<'_> {
    fn play(&self, state: &State, plan: &[Command], rocks: &[Arrival]) -> Trial {
        let due =
            |turn| rocks.iter().filter(|rock| rock.turn == turn).map(|rock| rock.rock).collect();
        trial(state, self.decision.turn, plan, &due)
    }

    /// Returns the kind of the reason.
    fn check(&self) -> &'static str {
        let Said { game, state, decision, json, reason } = *self;
        let Some(room) = decision.command.room() else { return self.check_wait() };
        if let Some(turn) = json["undoes"].as_u64() {
            let after = &self.play(state, &decision.plan, &[]).states[1];
            assert_eq!(after.grid.room(room), game.turns()[turn as usize].state.grid.room(room));
            assert!(!reason.contains("ithout") && decision.to_string().contains("takes back"));
            return "undoes";
        }
        let Some((omission, clause)) =
            reason.split_once(", ").filter(|_| reason.starts_with("With"))
        else {
            assert_eq!(decision.purpose, Purpose::Precaution, "{reason}");
            return if reason.contains("no shorter") { "plays for time" } else { "no witness" };
        };
        let (other_state, other_plan) = self.line_of(omission, room);
        let witness = Vec::from_iter(json["witness"].as_array().unwrap().iter().map(arrival));
        if !witness.is_empty() {
            return self.check_witness(&other_state, &other_plan, &witness, clause);
        }
        if let Some(clause) = clause.strip_prefix("even with no rocks, ") {
            let alone = State { rocks: Default::default(), ..other_state };
            self.play(&alone, &other_plan, &[]).assert_ends_as(clause, None);
            return "route, whatever the rocks do";
        }
        let without = self.play(&other_state, &other_plan, &[]);
        without.assert_ends_as(clause, None);
        if decision.purpose == Purpose::Route {
            return "route";
        }

        // With the named rock taken away, that loss is gone, unless a second rock shares in it.
        let culprit = arrival(&json["culprit"]).rock;
        assert!(clause.starts_with(&format!("the rock now at {}", culprit.pos)), "{reason}");
        let mut spared = other_state.clone();
        spared.rocks.retain(|rock| *rock != culprit);
        let spared = self.play(&spared, &other_plan, &[]);
        match decision.purpose {
            _ if (spared.outcome, spared.states.len())
                == (without.outcome, without.states.len()) =>
            {
                "two culprits"
            }
            Purpose::StopsRock(named) if named == culprit.pos => "stops",
            Purpose::SteersRock(_) if json["collision"].is_null() => "steers",
            Purpose::SteersRock(_) => self.check_collision(),
            _ => panic!("{decision}: {reason}"),
        }
    }

    /// The line that words such as "Without it" stand for.
    fn line_of(&self, omission: &str, room: Pos) -> (State, Vec<Command>) {
        let (mut state, mut plan) = (self.state.clone(), self.decision.plan.to_vec());
        plan[0] = Command::Wait;
        if omission.contains("its undoing") {
            plan[numbers(omission)[0] - self.decision.turn] = Command::Wait;
        } else if omission != "Without it" {
            plan.iter_mut()
                .filter(|later| later.room() == Some(room))
                .for_each(|later| *later = Command::Wait);
        }
        if omission.contains("half turn") {
            let began = &self.game.turns()[numbers(omission)[0]];
            assert_eq!(began.command().and_then(Command::room), Some(room));
            let mut rows = Vec::from_iter(state.grid.positions().map(|pos| {
                let grid = if pos == room { &began.state.grid } else { &state.grid };
                grid.room(pos).number() as i8 * if grid.is_locked(pos) { -1 } else { 1 }
            }));
            let rows = Vec::from_iter(rows.chunks_mut(state.grid.width() as usize));
            state.grid = rooms(&rows).exit(state.grid.exit().x).build().unwrap().opening().grid;
        }
        (state, plan)
    }

    fn check_witness(
        &self,
        state: &State,
        plan: &[Command],
        rocks: &[Arrival],
        clause: &str,
    ) -> &'static str {
        let (now, first) = (self.decision.turn, rocks[0]);
        assert_eq!(self.play(state, plan, &[]).outcome, Outcome::Won);
        let (with, without) =
            (self.play(self.state, &self.decision.plan, rocks), self.play(state, plan, rocks));
        let named = format!("at {} on turn {}", first.rock.pos, first.turn);
        let last = format!(" on turn {}, ", rocks[rocks.len() - 1].turn);
        let harm = clause
            .match_indices(&last)
            .map(|(at, _)| &clause[at + last.len()..])
            .find(|harm| harm.starts_with(char::is_alphabetic) && !harm.starts_with("at "));
        assert!(clause.contains(&named), "{clause}");
        without.assert_ends_as(harm.unwrap(), Some((first.rock.pos, first.turn)));
        let is_hopeless = clause.contains("nothing could save him");
        assert!(!is_hopeless || !can_win(&without, first.turn - now, now, rocks), "{clause}");
        if !clause.contains("there would still be a way") {
            assert_eq!(with.outcome, Outcome::Won, "{clause}");
            return "witness";
        }
        assert!(is_hopeless && can_win(&with, 1, now, rocks), "{clause}");
        "witness, and a change of plan"
    }

    fn check_collision(&self) -> &'static str {
        let place =
            pos(&["x", "y"].map(|key| self.json["collision"][key].as_u64().unwrap() as usize));
        let is_met = |state: &State| {
            let inside = Vec::from_iter(state.rocks.iter().filter(|rock| rock.pos == place));
            let trades = |rock: &Mover| {
                state.heading(*rock).is_some_and(|to| to.pos == place)
                    && inside
                        .iter()
                        .any(|&&other| state.heading(other).is_some_and(|to| to.pos == rock.pos))
            };
            inside.len() > 1 || state.rocks.iter().any(trades)
        };
        assert!(
            self.play(self.state, &self.decision.plan, &[]).states.iter().any(is_met),
            "{}",
            self.game.level()
        );
        "collision"
    }

    fn check_wait(&self) -> &'static str {
        let Said { state, decision: Decision { turn, plan, .. }, reason, .. } = *self;
        let next = plan.iter().position(|command| command.room().is_some());
        assert_eq!(next.is_none(), reason.contains("no more rotations"));
        let Some(wait) = next else { return "wait" };
        assert!(
            reason.contains(&format!("{}, is planned for turn {}.", plan[wait], turn + wait)),
            "{reason}"
        );
        assert_eq!(state.allows(plan[wait]), !reason.contains("cannot be turned yet"));
        if let Some((_, clause)) = reason.split_once("If it were played now, ") {
            let mut sooner = plan.to_vec();
            sooner.swap(0, wait);
            self.play(state, &sooner, &[]).assert_ends_as(clause, None);
        }
        "later"
    }

    /// Every change of the plan is told, and what is said of the old plan holds.
    fn check_news(&self, news: &str) {
        let Some(before) = self.decision.turn.checked_sub(1) else { return };
        let old =
            self.game.turns()[before].decision.as_ref().unwrap().plan.get(1..).unwrap_or_default();
        let rotations = |plan: &[Command]| {
            Vec::from_iter(
                plan.iter().copied().enumerate().filter(|(_, command)| command.room().is_some()),
            )
        };
        assert_eq!(
            news.contains("has changed"),
            rotations(old) != rotations(&self.decision.plan),
            "{news}"
        );
        assert_eq!(
            news.contains("appeared"),
            !self.game.level().rocks_new_on(before + 1).is_empty()
        );
        if let Some((_, clause)) = news
            .split_once("Under the old one, ")
            .filter(|(_, clause)| !clause.starts_with("with "))
        {
            self.play(self.state, old, &[]).assert_ends_as(clause, None);
        }
    }

    /// The page has the same reason, and boxes the rock that it names. The dots are the plan.
    fn check_page(&self, shown: &Value, route: &[Value]) {
        assert_eq!(shown["reason"], self.reason);
        if let Some(culprit) = self.json["culprit"].as_object() {
            let place = json!([culprit["x"], culprit["y"]]);
            assert!(shown["pointers"]["about"].as_array().unwrap().contains(&place));
            assert_eq!(shown["pointers"]["averted"][0][0], place);
        }
        let plan = &self.decision.plan;
        let planned = self.play(self.state, plan, &[]).states;
        let planned =
            planned[..=plan.len()].iter().map(|state| json!([state.indy.pos.x, state.indy.pos.y]));
        assert!(planned.eq(route.iter().map(|figure| figure[0].clone())));
    }
}

#[test]
fn each_reason_is_a_cause_and_the_page_marks_it() {
    let scratch = Scratch::new();
    let generated = (0..99).map(|number| recipe(None, None, 16).level(number).unwrap());
    // Of the small levels, only those have more to show in which some rotation is for a rock.
    let is_for_a_rock =
        |decision: &Decision| ![Purpose::Route, Purpose::NothingToDo].contains(&decision.purpose);
    let is_telling = |level: &Level| {
        ours(level).unwrap().turns().iter().flat_map(|turn| &turn.decision).any(is_for_a_rock)
    };
    let small: Vec<Level> = (0..12_000).into_par_iter().map(crowded).filter(is_telling).collect();
    let levels = Vec::from_iter(
        generated.chain(small).chain([sample_level("make-rocks-destroy-each-other.txt")]),
    );
    for (number, level) in levels.iter().enumerate() {
        let folder = if number < 99 { "d/a" } else { "d/b" };
        scratch.write(&format!("{folder}/{number:04}.txt"), level.to_string());
    }
    let play = |args: &[&str]| {
        crusade(&[&["play", "--first-turn-ms", "0", "--turn-ms", "0"], args].concat())
    };
    let report = play(&[&scratch.path("d"), "--json"]).json();
    play(&[&scratch.path("d/a"), "--html", &scratch.path("page")]);
    let page = page_data(&scratch.read("page"));

    let (mut kinds, mut rotations, mut unnamed) = (BTreeMap::new(), 0, 0);
    for (number, level) in levels.iter().enumerate() {
        let (game, mut route) = (&ours(level).unwrap(), Vec::new());
        for (turn, played) in game.turns()[..=game.last_turn()].iter().enumerate() {
            let reported = &report["levels"][number]["turns"][turn];
            let (json, decision) = (&reported["purpose"], played.decision.as_ref().unwrap());
            let said = Said {
                game,
                state: &played.state,
                decision,
                json,
                reason: json["reason"].as_str().unwrap(),
            };
            let kind = said.check();
            *kinds.entry(kind).or_insert(0) += 1;
            said.check_news(reported["plan_change"].as_str().unwrap_or_default());
            if number < 99 {
                rotations += usize::from(decision.command != Command::Wait);
                unnamed += usize::from(kind == "no witness");
                let shown = &page["levels"][number][0]["frames"][turn]["decision"];
                route = shown["route"].as_array().cloned().unwrap_or_else(|| route[1..].to_vec());
                said.check_page(shown, &route);
            }
        }
    }
    let shared = kinds.remove("two culprits").unwrap_or(0);
    assert!(kinds.len() == 12 && shared < kinds["stops"] / 10, "{kinds:?}");
    assert!(100 * unnamed < rotations, "{unnamed} of {rotations}");
}
