//! Futures: guesses at several rocks to come, which settle what a safe line leaves open.

use crate::bot::safety::{Ghost, Ghosts, Line};
use crate::bot::search::Rng;

const FUTURES: usize = 192;
/// The first turn has more time, and often decides the route.
const FIRST_TURN_FUTURES: usize = 2 * FUTURES;
pub const LONGEST_BURST: usize = 6;
/// In a very long game, only so many of the soonest threats are aimed at.
const MOST_TARGETS: usize = 200;
/// Rocks that come later than this can be left to later turns.
const HORIZON: usize = 100;

/// A few bursts of rocks, sorted by turn.
pub type Future = Vec<Ghost>;

/// What the futures are drawn from.
pub struct Forecast<'a> {
    /// It seeds them, so that one unlucky draw does not shape the whole game.
    pub turn: usize,
    /// The threats to the first plan of the game.
    pub obvious: &'a Ghosts,
    /// No future has these, as every command would lose it.
    pub unbeatable: &'a Ghosts,
}

#[derive(Clone, Copy)]
enum Aim {
    /// Levels have their rocks in order to beat the obvious plan.
    FirstPlan,
    Nowhere,
}

/// Equally many with each aim.
pub fn draw_futures(forecast: &Forecast, line: &Line, entrances: usize) -> Vec<Future> {
    let obvious: Vec<Ghost> =
        forecast.obvious.without(forecast.unbeatable).iter().take(MOST_TARGETS).collect();
    let mut rng = Rng::new(forecast.turn);
    let draw = |aim| {
        let (targets, most_bursts) = match aim {
            Aim::FirstPlan => (&obvious[..], 1),
            Aim::Nowhere => (&[][..], 6),
        };
        let mut future = Future::with_capacity(16);
        for _ in 0..=rng.below(most_bursts) {
            let target = if targets.is_empty() {
                let turn = 1 + rng.below(line.plan.len().min(HORIZON));
                Ghost { turn, entrance: rng.below(entrances) }
            } else {
                targets[rng.below(targets.len())]
            };
            future.extend(burst(target, &mut rng));
        }
        future.retain(|&ghost| !forecast.unbeatable.contains(ghost));
        future.sort_unstable();
        future.dedup();
        future
    };
    let count = if forecast.turn == 0 { FIRST_TURN_FUTURES } else { FUTURES };
    [Aim::FirstPlan, Aim::Nowhere].into_iter().cycle().take(count).map(draw).collect()
}

/// Rocks in a row, around the target or just ahead of it, where they keep rooms from being turned.
fn burst(target: Ghost, rng: &mut Rng) -> impl Iterator<Item = Ghost> + use<> {
    let length = 1 + rng.below(LONGEST_BURST).min(rng.below(LONGEST_BURST));
    let first = target.turn.saturating_sub(rng.below(length + 1)).max(1);
    (first..first + length).map(move |turn| Ghost { turn, ..target })
}
