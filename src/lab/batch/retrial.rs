//! Keeps the load of our own parallel games from deciding a result.
//!
//! A game that a bot loses by an error of its own, such as a crash or a timeout, is played again
//! while no other game runs. If the error does not come back, it either strikes at random or was
//! caused by the load. To tell which, the bot plays more games alone, called probes. Only if the error
//! stays away in those does the second try count. So the number of jobs does not change a result.

use crate::lab::fault::Fault;
use crate::referee::{Cause, Game, Level};
use anyhow::Result;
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

    /// Returns the game that counts. Call it for each of a bot's games, while no other game runs.
    /// `was_alone` says that none can have run beside this one either.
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
        let at = self.records.iter().position(|(known, _)| *known == fault).unwrap_or_else(|| {
            self.records.push((fault, Record::default()));
            self.records.len() - 1
        });
        let (fault, record) = &mut self.records[at];
        let shows_fault = |game: &Game| Fault::own_error(game).as_ref() == Some(fault);
        record.is_seen_alone |= was_alone;
        let may_be_our_load = fault.cause == Cause::Timeout && !was_alone;
        if record.came_back >= ENOUGH_REPEATS && record.stayed_away == 0 && !may_be_our_load {
            return Ok((game, None));
        }

        let second = play(level)?;
        if shows_fault(&second) && ends_alike(&game, &second) {
            record.came_back += 1;
            return Ok((second, Some(SecondTry::Same)));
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
            (game, Some(SecondTry::Random))
        } else {
            (second, Some(SecondTry::OnlyBesideOthers(fault.cause)))
        })
    }
}

/// Whether two lost games of one level end on the same turn, or were already played differently
/// before either ended. If not, the same game failed at different turns, so the level is not the cause.
pub fn ends_alike(a: &Game, b: &Game) -> bool {
    let before = a.last_turn.min(b.last_turn);
    a.last_turn == b.last_turn || !a.turns.iter().take(before).eq(b.turns.iter().take(before))
}
