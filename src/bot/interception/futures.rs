//! Futures: random guesses at the rocks to come. A safe plan allows for only one unseen rock, and
//! these measure how well a command copes with several.

use crate::bot::analysis::{Ghost, Ghosts, Line};
use crate::bot::search::Rng;

const FUTURES: usize = 192;
/// The first turn has more time, and often decides the route.
const FIRST_TURN_FUTURES: usize = 2 * FUTURES;
/// A burst is a run of rocks from one entrance on consecutive turns.
pub const LONGEST_BURST: usize = 6;
/// The most bursts in a future that is not aimed.
const MOST_BURSTS: usize = 6;
/// The most threats that bursts are aimed at. The soonest are taken.
const MOST_TARGETS: usize = 200;
/// Rocks that come more than this many turns from now can be left to later turns.
const HORIZON: usize = 100;

/// A few bursts of rocks, sorted by turn.
pub type Future = Vec<Ghost>;

/// What the futures are drawn from.
pub struct Forecast<'a> {
    /// The random seed. It changes every turn, so one unlucky draw does not shape the whole game.
    pub turn: usize,
    /// The threats to the first plan of the game, with their turns counted from now.
    pub first_threats: &'a Ghosts,
    /// The ghosts that no plan survives. They are left out of the futures.
    pub unbeatable: &'a Ghosts,
}

/// Half of the futures are one burst aimed at the first plan, since a level's rocks are usually
/// there to beat the obvious plan. The rest have several bursts at random entrances and turns.
pub fn draw_futures(forecast: &Forecast, line: &Line, entrances: usize) -> Vec<Future> {
    let first_threats: Vec<Ghost> =
        forecast.first_threats.without(forecast.unbeatable).iter().take(MOST_TARGETS).collect();
    let mut rng = Rng::new(forecast.turn);
    let draw = |number: usize| {
        let is_aimed = number.is_multiple_of(2);
        let (targets, most_bursts) =
            if is_aimed { (&first_threats[..], 1) } else { (&[][..], MOST_BURSTS) };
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
    (0..count).map(draw).collect()
}

/// A burst that includes the target or ends just before it. Rocks that roll ahead of the target
/// matter too, because a room that holds one cannot be rotated.
fn burst(target: Ghost, rng: &mut Rng) -> impl Iterator<Item = Ghost> + use<> {
    let length = 1 + rng.below(LONGEST_BURST).min(rng.below(LONGEST_BURST));
    let first = target.turn.saturating_sub(rng.below(length + 1)).max(1);
    (first..first + length).map(move |turn| Ghost { turn, ..target })
}
