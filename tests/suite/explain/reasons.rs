//! Each reason that is printed, against the plain rules.

use crate::support::players::{ours, recipe, waits, with_flaw};
use crate::support::{Scratch, crusade, crusade_reading, page_data, rooms};
use crusade::bot::{Decision, Purpose, Verdict, solve};
use crusade::game::{Command, Loss, Mover, Outcome, Pos, Rules, Side, Spin, State};
use crusade::referee::Level;
use serde_json::json;
use std::collections::BTreeMap;

/// A plan that is played from a turn on, and then `WAIT` until the end.
struct Trial {
    first_turn: usize,
    /// Before each command, and after the last.
    states: Vec<State>,
    outcome: Outcome,
}

/// Which rocks are new on a turn.
type Arrivals<'a> = &'a dyn Fn(usize) -> Vec<Mover>;

fn trial(state: &State, first_turn: usize, plan: &[Command], arrivals: Arrivals) -> Trial {
    let mut states = vec![state.clone()];
    loop {
        let (mut next, played) = (states[states.len() - 1].clone(), states.len() - 1);
        let command = plan.get(played).copied().unwrap_or(Command::Wait);
        let outcome = next.play(command, &arrivals(first_turn + played + 1), Rules::default());
        states.push(next);
        if let Some(outcome) = outcome {
            return Trial { first_turn, states, outcome };
        }
    }
}

fn numbers(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect()
}

fn pos(numbers: &[usize]) -> Pos {
    Pos { x: numbers[0] as i16, y: numbers[1] as i16 }
}

impl Trial {
    /// Checks the clause's loss, room and turn, and that the rock which it names gets there.
    #[track_caller]
    fn assert_ends_as(&self, clause: &str, new_rock: Option<(Pos, usize)>) {
        let turn = self.first_turn + self.states.len() - 2;
        let (words, meeting) = match self.outcome {
            Outcome::Lost(Loss::HitWall(pos)) => (format!("Indy would hit a wall at {pos}"), None),
            Outcome::Lost(Loss::Stuck(pos)) => (format!("Indy would get stuck at {pos}"), None),
            Outcome::Lost(Loss::LeftGrid(pos)) => (format!("out of the grid from {pos}"), None),
            Outcome::Lost(Loss::Crushed(pos)) => {
                (format!("would hit Indy at {pos}"), Some((pos, turn + 1)))
            }
            Outcome::Lost(Loss::MetHeadOn(pos)) => (format!("head-on at {pos}"), Some((pos, turn))),
            Outcome::Lost(Loss::IllegalRotation(pos, _)) => (
                format!("would be in room {pos}"),
                Some((pos, turn)).filter(|_| !clause.contains("Indy")),
            ),
            Outcome::Won => panic!("it is won, and not so: {clause}"),
        };
        assert!(
            clause.contains(&format!("{words} on turn {turn}")),
            "{words} on turn {turn}: {clause}"
        );
        let Some((meeting, when)) = meeting else { return };
        let named = numbers(clause);
        let (start, since) = match clause.split(" at ").next().unwrap() {
            "the rock now" => (pos(&named), self.first_turn),
            "the rock that enters" => (pos(&named), named[2]),
            _ => new_rock.unwrap(),
        };
        let states = &self.states[since - self.first_turn..=when - self.first_turn];
        let gets_there = |&rock: &Mover| {
            let roll = |rock, pair: &[State]| {
                pair[0].heading(rock).filter(|next| pair[1].rocks.contains(next))
            };
            rock.pos == start
                && states.windows(2).try_fold(rock, roll).is_some_and(|rock| rock.pos == meeting)
        };
        assert!(states[0].rocks.iter().any(gets_there), "{clause}");
    }
}

fn with_first(command: Command, plan: &[Command]) -> Vec<Command> {
    [&[command], &plan[1..]].concat()
}

/// Returns the kind of the reason.
fn check_reason(state: &State, decision: &Decision, reason: &str) -> &'static str {
    let Decision { turn, plan, command, purpose, .. } = decision;
    let play = |state: &State, plan: &[Command]| trial(state, *turn, plan, &|_| Vec::new());
    if *command == Command::Wait {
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
            play(state, &sooner).assert_ends_as(clause, None);
        }
        return "later";
    }

    let without = with_first(Command::Wait, plan);
    let (played, skipped) = (play(state, plan), play(state, &without));
    let Some(clause) = reason.strip_prefix("Without it, ") else {
        let is_no_worse =
            played.outcome != Outcome::Won && skipped.states.len() >= played.states.len();
        assert!(
            if reason.contains("wins without") {
                skipped.outcome == Outcome::Won
            } else {
                is_no_worse
            },
            "{reason}"
        );
        assert_eq!(*purpose, Purpose::Precaution);
        return "precaution";
    };
    if let Some(danger) = clause.strip_prefix("if a new rock entered at ") {
        let (entrance, when) = (pos(&numbers(danger)), numbers(danger)[2]);
        let is_outer = [entrance.y == 0, entrance.x == 0, entrance.x == state.grid.width() - 1];
        let rocks = Side::ALL.into_iter().zip(is_outer).filter(|&(_, is_outer)| is_outer);
        let trials = rocks
            .map(|(side, _)| Mover { pos: entrance, side })
            .filter(|&rock| state.grid.next(rock).is_some())
            .map(|rock| {
                [plan, &without[..]].map(|plan| {
                    trial(state, *turn, plan, &|turn| {
                        Vec::from_iter((turn == when).then_some(rock))
                    })
                })
            });
        let is_hopeless = |trial: &Trial| {
            trial.states.len() - 1 == when - turn && trial.outcome != Outcome::Won
                || trial.states.len() - 1 > when - turn
                    && solve(&trial.states[when - turn], &[], 1_000_000) == Verdict::Impossible
        };
        let claims_hopeless = danger.contains("nothing could save him");
        let fits = |[with, without]: &[Trial; 2]| match claims_hopeless {
            true => is_hopeless(without) && !is_hopeless(with),
            false => with.outcome == Outcome::Won && without.outcome != Outcome::Won,
        };
        let [_, without] = trials.into_iter().find(fits).unwrap_or_else(|| panic!("{reason}"));
        without.assert_ends_as(danger.splitn(3, ", ").last().unwrap(), Some((entrance, when)));
        assert!(
            skipped.outcome == Outcome::Won
                && [Purpose::Precaution, Purpose::ClosesLane(entrance)].contains(purpose)
        );
        return if claims_hopeless { "hopeless new rock" } else { "new rock" };
    }

    let (clause, anyway) = clause.split_once(" Even with no rocks, ").unwrap_or((clause, ""));
    skipped.assert_ends_as(clause, None);
    let alone = State { rocks: Default::default(), ..state.clone() };
    let (alone, alone_skipped) = (play(&alone, plan), play(&alone, &without));
    if !anyway.is_empty() {
        alone_skipped.assert_ends_as(anyway, None);
    }
    let is_needed_by_indy = alone.outcome == Outcome::Won && alone_skipped.outcome != Outcome::Won;
    match purpose {
        Purpose::Route => "route",
        Purpose::StopsRock(_) | Purpose::SteersRock(_) if !is_needed_by_indy => "rock",
        _ => panic!("{decision}: {reason}"),
    }
}

#[test]
fn each_reason_is_what_happens_without_the_command_and_the_dots_are_the_plan() {
    let scratch = Scratch::new();
    let mut levels =
        Vec::from_iter((0..99).map(|number| recipe(None, None, 16).level(number).unwrap()));
    // No win exists here, so the bot plays for time.
    levels.push(rooms(&[[-3], [2], [2], [-2], [-3]]).build().unwrap());
    for (number, level) in levels.iter().enumerate() {
        scratch.write(&format!("d/{number:03}.txt"), level.to_string());
    }
    let no_clock = ["--first-turn-ms", "0", "--turn-ms", "0"];
    let args = ["play", &scratch.path("d"), "--json", "--html", &scratch.path("page")];
    let report = crusade(&[&args[..], &no_clock].concat()).json();
    let page = page_data(&scratch.read("page"));

    let mut kinds = BTreeMap::new();
    for (number, level) in levels.iter().enumerate() {
        let (game, mut route) = (ours(level).unwrap(), Vec::new());
        for (turn, played) in game.turns()[..=game.last_turn()].iter().enumerate() {
            let (state, decision) = (&played.state, played.decision.as_ref().unwrap());
            let reason = &report["levels"][number]["turns"][turn]["purpose"]["reason"];
            *kinds.entry(check_reason(state, decision, reason.as_str().unwrap())).or_insert(0) += 1;

            let shown = &page["levels"][number][0]["frames"][turn]["decision"];
            assert_eq!(&shown["reason"], reason);
            route = shown["route"].as_array().cloned().unwrap_or_else(|| route[1..].to_vec());
            let planned = trial(state, turn, &decision.plan, &|_| Vec::new()).states;
            let planned = planned[..=decision.plan.len()]
                .iter()
                .map(|state| json!([state.indy.pos.x, state.indy.pos.y]));
            assert!(planned.eq(route.iter().map(|figure| figure[0].clone())), "{level}");

            let news = shown["news"].as_str().unwrap_or_default();
            assert_eq!(news.is_empty(), turn == 0 || level.rocks_new_on(turn).is_empty());
            if let Some((_, clause)) = news.split_once("Under the old one, ") {
                let old = &game.turns()[turn - 1].decision.as_ref().unwrap().plan[1..];
                trial(state, turn, old, &|_| Vec::new()).assert_ends_as(clause, None);
                *kinds.entry("changed plan").or_insert(0) += 1;
            }
        }
    }
    assert_eq!(kinds.len(), 8, "{kinds:?}");
}

/// The plan that a sentence such as "... from turn 2 is: 1 3 LEFT on turn 4, and otherwise WAIT" gives.
fn winning_line(sentence: &str) -> (usize, Vec<Command>) {
    let (head, rotations) = sentence.split_once(": ").unwrap();
    let (first, mut plan) = (numbers(head)[0], vec![Command::Wait; 400]);
    for rotation in rotations.split(", ").filter(|part| !part.contains("WAIT")) {
        let spin = if rotation.contains("LEFT") { Spin::Left } else { Spin::Right };
        plan[numbers(rotation)[2] - first] = Command::Rotate(pos(&numbers(rotation)), spin);
    }
    (first, plan)
}

#[test]
fn the_printed_winning_line_wins_and_its_reason_holds() {
    let levels = (0..60).map(|number| recipe(None, None, 17).level(number).unwrap());
    let play = |(number, level): (usize, Level)| {
        if number % 3 == 0 { waits(&level) } else { with_flaw("any-bottom-exit")(&level) }
    };
    let mut reasons = 0;
    for game in levels.enumerate().map(|level| play(level).unwrap()).filter(|game| !game.is_won()) {
        let text = crusade_reading(&["replay", "-"], game.recording()).stdout;
        let (before, sentence) =
            text.split_once("The winning line from").unwrap_or_else(|| panic!("{text}"));
        let (turn, plan) = winning_line(sentence.lines().next().unwrap());
        let play = |plan: &[Command]| {
            trial(&game.turns()[turn].state, turn, plan, &|turn| {
                game.level().rocks_new_on(turn).to_vec()
            })
        };
        assert_eq!(play(&plan).outcome, Outcome::Won, "{text}");
        let (_, why) = before.rsplit_once("That command").unwrap();
        let why = why.lines().next().unwrap();
        let without = why.split_once("Without it, ").map(|(_, clause)| (Command::Wait, clause));
        let instead = || Some((game.turns()[turn].command()?, why.split_once("in its place, ")?.1));
        let (command, clause) = without.or_else(instead).unwrap_or_else(|| panic!("{text}"));
        play(&with_first(command, &plan)).assert_ends_as(clause, None);
        reasons += 1;
    }
    assert!(reasons > 20, "{reasons}");
}
