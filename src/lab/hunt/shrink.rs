//! Makes a find smaller, step by step. A step must keep the fault, and must not worsen the rank.

use super::doubt::note_doubts;
use super::find::Find;
use super::steps::steps;
use super::tester::{REPEATS, Tester, our_win};
use crate::explain::Account;
use crate::game::Rules;
use crate::lab::batch::in_order;
use crate::referee::Level;
use anyhow::Result;
use std::time::Duration;

pub fn shrink(tester: &Tester, find: &Find, deadline: Duration) -> Result<Find> {
    let first = without_unseen_rocks(find);
    tester.watcher.found(&first);
    let mut smaller: Vec<Find> = Vec::new();
    // Steps that have just failed will probably fail again, so each round begins where the last ended.
    let mut next_step = 0;
    while let Some((number, find)) =
        step(tester, smaller.last().unwrap_or(&first), next_step, deadline)?
    {
        tester.watcher.found(&find);
        smaller.push(find);
        next_step = number;
    }
    let mut is_smallest = tester.is_before(deadline);
    // Each step's loss was repeated only once. Undo steps until a loss passes the full check.
    while let Some(find) = smaller.last()
        && !tester.repeats(find, 0, REPEATS)?
    {
        smaller.pop();
        is_smallest = false;
    }
    Ok(Find { times_seen: find.times_seen, is_smallest, ..smaller.pop().unwrap_or(first) })
}

/// Removes the rocks that come after the suspect has lost. It never saw them, so it need not play again.
fn without_unseen_rocks(find: &Find) -> Find {
    let Account { game, level, .. } = &find.theirs;
    let has_more = game.level != *level && !game.ends_by_unsettled_rule();
    let Some(ours) = has_more.then(|| our_win(&game.level)).flatten() else { return find.clone() };
    let ours = Account::undiagnosed(ours, &game.level);
    Find { theirs: Account::new(game.clone(), &game.level), ours, ..find.clone() }
}

/// Tries every step, beginning at number `first`. Returns the number and result of the first that works.
fn step(
    tester: &Tester,
    find: &Find,
    first: usize,
    deadline: Duration,
) -> Result<Option<(usize, Find)>> {
    let steps = steps(find);
    let attempt = |number: usize| -> Result<Option<(usize, Find)>> {
        let Some(level) = steps[number].apply(find).filter(|_| tester.is_before(deadline)) else {
            return Ok(None);
        };
        Ok(same_find(tester, find, level)?.map(|smaller| (number, smaller)))
    };
    let first = first.min(steps.len());
    let numbers = (first..steps.len()).chain(0..first).take_while(|_| tester.is_before(deadline));
    for smaller in in_order(numbers, 2, attempt) {
        let Some((number, mut smaller)) = smaller?.filter(|_| tester.is_before(deadline)) else {
            continue;
        };
        note_doubts(&mut smaller, tester)?;
        if smaller.rank() <= find.rank() && tester.repeats(&smaller, 1, 1)? {
            return Ok(Some((number, smaller)));
        }
    }
    Ok(None)
}

/// The level as a find, if the suspect loses it just as it loses `find`.
fn same_find(tester: &Tester, find: &Find, level: Level) -> Result<Option<Find>> {
    let Some(ours) = our_win(&level) else { return Ok(None) };
    let Some(theirs) = tester.play(&level, Rules::default())? else { return Ok(None) };
    let has_same_cause = theirs.ending.cause() == find.theirs.game.ending.cause();
    let smaller = has_same_cause.then(|| Find::new(Account::new(theirs, &level), ours)).flatten();
    Ok(smaller.filter(|smaller| smaller.fault == find.fault && smaller.rank() <= find.rank()))
}
