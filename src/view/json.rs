//! The JSON reports. Programs rely on these names, so keys are only ever added.

use super::prose::{Account, headline, post_mortem, sentence, sentences};
use crate::bot::{Decision, Purpose};
use crate::explain::{
    Advice, Claim, Commentary, Diagnostic, Effect, LastWinnable, Position, Rock, Scope, Technique,
    rock_at_the_end,
};
use crate::game::{Mover, Pos, State};
use crate::lab::{Score, Tally, Timing};
use crate::referee::{Answer, Game, Turn};
use crate::replay::{Difference, Disagreement, Recording, Review};
use anyhow::Error;
use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// The `totals` of `crusade play`. Each of its `levels` is a `level` or a `bad_file`.
pub fn totals(score: &Score, techniques: &BTreeMap<Technique, usize>, errors: usize) -> Value {
    let Score { won, lost, timing, losses, .. } = score;
    let totals = json!({ "won": won, "lost": lost, "errors": errors, "timing": timing });
    joined(joined(totals, losses), json!({ "losses_by_technique": techniques }))
}

pub fn level(file: &str, account: &Account, warnings: &[String]) -> Value {
    let (won, timing) = (account.game.is_won(), Timing::of(account.game));
    let head = json!({ "file": file, "won": won, "timing": timing, "warnings": warnings });
    joined(head, any_game(account))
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
        "arrivals": Rock::appearing(&game.level, 0, usize::MAX).into_iter().map(arrival).collect_vec(),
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
    joined(joined(head, any_game(&post_mortem::recorded(review))), findings)
}

/// `crusade compare`. `commands` has `None` for our bot.
pub fn compare(tally: &Tally, commands: [Option<&str>; 2], errors: &[Value]) -> Value {
    let Tally { comparison, won_alone, played_differently, techniques } = tally;
    let bots = [0, 1].map(|bot| {
        let score = joined(json!({ "command": commands[bot] }), &comparison.scores[bot]);
        joined(
            score,
            json!({ "levels_won_alone": won_alone[bot], "losses_by_technique": techniques[bot] }),
        )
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

fn any_game(account @ Account { game, level, diagnostic, .. }: &Account) -> Value {
    let chances = diagnostic.as_ref().and_then(|diagnostic| {
        let Advice { in_view, hindsight, .. } = Advice::of(game, level)?;
        let [in_view, hindsight] = [in_view, hindsight].map(|it| last_winnable(&it, diagnostic));
        Some(json!({ "in_view": in_view, "hindsight": hindsight }))
    });
    json!({
        "outcome": outcome(game),
        "last_words": game.last_words(),
        "site_words": game.site_words(),
        "diagnostic": diagnostic.as_ref().map(|it| self::diagnostic(it, account)),
        "last_winnable": chances,
        "turns": turns(game),
    })
}

fn diagnostic(
    Diagnostic { technique, board, win, cause }: &Diagnostic,
    account: &Account,
) -> Value {
    let win = win.as_ref().map(|win| {
        let rocks = match win.scope {
            Scope::NoRocks => json!("none"),
            Scope::Until(turn) => json!(turn),
            Scope::AllRocks => json!("all"),
        };
        let commands = win.plan.iter().map(ToString::to_string).collect_vec();
        json!({ "turn": win.start.turn, "commands": commands, "rocks": rocks })
    });
    json!({
        "technique": technique,
        "turn": board.as_ref().map_or(account.game.last_turn, |board| board.turn),
        "cause": sentences(cause),
        "help": technique.help(),
        "win": win,
    })
}

fn outcome(game: &Game) -> Value {
    json!({
        "result": game.ending.result(),
        "cause": game.ending.cause(),
        "turn": game.last_turn,
        "room": game.ending.place().map(room),
        "rock": rock_at_the_end(game).map(|rock| rock.to_string()),
        "summary": headline(game),
    })
}

fn turns(game: &Game) -> Vec<Value> {
    let turn = |(turn, position): (&Turn, &Position)| {
        let commentary = Commentary::of(game, position);
        let news = commentary.as_ref().map(Commentary::news).filter(|news| !news.is_empty());
        json!({
            "turn": position.turn,
            "rocks": position.rocks().map(|(rock, at)| lettered(rock, at)).collect_vec(),
            "answer": turn.answer.as_ref().map(Answer::to_string),
            "stderr": turn.stderr,
            "purpose": commentary.as_ref().map(|it| purpose(turn, position, it)),
            "plan_change": news.map(sentences),
            "safe": turn.decision.as_ref().map(Decision::is_safe),
        })
    };
    game.turns.iter().zip(&Position::all(game)).map(turn).collect()
}

fn purpose(turn: &Turn, position: &Position, commentary: &Commentary) -> Value {
    let Commentary { decision, takes_back, .. } = commentary;
    let reason = commentary.reason();
    let (kind, subject) = match decision.purpose {
        Purpose::Route => ("route", None),
        Purpose::StopsRock(pos) => ("stops_rock", Some(pos)),
        Purpose::SteersRock(pos) => ("steers_rock", Some(pos)),
        Purpose::ClosesLane(pos) => ("closes_lane", Some(pos)),
        Purpose::Precaution => ("precaution", None),
        Purpose::NothingToDo => ("nothing_to_do", None),
    };
    let (effect, culprit) = match reason {
        Claim::Needed { effect, fate, .. } => (Some(*effect), fate.rock()),
        _ => (None, None),
    };
    let now = |rock| {
        Some(joined(lettered(rock, position.place_of(rock)?), json!({ "turn": position.turn })))
    };
    json!({
        "kind": kind,
        "room": subject.map(room),
        "words": turn.status(),
        "reason": sentence(reason),
        "culprit": culprit.map(|rock| now(rock).unwrap_or_else(|| arrival(rock))),
        "witness": reason.imagined_rocks().iter().copied().map(arrival).collect_vec(),
        "collision": if let Some(Effect::Collides(.., at)) = effect { Some(room(at)) } else { None },
        "undoes": takes_back,
    })
}

fn last_winnable(found: &LastWinnable, diagnostic: &Diagnostic) -> Value {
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
        "due_by": chance.filter(|chance| !chance.was_played).and_then(|chance| chance.win.deadline()),
        "lesson": chance.map(|_| diagnostic.cause.iter().map(sentence).collect_vec()),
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

fn lettered(rock: Rock, at: Mover) -> Value {
    joined(mover(&at), json!({ "letter": rock.to_string() }))
}

fn arrival(rock: Rock) -> Value {
    joined(lettered(rock, rock.arrival.rock), json!({ "turn": rock.arrival.turn }))
}
