//! The pieces that the JSON reports share. Programs rely on these names.

use super::print;
use crate::game::{Mover, State};
use crate::referee::Game;
use anyhow::Result;
use serde_json::{Value, json};

pub fn print_json(report: &Value) -> Result<()> {
    print(&format!("{report:#}\n"))
}

pub fn outcome(game: &Game) -> Value {
    json!({
        "result": game.ending.result(),
        "cause": game.ending.code(),
        "turn": game.last_turn,
        "room": game.ending.place().map(|pos| json!({ "x": pos.x, "y": pos.y })),
        "summary": game.summary(),
    })
}

pub fn mover(mover: Mover) -> Value {
    json!({ "x": mover.pos.x, "y": mover.pos.y, "side": mover.side.name() })
}

pub fn input(state: &State) -> Value {
    let rocks = Vec::from_iter(state.rocks.iter().copied().map(mover));
    json!({ "indy": mover(state.indy), "rocks": rocks })
}
