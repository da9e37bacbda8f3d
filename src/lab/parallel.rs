//! Much work at once, with its results in order.

use rayon::iter::{IndexedParallelIterator, IntoParallelIterator, ParallelIterator};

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
