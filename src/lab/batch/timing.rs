//! The answer times of some games.

use crate::referee::Game;
use serde::Serialize;

/// Answer times. The first turn has a limit of its own, so its slowest answer is kept apart.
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
    /// For the slowest first turn and the slowest later one: no answer came, so the time is the limit.
    #[serde(skip)]
    is_cut_off: [bool; 2],
}

impl Timing {
    /// The times of one game.
    pub fn of(game: &Game) -> Timing {
        let mut timing = Timing::default();
        timing.add(game);
        timing
    }

    /// The slowest first turn and the slowest later one, in words.
    pub(crate) fn slowest(&self) -> [String; 2] {
        let times = [self.slowest_first_ms, self.slowest_later_ms];
        [0, 1].map(|at| match self.is_cut_off[at] {
            true => format!("over {} ms", times[at]),
            false => format!("{:.2} ms", times[at]),
        })
    }

    /// The slowest turn of all, in words.
    pub(crate) fn slowest_of_all(&self) -> String {
        self.slowest()[usize::from(self.slowest_later_ms > self.slowest_first_ms)].clone()
    }

    /// Counts one more game.
    pub fn add(&mut self, game: &Game) {
        for (number, turn) in game.turns.iter().enumerate() {
            let Some(took) = turn.took else { continue };
            let slowest =
                if number == 0 { &mut self.slowest_first_ms } else { &mut self.slowest_later_ms };
            let millis = took.as_micros() as f64 / 1000.0;
            if millis > *slowest {
                (*slowest, self.is_cut_off[number.min(1)]) = (millis, turn.is_cut_off);
            }
            self.total_micros += took.as_micros();
            self.turns += 1;
        }
        self.mean_ms = (self.total_micros as f64 / self.turns.max(1) as f64).round() / 1000.0;
        self.slowest_ms = self.slowest_first_ms.max(self.slowest_later_ms);
    }
}
