//! Many games at once.

use super::Recipe;
use crate::referee::{Game, Level};
use anyhow::Result;
use rayon::iter::{IndexedParallelIterator, IntoParallelIterator, ParallelIterator};

/// Plays a whole game of the given level with a new player. Several run at once.
pub type Contestant<'a> = &'a (dyn Fn(&Level) -> Result<Game> + Sync);

/// Does the `work` on every thread, `per_thread` items at a time, and gives the results in order.
/// Nothing runs while the caller looks at one, and memory does not grow with their number.
pub fn in_order<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    per_thread: usize,
    work: impl Fn(T) -> R + Sync,
) -> impl Iterator<Item = R> {
    let mut items = items.into_iter();
    let next_batch = move || {
        let batch = Vec::from_iter(items.by_ref().take(per_thread * rayon::current_num_threads()));
        let results: Vec<R> = batch.into_par_iter().with_max_len(1).map(&work).collect();
        (!results.is_empty()).then_some(results)
    };
    std::iter::from_fn(next_batch).flatten()
}

/// A game without any answer, if that is all that comes of two small levels.
pub fn silent_game(play: Contestant) -> Result<Option<Game>> {
    let mut silent = None;
    for number in 0..2 {
        let game = play(&Recipe::default().simplest_first(number)?)?;
        if game.turns[0].answer.is_some() {
            return Ok(None);
        }
        silent = Some(game);
    }
    Ok(silent)
}
