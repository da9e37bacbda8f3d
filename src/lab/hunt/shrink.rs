//! Makes a find smaller, step by step, while it keeps its fault and loses none of its worth.

use super::chase::{Chase, REPEATS, our_win};
use super::find::Find;
use super::steps::steps;
use crate::lab::fault::Fault;
use crate::lab::parallel::in_order;
use crate::referee::Level;
use anyhow::Result;
use std::time::Duration;

/// The `deadline` counts from the start of the chase.
pub fn shrink(chase: &Chase, first: &Find, deadline: Duration) -> Result<Find> {
    let first = &without_unseen_rocks(first);
    chase.watcher.found(first);
    let mut smaller: Vec<Find> = Vec::new();
    // After a step is taken, the list is taken up where it was left, and then from its start.
    let mut next_step = 0;
    while let Some((number, find)) =
        step(chase, smaller.last().unwrap_or(first), next_step, deadline)?
    {
        chase.watcher.found(&find);
        smaller.push(find);
        next_step = number;
    }
    let mut is_smallest = chase.is_before(deadline);
    // Each step was repeated once. The result gets the full number.
    while let Some(mut find) = smaller.pop() {
        if chase.repeats(&find, 0, REPEATS)? {
            (find.times_seen, find.is_smallest) = (first.times_seen, is_smallest);
            return Ok(find);
        }
        is_smallest = false;
    }
    let mut find = first.clone();
    find.is_smallest = is_smallest;
    Ok(find)
}

/// The rocks that come after the suspect's game is over go without playing that again.
fn without_unseen_rocks(find: &Find) -> Find {
    let (mut smaller, level) = (find.clone(), &find.theirs.level);
    if let Some(ours) = our_win(level).filter(|_| !find.theirs.ends_by_unsettled_rule()) {
        (smaller.level, smaller.ours) = (level.clone(), ours);
    }
    smaller
}

/// The first step from the given one on that keeps the find, and its number.
fn step(
    chase: &Chase,
    find: &Find,
    first: usize,
    deadline: Duration,
) -> Result<Option<(usize, Find)>> {
    let steps = steps(find);
    let attempt = |number: usize| -> Result<Option<(usize, Find)>> {
        let Some(level) = steps[number].apply(find).filter(|_| chase.is_before(deadline)) else {
            return Ok(None);
        };
        Ok(same_find(chase, find, level)?.map(|smaller| (number, smaller)))
    };
    let first = first.min(steps.len());
    let numbers = (first..steps.len()).chain(0..first).take_while(|_| chase.is_before(deadline));
    for smaller in in_order(numbers, 2, attempt) {
        let Some((number, mut smaller)) = smaller?.filter(|_| chase.is_before(deadline)) else {
            continue;
        };
        chase.check_rules(&mut smaller)?;
        if smaller.rank() <= find.rank() && chase.repeats(&smaller, 1, 1)? {
            return Ok(Some((number, smaller)));
        }
    }
    Ok(None)
}

/// The level as a find, if the suspect loses it just as it loses `find`.
fn same_find(chase: &Chase, find: &Find, level: Level) -> Result<Option<Find>> {
    let Some(ours) = our_win(&level) else { return Ok(None) };
    let theirs =
        chase.play(&level, None)?.filter(|game| game.ending.cause() == find.theirs.ending.cause());
    let same = theirs.and_then(|theirs| {
        let fault = Fault::of(&theirs).filter(|fault| *fault == find.fault)?;
        Some(Find::new(level, theirs, ours, fault))
    });
    Ok(same.filter(|same| same.rank() <= find.rank()))
}
