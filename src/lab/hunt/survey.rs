//! A hunt's search: plays levels, counts each fault, and keeps the best example of each.

use super::chase::{Chase, REPEATS, our_win};
use super::find::{Find, Rank};
use super::report::{Like, Report};
use crate::explain::Technique;
use crate::lab::batch::{Retrial, SecondTry};
use crate::lab::fault::Fault;
use crate::lab::generate::Recipe;
use crate::lab::parallel::in_order;
use crate::referee::{Game, Level};
use anyhow::Result;
use std::cmp::Reverse;
use std::time::Duration;

/// With a find that might be bettered, a plain hunt tries up to so many more levels.
const PATIENCE: usize = 1500;
/// It makes do with the fewer, once they have taken this long.
const SHORT_PATIENCE: (usize, Duration) = (400, Duration::from_secs(4));
/// A crash whose message is new every time must not fill the disk.
const MOST_FAULTS: usize = 20;

/// A fault, and its best example so far.
struct Catch {
    fault: Fault,
    times_seen: usize,
    /// Whether some level that showed it did not show it again.
    has_slipped: bool,
    find: Option<Find>,
}

impl Catch {
    /// Keeps the find if it is still the better one after its checks, which take games. Returns
    /// whether those showed that it is lost only at random.
    fn offer(
        &mut self,
        mut find: Find,
        second_try: Option<SecondTry>,
        chase: &Chase,
    ) -> Result<bool> {
        let kept = self.find.as_ref().map(Find::rank);
        let is_better = |find: &Find| kept.is_none_or(|kept| find.rank() < kept);
        if is_better(&find) {
            chase.check_rules(&mut find)?;
        }
        let least = if self.has_slipped {
            REPEATS
        } else {
            usize::from(second_try != Some(SecondTry::Same))
        };
        let slips = is_better(&find) && !find.is_random && !chase.repeats(&find, least, REPEATS)?;
        if slips && chase.watcher.wants_to_stop() {
            return Ok(false);
        }
        self.has_slipped |= slips;
        find.is_random |= slips;
        if is_better(&find) {
            self.find = Some(find);
        }
        Ok(slips)
    }
}

pub struct Survey<'a> {
    chase: &'a Chase<'a>,
    retrial: Retrial,
    catches: Vec<Catch>,
    report: Report,
}

impl<'a> Survey<'a> {
    pub fn new(chase: &'a Chase) -> Survey<'a> {
        let retrial = Retrial::probing_for(chase.time / 4);
        Survey { chase, retrial, catches: Vec::new(), report: Report::default() }
    }

    /// The finds are not shrunk yet, and the one that matters most comes first.
    pub fn run(mut self, recipe: &Recipe, finds_all: bool) -> Result<Report> {
        if let Some(level) = &recipe.like {
            self.report.like = self.try_like(level)?;
        }
        // The very level that the user asked about stays, whatever its variants show.
        let own = self.catches.first_mut().filter(|_| self.report.like == Some(Like::Lost));
        let own = own.and_then(|catch| catch.find.clone());
        if own.is_none() || finds_all {
            match recipe.simplest_first(0) {
                Ok(_) => self.try_series(recipe, finds_all)?,
                Err(obstacle) if own.is_none() => return Err(obstacle),
                // Such a level may have no variants, and needs none.
                Err(_) => {}
            }
        }

        let is_own = |fault: &Fault| own.as_ref().is_some_and(|own| own.fault == *fault);
        let finds =
            self.catches.into_iter().filter_map(|Catch { fault, times_seen, find, .. }| {
                let mut find = if is_own(&fault) { own.clone() } else { find }?;
                find.times_seen = times_seen;
                Some(find)
            });
        let mut finds = Vec::from_iter(finds);
        finds.sort_by_key(|find| (!is_own(&find.fault), find.rank(), Reverse(find.times_seen)));
        Ok(Report { finds, ..self.report })
    }

    fn try_like(&mut self, level: &Level) -> Result<Option<Like>> {
        let Some(game) = self.chase.play(level, None)? else { return Ok(None) };
        let ours = our_win(level);
        let is_lost_by_both = !game.is_won() && ours.is_none();
        let is_won = game.is_won();
        self.examine(level, game, ours, true)?;
        Ok(Some(match self.best() {
            Some(find) if !find.is_random => Like::Lost,
            _ if is_won => Like::Won,
            _ if is_lost_by_both => Like::LostByBoth,
            _ => Like::LostAtTimes,
        }))
    }

    fn try_series(&mut self, recipe: &Recipe, finds_all: bool) -> Result<()> {
        let chase = self.chase;
        let attempt = |number| -> Result<Option<(Level, Game, Option<Game>)>> {
            let has_time = chase.is_before(chase.time);
            let Some(Ok(level)) = has_time.then(|| recipe.simplest_first(number)) else {
                return Ok(None);
            };
            Ok(chase.play(&level, None)?.map(|game| {
                let ours = (!game.is_won()).then(|| our_win(&level)).flatten();
                (level, game, ours)
            }))
        };
        let mut first_find = None;
        for played in in_order((0..).take_while(|_| chase.is_before(chase.time)), 8, attempt) {
            let Some((level, game, ours)) = played? else { continue };
            // A check takes more games. Past the search's time, only a first find is worth them.
            let deadline = if self.best().is_some() { chase.time } else { chase.end() };
            if !game.is_won() && !chase.is_before(deadline) && self.report.levels > 0 {
                break;
            }
            self.examine(&level, game, ours, false)?;
            let Some(best) = self.best().filter(|_| !finds_all) else { continue };
            let (levels, time) = *first_find.get_or_insert((self.report.levels, chase.elapsed()));
            let since = (self.report.levels - levels, chase.elapsed() - time);
            let is_slow = since.0 >= SHORT_PATIENCE.0 && since.1 >= SHORT_PATIENCE.1;
            // A head-on loss is always doubtful. Any other fault may yet show on a firm level.
            let may_be_firm =
                best.is_doubtful && best.fault.technique != Technique::MindHeadOnRocks;
            if best.rank() == Rank::default() || !may_be_firm && (since.0 >= PATIENCE || is_slow) {
                break;
            }
        }
        Ok(())
    }

    fn best(&self) -> Option<&Find> {
        self.catches.iter().flat_map(|catch| &catch.find).min_by_key(|find| find.rank())
    }

    /// Counts one game, and keeps it if it is the best example of its fault. No other game runs.
    fn examine(
        &mut self,
        level: &Level,
        game: Game,
        ours: Option<Game>,
        was_alone: bool,
    ) -> Result<()> {
        let chase = self.chase;
        let first_try = game.clone();
        let again =
            |level: &Level| Ok(chase.play(level, None)?.unwrap_or_else(|| first_try.clone()));
        let (game, second_try) = self.retrial.settle(game, was_alone, level, &again)?;
        if chase.watcher.wants_to_stop() {
            return Ok(());
        }
        self.report.levels += 1;
        self.report.losses.add(&game, second_try);
        let has_slipped = second_try.is_some_and(|second| second != SecondTry::Same);
        self.report.unrepeated += usize::from(has_slipped);
        let Some(fault) = Fault::of(&game) else { return Ok(()) };
        let Some(catch) = catch_of(&mut self.catches, &fault) else { return Ok(()) };
        let is_random = second_try == Some(SecondTry::Random);
        catch.times_seen += 1;
        catch.has_slipped |= is_random;

        let Some(ours) = ours else { return Ok(()) };
        let mut find = Find::new(level.clone(), game, ours, fault);
        find.is_random = is_random;
        self.report.unrepeated += usize::from(catch.offer(find, second_try, chase)?);
        Ok(())
    }
}

fn catch_of<'a>(catches: &'a mut Vec<Catch>, fault: &Fault) -> Option<&'a mut Catch> {
    let at = catches.iter().position(|catch| catch.fault == *fault).unwrap_or(catches.len());
    let is_crash = fault.error().is_some();
    if at == catches.len() && (!is_crash || at < MOST_FAULTS) {
        catches.push(Catch { fault: fault.clone(), times_seen: 0, has_slipped: false, find: None });
    }
    catches.get_mut(at)
}
