//! The answer times of some games.

use crate::referee::Game;
use serde::Serialize;

/// First turns have a limit of their own, so they are counted apart too.
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Timing {
    /// How many answers were timed.
    pub turns: usize,
    /// Their mean, in milliseconds.
    pub mean_ms: f64,
    /// The slowest of all.
    pub slowest_ms: f64,
    /// The slowest on turn 0.
    pub slowest_first_ms: f64,
    /// The slowest after turn 0.
    pub slowest_later_ms: f64,
    #[serde(skip)]
    total_micros: u128,
}

impl Timing {
    /// The times of one game.
    pub fn of(game: &Game) -> Timing {
        let mut timing = Timing::default();
        timing.add(game);
        timing
    }

    /// Counts one more game.
    pub fn add(&mut self, game: &Game) {
        for (turn, took) in game.turns.iter().filter_map(|turn| turn.took).enumerate() {
            let slowest =
                if turn == 0 { &mut self.slowest_first_ms } else { &mut self.slowest_later_ms };
            *slowest = slowest.max(took.as_micros() as f64 / 1000.0);
            self.total_micros += took.as_micros();
            self.turns += 1;
        }
        self.mean_ms = (self.total_micros as f64 / self.turns.max(1) as f64).round() / 1000.0;
        self.slowest_ms = self.slowest_first_ms.max(self.slowest_later_ms);
    }
}
