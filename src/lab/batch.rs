//! Plays many games at once, and keeps their load from deciding a result.
//!
//! A game that a bot loses by an error of its own, such as a crash or a timeout, is played again
//! while no other game runs. If the error does not come back, it either strikes at random or was
//! caused by the load. To tell which, the bot plays more games alone, called probes. Only if the error
//! stays away in those does the second try count. So the number of jobs does not change a result.

use super::fault::Fault;
use crate::explain::Account;
use crate::referee::{Cause, Game, Level};
use anyhow::Result;
use rayon::iter::{IndexedParallelIterator, IntoParallelIterator, ParallelIterator};
use std::collections::VecDeque;
use std::panic::resume_unwind;
use std::thread::{self, ScopedJoinHandle};
use std::time::{Duration, Instant};

/// Once an error has come back this often, and always has, its games are no longer played again.
const ENOUGH_REPEATS: usize = 5;
/// The probes last this many times the usual number of games between two such errors, within the
/// bounds below. A random error would stay away for that long once in 150 times.
const INTERVALS: usize = 5;
const FEWEST_PROBES: usize = 100;
const MOST_PROBES: usize = 300;
/// The time for all of one bot's probes together.
const PROBING_TIME: Duration = Duration::from_secs(15);

/// Plays a whole game of the given level with a new player. Several run at once.
pub type Contestant<'a> = &'a (dyn Fn(&Level) -> Result<Game> + Sync);

/// What playing a game again showed about the error that lost it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SecondTry {
    /// It came back.
    Same,
    /// It comes at random, also when the bot plays alone. The first try counts.
    Random,
    /// An error of this kind was seen only beside other games. The second try counts.
    OnlyBesideOthers(Cause),
}

/// What is known so far of one bot's errors.
pub struct Retrial {
    games: usize,
    records: Vec<(Fault, Record)>,
    probing_time: Duration,
}

/// What is known about one kind of error.
#[derive(Default)]
struct Record {
    came_back: usize,
    stayed_away: usize,
    probes: usize,
    is_seen_alone: bool,
}

impl Default for Retrial {
    fn default() -> Retrial {
        Retrial::probing_for(PROBING_TIME)
    }
}

impl Retrial {
    pub fn probing_for(time: Duration) -> Retrial {
        Retrial { games: 0, records: Vec::new(), probing_time: time.min(PROBING_TIME) }
    }

    /// Whether `settle` may play this game again.
    pub fn may_replay(account: &Account) -> bool {
        Fault::own_error(&account.game).is_some()
    }

    /// Returns the game that counts. Call it for each of a bot's games, and while no other game
    /// runs if it `may_replay`.
    /// `was_alone` says that none can have run beside this one either.
    pub fn settle(
        &mut self,
        first: Account,
        was_alone: bool,
        play: Contestant,
    ) -> Result<(Account, Option<SecondTry>)> {
        let Account { game, level, .. } = &first;
        self.games += 1;
        let Some(fault) = Fault::own_error(game) else { return Ok((first, None)) };
        let was_alone = was_alone || rayon::current_num_threads() == 1;
        let at = self.records.iter().position(|(known, _)| *known == fault).unwrap_or_else(|| {
            self.records.push((fault, Record::default()));
            self.records.len() - 1
        });
        let (fault, record) = &mut self.records[at];
        let shows_fault = |game: &Game| Fault::own_error(game).as_ref() == Some(fault);
        record.is_seen_alone |= was_alone;
        let may_be_our_load = game.ending.cause() == Cause::Timeout && !was_alone;
        if record.came_back >= ENOUGH_REPEATS && record.stayed_away == 0 && !may_be_our_load {
            return Ok((first, None));
        }

        let second = play(level)?;
        if shows_fault(&second) && ends_alike(game, &second) {
            record.came_back += 1;
            return Ok((first, Some(SecondTry::Same)));
        }
        record.stayed_away += 1;
        record.is_seen_alone |= shows_fault(&second);
        let wanted =
            (INTERVALS * self.games / record.stayed_away).clamp(FEWEST_PROBES, MOST_PROBES);
        while !record.is_seen_alone && record.probes < wanted && !self.probing_time.is_zero() {
            let start = Instant::now();
            record.is_seen_alone = shows_fault(&play(level)?);
            record.probes += 1;
            self.probing_time = self.probing_time.saturating_sub(start.elapsed());
        }
        Ok(if record.is_seen_alone {
            (first, Some(SecondTry::Random))
        } else {
            (Account::new(second, level), Some(SecondTry::OnlyBesideOthers(game.ending.cause())))
        })
    }
}

/// Whether two lost games of one level end on the same turn, or were already played differently
/// before either ended. If not, the same game failed at different turns, so the level is not the cause.
pub fn ends_alike(a: &Game, b: &Game) -> bool {
    let before = a.last_turn.min(b.last_turn);
    a.last_turn == b.last_turn || !a.turns.iter().take(before).eq(b.turns.iter().take(before))
}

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

/// Like `in_order`, but `take` gets each result as soon as those before it are there, while other
/// work goes on. Nothing else runs only while it gets one that `needs_quiet`.
pub fn as_they_end<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
    needs_quiet: impl Fn(&R) -> bool,
    mut take: impl FnMut(R) -> Result<()>,
) -> Result<()> {
    let (mut items, work) = (items.into_iter(), &work);
    let result = |thread: ScopedJoinHandle<R>| thread.join().unwrap_or_else(|it| resume_unwind(it));
    thread::scope(|scope| {
        let mut running = VecDeque::new();
        loop {
            let more = items.by_ref().take(rayon::current_num_threads() - running.len());
            running.extend(more.map(|item| scope.spawn(move || work(item))));
            let Some(first) = running.pop_front().map(result) else { return Ok(()) };
            let waited_for = if needs_quiet(&first) { running.len() } else { 0 };
            let others = Vec::from_iter(running.drain(..waited_for).map(result));
            [first].into_iter().chain(others).try_for_each(&mut take)?;
        }
    })
}
