//! Keeps chance, and our own load, from deciding a game in silence.
//!
//! A game that a bot loses by an error of its own is played again, alone. If that goes otherwise,
//! the error came at random or from the games beside it, and more games alone tell which. Only in
//! the second case does the second try count, so the number of jobs does not change a verdict.

use super::contestant::Contestant;
use crate::lab::fault::Fault;
use crate::referee::{Cause, Game, Level};
use anyhow::Result;
use std::time::{Duration, Instant};

/// An error that has come back so often, and never failed to, is taken to be steady.
const ENOUGH_REPEATS: usize = 5;
/// An error is put down to other games if it stays away for this many times its usual interval,
/// within these bounds. A random one would do so once in 150 times.
const INTERVALS: usize = 5;
const FEWEST_PROBES: usize = 100;
const MOST_PROBES: usize = 300;
/// For all of one bot's probes.
const PROBING_TIME: Duration = Duration::from_secs(15);

/// What playing a game again showed of the error that lost it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
    records: Vec<Record>,
    probing_time: Duration,
}

struct Record {
    fault: Fault,
    came_back: usize,
    stayed_away: usize,
    probes: usize,
    is_seen_alone: bool,
}

impl Record {
    fn new(fault: Fault) -> Record {
        Record { fault, came_back: 0, stayed_away: 0, probes: 0, is_seen_alone: false }
    }

    fn is_shown_by(&self, game: &Game) -> bool {
        Fault::own_error(game).as_ref() == Some(&self.fault)
    }

    /// Plays alone until the error shows, or has stayed away for long enough, given that it came in
    /// so many `games`. That uses up some of the `time`.
    fn probe(
        &mut self,
        play: impl Fn() -> Result<Game>,
        games: usize,
        time: &mut Duration,
    ) -> Result<()> {
        let wanted = (INTERVALS * games / self.stayed_away).clamp(FEWEST_PROBES, MOST_PROBES);
        while !self.is_seen_alone && self.probes < wanted && !time.is_zero() {
            let start = Instant::now();
            self.is_seen_alone = self.is_shown_by(&play()?);
            self.probes += 1;
            *time = time.saturating_sub(start.elapsed());
        }
        Ok(())
    }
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

    /// Takes each of a bot's games, while no other runs, and returns the game that counts. It
    /// `was_alone` if no other can have run beside it.
    pub fn settle(
        &mut self,
        game: Game,
        was_alone: bool,
        level: &Level,
        play: Contestant,
    ) -> Result<(Game, Option<SecondTry>)> {
        self.games += 1;
        let Some(fault) = Fault::own_error(&game) else { return Ok((game, None)) };
        let was_alone = was_alone || rayon::current_num_threads() == 1;
        if self.records.iter().all(|record| record.fault != fault) {
            self.records.push(Record::new(fault.clone()));
        }
        let record =
            self.records.iter_mut().find(|record| record.fault == fault).expect("a record");
        record.is_seen_alone |= was_alone;
        let may_be_our_load = record.fault.cause == Cause::Timeout && !was_alone;
        if record.came_back >= ENOUGH_REPEATS && record.stayed_away == 0 && !may_be_our_load {
            return Ok((game, None));
        }

        let second = play(level)?;
        if record.is_shown_by(&second) && ends_alike(&game, &second) {
            record.came_back += 1;
            return Ok((second, Some(SecondTry::Same)));
        }
        record.stayed_away += 1;
        record.is_seen_alone |= record.is_shown_by(&second);
        record.probe(|| play(level), self.games, &mut self.probing_time)?;
        Ok(if record.is_seen_alone {
            (game, Some(SecondTry::Random))
        } else {
            (second, Some(SecondTry::OnlyBesideOthers(record.fault.cause)))
        })
    }
}

/// Whether two lost games of one level end on the same turn, or had parted ways before that. An
/// error that strikes one game at different turns owes nothing to the level.
pub fn ends_alike(a: &Game, b: &Game) -> bool {
    let before = a.last_turn.min(b.last_turn);
    a.last_turn == b.last_turn || !a.turns.iter().take(before).eq(b.turns.iter().take(before))
}
