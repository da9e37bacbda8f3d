//! The JSON reports. Programs rely on these names, so keys are only ever added.

use super::prose::{lessons, reasons, summary};
use crate::bot::{Decision, Purpose};
use crate::explain::{Advice, Change, LastWinnable, Reason};
use crate::game::{Arrival, Mover, Pos, State};
use crate::lab::{Score, Tally, Timing};
use crate::referee::{Answer, Game, Turn};
use crate::replay::{Difference, Disagreement, Recording, Review};
use anyhow::Error;
use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};

/// `crusade play`. Each of the `levels` is a `level` or a `bad_file`.
pub fn play(levels: Vec<Value>, score: &Score, errors: usize) -> Value {
    let Score { won, lost, timing, losses, .. } = score;
    let totals = json!({ "won": won, "lost": lost, "errors": errors, "timing": timing });
    json!({ "levels": levels, "totals": joined(totals, losses) })
}

pub fn level(file: &str, game: &Game, advice: Option<&Advice>, warnings: &[String]) -> Value {
    let (won, timing) = (game.is_won(), Timing::of(game));
    let head = json!({ "file": file, "won": won, "timing": timing, "warnings": warnings });
    joined(head, any_game(game, advice))
}

pub fn bad_file(file: &str, error: &Error) -> Value {
    json!({ "file": file, "error": format!("{error:#}") })
}

/// `crusade replay`
pub fn replay(file: &str, review: &Review) -> Value {
    let recording @ Recording { game, .. } = &review.recording;
    let other = |difference: &Difference| difference.other.as_ref().map(Answer::to_string);
    let difference = |difference: &Difference| {
        json!({
            "turn": difference.turn,
            "recorded": difference.recorded.to_string(),
            "today": other(difference),
            // The comparison reads no clock.
            "cut_short_by_clock": false,
        })
    };
    let departure = review.departure().map(|first| {
        json!({ "turn": first.turn, "recorded": first.recorded.to_string(), "answer": other(&first) })
    });
    let fresh_play = match &review.fresh {
        Ok(fresh) => joined(
            outcome(fresh),
            json!({ "last_words": fresh.last_words(), "turns": turns(fresh) }),
        ),
        Err(error) => json!({ "error": format!("{error:#}") }),
    };
    let head = json!({
        "file": file,
        "episode": game.episode.number(),
        "bare_input": recording.is_bare,
        "cut": recording.is_cut,
        "inputs": game.turns.len(),
        "warnings": recording.warnings,
        "arrivals": game.level.arrivals.iter().map(arrival).collect_vec(),
        "rocks_known_to_turn": recording.last_input(),
    });
    let findings = json!({
        "ends_by_unsettled_rule": game.ends_by_unsettled_rule(),
        "agrees": recording.is_checked.then(|| recording.agrees_with_rules()),
        "disagreement": recording.disagreement.as_ref().map(disagreement),
        "differences": review.differences.as_ref().map(|all| all.iter().map(difference).collect_vec()),
        "fresh_player": review.fresh_player(),
        "fresh_play": fresh_play,
        "departure": departure,
    });
    joined(joined(head, any_game(game, review.advice.as_ref())), findings)
}

/// `crusade compare`. `commands` has `None` for our bot.
pub fn compare(tally: &Tally, commands: [Option<&str>; 2], errors: &[Value]) -> Value {
    let Tally { comparison, won_alone, played_differently } = tally;
    let bots = [0, 1].map(|bot| {
        let score = joined(json!({ "command": commands[bot] }), &comparison.scores[bot]);
        joined(score, json!({ "levels_won_alone": won_alone[bot] }))
    });
    json!({
        "levels": comparison.levels(),
        "played_differently": played_differently,
        "bots": bots,
        "verdict": comparison.verdict(),
        "p_value": comparison.p_value(),
        "errors": errors,
    })
}

/// One object with the keys of two.
fn joined(mut first: Value, second: impl Serialize) -> Value {
    if let (Some(keys), Value::Object(more)) = (first.as_object_mut(), json!(second)) {
        keys.extend(more);
    }
    first
}

fn any_game(game: &Game, advice: Option<&Advice>) -> Value {
    let chances = advice.map(|Advice { in_view, hindsight, .. }| {
        json!({ "in_view": last_winnable(in_view, game), "hindsight": last_winnable(hindsight, game) })
    });
    json!({
        "outcome": outcome(game),
        "last_words": game.last_words(),
        "site_words": game.site_words(),
        "last_winnable": chances,
        "turns": turns(game),
    })
}

fn outcome(game: &Game) -> Value {
    json!({
        "result": game.ending.result(),
        "cause": game.ending.cause(),
        "turn": game.last_turn,
        "room": game.ending.place().map(room),
        "summary": summary(game),
    })
}

fn turns(game: &Game) -> Vec<Value> {
    let turn = |(number, turn): (usize, &Turn)| {
        let change = turn.decision.as_ref().zip(Change::of(game, number));
        json!({
            "turn": number,
            "answer": turn.answer.as_ref().map(Answer::to_string),
            "stderr": turn.stderr,
            "purpose": turn.decision.as_ref().map(|decision| purpose(turn, decision)),
            "plan_change": change.map(|(decision, change)| reasons::news(&change, decision)),
            "safe": turn.decision.as_ref().map(Decision::is_safe),
        })
    };
    game.turns.iter().enumerate().map(turn).collect()
}

fn purpose(turn: &Turn, decision: &Decision) -> Value {
    let (kind, subject) = match decision.purpose {
        Purpose::Route => ("route", None),
        Purpose::StopsRock(pos) => ("stops_rock", Some(pos)),
        Purpose::SteersRock(pos) => ("steers_rock", Some(pos)),
        Purpose::ClosesLane(pos) => ("closes_lane", Some(pos)),
        Purpose::Precaution => ("precaution", None),
        Purpose::NothingToDo => ("nothing_to_do", None),
    };
    let reason = Reason::of(&turn.state, decision);
    let witness =
        if let Reason::Guards { witness, .. } = &reason { &witness.rocks[..] } else { &[] };
    json!({
        "kind": kind,
        "room": subject.map(room),
        "words": turn.status(),
        "reason": reasons::why(&reason),
        "culprit": reason.culprit().map(|rock| arrival(&rock.start)),
        "witness": witness.iter().map(arrival).collect_vec(),
        "collision": reason.collision().map(|collision| room(collision.pos)),
        "undoes": if let Reason::Undoes(turn) = reason { Some(turn) } else { None },
    })
}

fn last_winnable(found: &LastWinnable, game: &Game) -> Value {
    let chance = found.chance.as_ref();
    let status = match (found.is_certain, chance) {
        (false, _) => "unknown",
        (true, Some(_)) => "found",
        (true, None) => "never",
    };
    json!({
        "status": status,
        "turn": chance.map(|chance| chance.turn),
        "command": chance.map(|chance| chance.answer.to_string()),
        "recorded_command_was_sound": chance.map(|chance| chance.was_played),
        "due_by": chance.and_then(|chance| chance.lesson.deadline.as_ref()).map(|deadline| deadline.turn),
        "lesson": chance.map(|chance| lessons::sentences(chance, game.turns[chance.turn].command())),
    })
}

fn disagreement(Disagreement { turn, expected, seen, fits }: &Disagreement) -> Value {
    let input = |state: &State| {
        let rocks = state.rocks.iter().map(mover).collect_vec();
        json!({ "indy": mover(&state.indy), "rocks": rocks })
    };
    let expected =
        expected.as_ref().map_or_else(|over| json!({ "game_over": over.to_string() }), input);
    json!({ "turn": turn, "expected": expected, "seen": input(seen), "would_agree_if": fits })
}

fn room(Pos { x, y }: Pos) -> Value {
    json!({ "x": x, "y": y })
}

fn mover(mover: &Mover) -> Value {
    joined(room(mover.pos), json!({ "side": mover.side.name() }))
}

fn arrival(Arrival { turn, rock }: &Arrival) -> Value {
    joined(mover(rock), json!({ "turn": turn }))
}
