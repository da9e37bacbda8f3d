//! The JSON reports. Programs rely on these names.

use super::prose::{broken_rule, headline, sentence, sentences, step_in_full};
use crate::explain::{
    Account, Claim, Commentary, Diagnostic, Effect, LastWinnable, Position, Purpose, Role,
    rock_at_the_end,
};
use crate::game::{Mover, Pos, Rock, State};
use crate::lab::{Attempt, Comparison, Score, Timing};
use crate::referee::{Answer, Game, Turn};
use crate::replay::{Difference, Disagreement, Recording, Review};
use anyhow::Error;
use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};

/// The `totals` of `crusade play`. Each of its `levels` is a `level` or a `bad_file`.
pub fn totals(score: &Score, errors: usize) -> Value {
    joined(json!(score), json!({ "errors": errors }))
}

pub fn level(file: &str, account: &Account, warnings: &[String]) -> Value {
    let (won, timing) = (account.game.is_won(), Timing::of(&account.game));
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
        })
    };
    let departure = review.departure().map(|first| {
        json!({ "turn": first.turn, "recorded": first.recorded.to_string(), "answer": other(&first) })
    });
    let fresh_play = match &review.fresh {
        Ok(fresh) => joined(
            outcome(&fresh.game),
            json!({ "last_words": fresh.game.last_words(), "turns": turns(fresh) }),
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
        "arrivals": game.level.rocks(0, usize::MAX).into_iter().map(arrival).collect_vec(),
        "rocks_known_to_turn": recording.last_input(),
    });
    let findings = json!({
        "ends_by_unsettled_rule": game.ends_by_unsettled_rule(),
        "agrees": recording.is_checked.then(|| recording.agrees_with_rules()),
        "disagreement": recording.disagreement.as_ref().map(disagreement),
        "differences": review.differences.as_ref().map(|all| all.iter().map(difference).collect_vec()),
        "fresh_player": if review.is_by_program { "your bot" } else { "today's bot" },
        "fresh_play": fresh_play,
        "departure": departure,
    });
    joined(joined(head, any_game(&review.recorded)), findings)
}

/// `crusade compare`. `commands` has `None` for our bot.
pub fn compare(comparison: &Comparison, commands: [Option<&str>; 2], errors: &[Value]) -> Value {
    let bots = [0, 1].map(|bot| {
        let score = joined(json!({ "command": commands[bot] }), &comparison.scores[bot]);
        let names = &comparison.won_alone[bot];
        joined(score, json!({ "won_alone": names.len(), "levels_won_alone": names }))
    });
    json!({
        "levels": comparison.levels(),
        "played_differently": comparison.played_differently,
        "bots": bots,
        "verdict": comparison.verdict(),
        "p_value": comparison.p_value(),
        "errors": errors,
    })
}

/// `crusade check`
pub fn check(attempts: &[Attempt]) -> Value {
    let lost = |(label, account): (&str, &Account)| {
        let game = &account.game;
        json!({ "label": label, "outcome": outcome(game), "last_words": game.last_words(), "diagnostic": diagnostic(account) })
    };
    let lesson = |attempt: &Attempt| {
        json!({
            "name": attempt.lesson.name,
            "stage": attempt.lesson.stage,
            "won": attempt.won().count(),
            "levels": attempt.accounts.len(),
            "lost": attempt.lost().map(lost).collect_vec(),
        })
    };
    let first_failed = Attempt::first_failed(attempts).map(|it| &it.lesson.name);
    json!({ "lessons": attempts.iter().map(lesson).collect_vec(), "first_failed": first_failed })
}

/// One object with the keys of two.
fn joined(mut first: Value, second: impl Serialize) -> Value {
    if let (Some(keys), Value::Object(more)) = (first.as_object_mut(), json!(second)) {
        keys.extend(more);
    }
    first
}

fn any_game(account @ Account { game, .. }: &Account) -> Value {
    let last_winnable = account.diagnostic.as_ref().and_then(|diagnostic| {
        let searches = diagnostic.last_winnable.as_ref()?.each_ref();
        let [in_view, hindsight] = searches.map(|found| last_winnable(found, game));
        Some(json!({ "in_view": in_view, "hindsight": hindsight }))
    });
    json!({
        "outcome": outcome(game),
        "last_words": game.last_words(),
        "site_words": game.site_words(),
        "diagnostic": diagnostic(account),
        "last_winnable": last_winnable,
        "turns": turns(account),
    })
}

fn diagnostic(Account { game, diagnostic, .. }: &Account) -> Option<Value> {
    let Diagnostic { group, facts, win, board, .. } = diagnostic.as_ref()?;
    let steps = win.iter().flat_map(|win| win.steps(game)).map(|step| step_in_full(&step));
    let cause = facts.iter().map(sentence).chain(steps).join(" ");
    let win = win.as_ref().map(|win| {
        let commands = win.plan.iter().map(ToString::to_string).collect_vec();
        let rocks = win.rocks_until.map_or(json!("all"), Value::from);
        json!({ "turn": win.start.turn, "commands": commands, "rocks": rocks })
    });
    Some(json!({
        "technique": group,
        "turn": board.as_ref().map_or(game.last_turn, |board| board.turn),
        "cause": (!cause.is_empty()).then_some(cause),
        "help": broken_rule(*group, game),
        "win": win,
    }))
}

fn outcome(game: &Game) -> Value {
    json!({
        "result": game.ending.result(),
        "cause": game.ending.cause(),
        "turn": game.last_turn,
        "room": game.ending.place().map(room),
        "rock": rock_at_the_end(game).map(|rock| rock.to_string()),
        "summary": headline(game).to_string(),
    })
}

fn turns(account @ Account { game, .. }: &Account) -> Vec<Value> {
    let turn = |(turn, position): (&Turn, &Position)| {
        let commentary = account.commentary(position.turn);
        let news = commentary.map(|it| &it.news).filter(|news| !news.is_empty());
        json!({
            "turn": position.turn,
            "rocks": position.rocks().map(|(rock, at)| lettered(rock, at)).collect_vec(),
            "answer": turn.answer.as_ref().map(Answer::to_string),
            "stderr": turn.stderr,
            "purpose": commentary.map(|it| purpose(turn, position, it)),
            "plan_change": news.map(|news| sentences(news).to_string()),
            "safe": turn.our_move.as_ref().map(|chosen| chosen.outlook.is_safe()),
        })
    };
    game.turns.iter().zip(&Position::all(game)).map(turn).collect()
}

fn purpose(turn: &Turn, position: &Position, commentary: &Commentary) -> Value {
    let Commentary { purpose, reason, takes_back, .. } = commentary;
    let (kind, subject) = match *purpose {
        Purpose::Route => ("route", None),
        Purpose::StopsRock(pos) => ("stops_rock", Some(pos)),
        Purpose::SteersRock(pos) => ("steers_rock", Some(pos)),
        Purpose::ClosesLane(pos) => ("closes_lane", Some(pos)),
        Purpose::Precaution => ("precaution", None),
        Purpose::NothingToDo => ("nothing_to_do", None),
    };
    let (role, unseen) = match reason {
        Claim::Guards { role, unseen, .. } => (*role, &unseen[..]),
        _ => (reason.role(), &[][..]),
    };
    let now = |rock| {
        Some(joined(lettered(rock, position.place_of(rock)?), json!({ "turn": position.turn })))
    };
    json!({
        "kind": kind,
        "room": subject.map(room),
        "words": turn.status(),
        "reason": sentence(reason).to_string(),
        "culprit": reason.need().and_then(|need| need.fate.rock()).map(|rock| now(rock).unwrap_or_else(|| arrival(rock))),
        "witness": unseen.iter().copied().map(arrival).collect_vec(),
        "collision": if let Some(Role { effect: Effect::Collides(.., at), .. }) = role { Some(room(at)) } else { None },
        "undoes": takes_back,
    })
}

fn last_winnable(found: &LastWinnable, game: &Game) -> Value {
    let win = found.win.as_ref();
    let status = match (found.is_certain, win) {
        (false, _) => "unknown",
        (true, Some(_)) => "found",
        (true, None) => "never",
    };
    json!({
        "status": status,
        "turn": win.map(|win| win.start.turn),
        "command": win.map(|win| game.episode.answer(win.plan[0], &win.start.state).to_string()),
        "recorded_command_was_sound": win.map(|_| found.was_sound),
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
