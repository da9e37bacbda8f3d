//! What `crusade play` reports: a line a level, and the totals.

use super::{BAD_INPUT, json};
use crate::referee::Game;
use crate::text::count;
use anyhow::Error;
use serde_json::{Value, json};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

#[derive(Default)]
pub struct Results {
    levels: Vec<Value>,
    won: usize,
    lost: usize,
    bad: usize,
    timing: Timing,
}

impl Results {
    /// Returns the level's line.
    pub fn add_game(&mut self, path: &Path, game: &Game, times: &[Duration]) -> String {
        self.won += usize::from(game.is_won());
        self.lost += usize::from(!game.is_won());
        self.timing.add(times);
        let mut timing = Timing::default();
        timing.add(times);
        self.levels.push(json!({
            "file": path.to_string_lossy(),
            "won": game.is_won(),
            "outcome": json::outcome(game),
            "timing": timing.json(),
        }));
        format!("{}; slowest turn {:.2} ms", game.summary(), timing.slowest())
    }

    pub fn add_error(&mut self, path: &Path, error: &Error) {
        self.bad += 1;
        let (file, error) = (path.to_string_lossy(), format!("{error:#}"));
        self.levels.push(json!({ "file": file, "error": error }));
    }

    pub fn totals(&self) -> String {
        let mut line = format!("Won {} of {}", self.won, count(self.won + self.lost, "level"));
        if self.timing.turns > 0 {
            let (mean, slowest) = (self.timing.mean(), self.timing.slowest());
            line += &format!("; mean turn {mean:.3} ms, slowest {slowest:.2} ms");
        }
        if self.bad > 0 {
            line += &format!("; {} could not be played", count(self.bad, "file"));
        }
        line + "\n"
    }

    pub fn json(&self) -> Value {
        let totals = json!({
            "won": self.won,
            "lost": self.lost,
            "errors": self.bad,
            "timing": self.timing.json(),
        });
        json!({ "levels": self.levels, "totals": totals })
    }

    pub fn exit_code(&self) -> ExitCode {
        ExitCode::from(if self.bad > 0 { BAD_INPUT } else { u8::from(self.lost > 0) })
    }
}

/// The answer times of some games, in milliseconds. First turns have a limit of their own.
#[derive(Default)]
struct Timing {
    turns: usize,
    total: f64,
    slowest_first: f64,
    slowest_later: f64,
}

impl Timing {
    fn add(&mut self, game: &[Duration]) {
        for (turn, time) in game.iter().enumerate() {
            let millis = time.as_micros() as f64 / 1000.0;
            let slowest = if turn == 0 { &mut self.slowest_first } else { &mut self.slowest_later };
            *slowest = slowest.max(millis);
            self.total += millis;
            self.turns += 1;
        }
    }

    fn mean(&self) -> f64 {
        self.total / self.turns.max(1) as f64
    }

    fn slowest(&self) -> f64 {
        self.slowest_first.max(self.slowest_later)
    }

    fn json(&self) -> Value {
        json!({
            "turns": self.turns,
            "mean_ms": (self.mean() * 1000.0).round() / 1000.0,
            "slowest_ms": self.slowest(),
            "slowest_first_ms": self.slowest_first,
            "slowest_later_ms": self.slowest_later,
        })
    }
}
