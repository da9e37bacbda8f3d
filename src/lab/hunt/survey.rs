//! A hunt's search: plays levels, counts each fault, and keeps the best example of each.

use super::doubt::note_doubts;
use super::find::Find;
use super::tester::{REPEATS, Tester, our_win};
use crate::explain::Account;
use crate::game::Rules;
use crate::lab::batch::{Retrial, SecondTry, in_order};
use crate::lab::fault::Fault;
use crate::lab::generate::Recipe;
use crate::lab::score::Losses;
use crate::referee::{Game, Level};
use anyhow::Result;
use std::cmp::Reverse;
use std::time::{Duration, Instant};

/// One bug can show as several faults, of which the most frequent points to it best. So a hunt for
/// one level goes on after its first plain find, for this many levels or this long.
const SAMPLE: (usize, Duration) = (200, Duration::from_secs(4));
/// Past this many faults, new kinds of crash are ignored. A bot whose crash message is different
/// every time would otherwise fill the disk.
const MOST_FAULTS: usize = 20;

#[derive(Debug, Default)]
pub struct Report {
    /// One for each fault, beginning with the one that matters most.
    pub finds: Vec<Find>,
    /// How many levels were searched.
    pub levels: usize,
    /// The suspect's losses on those levels.
    pub losses: Losses,
    pub like: Option<Like>,
}

/// The result on the recipe's `like` level, which a hunt plays before any variant of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Like {
    /// The suspect loses it, so the first find is that level, shrunk.
    Lost,
    /// The suspect won it, so variants were tried.
    Won,
    /// The suspect lost it, but not every time, so variants were tried.
    LostAtTimes,
    /// Our bot loses it too, so variants were tried.
    LostByBoth,
}

/// The finds are not shrunk yet.
pub fn survey(tester: &Tester, recipe: &Recipe, finds_all: bool) -> Result<Report> {
    let retrial = Retrial::probing_for(tester.time / 4);
    let mut survey = Survey { tester, retrial, faults: Vec::new(), report: Report::default() };
    if let Some(level) = &recipe.like {
        survey.report.like = survey.try_like(level)?;
    }
    // If the suspect loses the user's own level, no variant replaces that as its fault's example.
    let own = survey.best().filter(|find| !find.is_random).cloned();
    if own.is_none() || finds_all {
        match recipe.simplest_first(0) {
            Ok(_) => survey.try_series(recipe, finds_all)?,
            Err(obstacle) if own.is_none() => return Err(obstacle),
            // The user's level has no variants, but it is already a find.
            Err(_) => {}
        }
    }

    let is_own = |fault: &Fault| own.as_ref().is_some_and(|own| own.fault == *fault);
    let example = |KnownFault { fault, times_seen, best, .. }| {
        let find = if is_own(&fault) { own.clone() } else { best }?;
        Some(Find { times_seen, ..find })
    };
    let mut finds = Vec::from_iter(survey.faults.into_iter().filter_map(example));
    finds.sort_by_key(|find| (!is_own(&find.fault), find.rank(), Reverse(find.times_seen)));
    Ok(Report { finds, ..survey.report })
}

struct Survey<'a> {
    tester: &'a Tester<'a>,
    retrial: Retrial,
    faults: Vec<KnownFault>,
    report: Report,
}

/// A fault, and its best example so far.
struct KnownFault {
    fault: Fault,
    times_seen: usize,
    /// Whether some level showed it once and then not again. Its later finds get the full check.
    is_flaky: bool,
    best: Option<Find>,
}

impl Survey<'_> {
    fn try_like(&mut self, level: &Level) -> Result<Option<Like>> {
        let Some(game) = self.tester.play(level, Rules::default())? else { return Ok(None) };
        let ours = our_win(level);
        let without_a_find = match ours {
            _ if game.is_won() => Like::Won,
            Some(_) => Like::LostAtTimes,
            None => Like::LostByBoth,
        };
        self.examine(Account::new(game, level), ours, true)?;
        let is_found = self.best().is_some_and(|find| !find.is_random);
        Ok(Some(if is_found { Like::Lost } else { without_a_find }))
    }

    fn try_series(&mut self, recipe: &Recipe, finds_all: bool) -> Result<()> {
        let tester = self.tester;
        let has_time = || tester.is_before(tester.time);
        let attempt = |number| -> Result<Option<(Account, Option<Game>)>> {
            let Some(Ok(level)) = has_time().then(|| recipe.simplest_first(number)) else {
                return Ok(None);
            };
            let Some(game) = tester.play(&level, Rules::default())? else { return Ok(None) };
            let ours = if game.is_won() { None } else { our_win(&level) };
            Ok(Some((Account::new(game, &level), ours)))
        };
        let mut first_find = None;
        for played in in_order((0..).take_while(|_| has_time()), 8, attempt) {
            let Some((theirs, ours)) = played? else { continue };
            // Checking a loss takes more games, so after the search's time it is done only while
            // there is no find yet.
            let deadline = if self.best().is_some() { tester.time } else { tester.end() };
            if !theirs.game.is_won() && !tester.is_before(deadline) && self.report.levels > 0 {
                break;
            }
            self.examine(theirs, ours, false)?;
            if !finds_all && self.best().is_some_and(|best| best.rank().is_plain()) {
                let (levels, time) =
                    *first_find.get_or_insert((self.report.levels, Instant::now()));
                if self.report.levels - levels >= SAMPLE.0 || time.elapsed() >= SAMPLE.1 {
                    break;
                }
            }
        }
        Ok(())
    }

    fn best(&self) -> Option<&Find> {
        self.faults.iter().flat_map(|known| &known.best).min_by_key(|find| find.rank())
    }

    /// Counts one game, and offers it as an example of its fault. Call it only while no
    /// other game runs, because it may play the level again.
    fn examine(&mut self, theirs: Account, ours: Option<Game>, was_alone: bool) -> Result<()> {
        let (tester, game) = (self.tester, theirs.game.clone());
        let again = |level: &Level| {
            Ok(tester.play(level, Rules::default())?.unwrap_or_else(|| game.clone()))
        };
        let (theirs, second_try) = self.retrial.settle(theirs, was_alone, &again)?;
        if tester.watcher.wants_to_stop() {
            return Ok(());
        }
        self.report.levels += 1;
        self.report.losses.add(&theirs, second_try);
        let Some(fault) = Fault::of(&theirs) else { return Ok(()) };
        let Some(known) = entry(&mut self.faults, &fault) else { return Ok(()) };
        known.times_seen += 1;
        known.is_flaky |= second_try == Some(SecondTry::Random);
        let find = ours.and_then(|ours| Find::new(theirs, ours));
        find.map_or(Ok(()), |find| known.offer(find, second_try, tester))
    }
}

impl KnownFault {
    /// Checks a new example, and keeps it if it is the best. Each check costs games and can only
    /// worsen the example's rank, so they stop as soon as it is no longer the best.
    fn offer(
        &mut self,
        mut find: Find,
        second_try: Option<SecondTry>,
        tester: &Tester,
    ) -> Result<()> {
        find.is_random = second_try == Some(SecondTry::Random);
        if self.is_bettered_by(&find) {
            note_doubts(&mut find, tester)?;
        }
        let is_repeated = second_try == Some(SecondTry::Same);
        let least = if self.is_flaky { REPEATS } else { usize::from(!is_repeated) };
        if self.is_bettered_by(&find)
            && !find.is_random
            && !tester.repeats(&find, least, REPEATS)?
        {
            if tester.watcher.wants_to_stop() {
                return Ok(());
            }
            (self.is_flaky, find.is_random) = (true, true);
        }
        if self.is_bettered_by(&find) {
            self.best = Some(find);
        }
        Ok(())
    }

    fn is_bettered_by(&self, find: &Find) -> bool {
        self.best.as_ref().is_none_or(|best| find.rank() < best.rank())
    }
}

/// The fault's entry, which is added if it is new. `None` for a crash past `MOST_FAULTS`.
fn entry<'a>(faults: &'a mut Vec<KnownFault>, fault: &Fault) -> Option<&'a mut KnownFault> {
    let at = faults.iter().position(|known| known.fault == *fault).unwrap_or(faults.len());
    let is_crash = fault.error.is_some();
    if at == faults.len() && (!is_crash || at < MOST_FAULTS) {
        faults.push(KnownFault {
            fault: fault.clone(),
            times_seen: 0,
            is_flaky: false,
            best: None,
        });
    }
    faults.get_mut(at)
}
