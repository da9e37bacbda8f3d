//! The review as JSON. Programs rely on these names.

use super::Review;
use crate::cli::json::{input, mover, outcome};
use crate::game::{Arrival, Episode};
use crate::replay::{Difference, Disagreement, LastWinnable};
use serde_json::{Value, json};

impl Review<'_> {
    pub fn json(&self) -> Value {
        let recording = self.recording;
        let game = &recording.game;
        let winnable = self.winnable.as_ref().map(|[(_, in_view), (_, hindsight)]| {
            json!({ "in_view": last_winnable(in_view), "hindsight": last_winnable(hindsight) })
        });
        let differences = self.differences.as_ref();
        json!({
            "file": self.name,
            "episode": if game.episode == Episode::One { 1 } else { 2 },
            "bare_input": recording.is_bare,
            "cut": recording.is_cut,
            "inputs": game.turns.len(),
            "arrivals": Vec::from_iter(game.level.arrivals.iter().map(arrival)),
            "outcome": outcome(game),
            "last_words": recording.last_words,
            "agrees": (!recording.is_bare).then(|| recording.agrees_with_rules()),
            "disagreement": recording.disagreement.as_ref().map(disagreement),
            "last_winnable": winnable,
            "differences": differences.map(|all| Vec::from_iter(all.iter().map(difference))),
            "fresh_play": match &self.fresh {
                Ok(game) => outcome(game),
                Err(error) => json!({ "error": format!("{error:#}") }),
            },
        })
    }
}

fn arrival(arrival: &Arrival) -> Value {
    let mut value = mover(arrival.rock);
    value["turn"] = arrival.turn.into();
    value
}

fn disagreement(disagreement: &Disagreement) -> Value {
    json!({
        "turn": disagreement.turn,
        "expected": match &disagreement.expected {
            Ok(state) => input(state),
            Err(ending) => json!({ "game_over": ending.to_string() }),
        },
        "seen": input(&disagreement.seen),
        "would_agree_if": disagreement.fits,
    })
}

fn last_winnable(found: &LastWinnable) -> Value {
    let chance = found.chance.as_ref();
    json!({
        "status": match (found.is_certain, chance) {
            (false, _) => "unknown",
            (true, Some(_)) => "found",
            (true, None) => "never",
        },
        "turn": chance.map(|chance| chance.turn),
        "command": chance.map(|chance| &chance.answer),
        "recorded_command_was_sound": chance.map(|chance| chance.was_played),
    })
}

fn difference(difference: &Difference) -> Value {
    json!({
        "turn": difference.turn,
        "recorded": difference.recorded,
        "today": difference.today,
        "cut_short_by_clock": difference.out_of_time,
    })
}
