//! Tells a paste with a turn missing or repeated from a game that disagrees with our rules.

use crate::game::{Grid, Mover, Room, Rules, Spin, State};
use crate::referee::{Game, Turn};
use crate::replay::agreement::predict;
use std::collections::HashSet;
use std::iter::successors;

/// The first turn that cannot be the one after its predecessor, and why.
pub fn first_gap(game: &Game) -> Option<(usize, String)> {
    let turns = &game.turns;
    (1..turns.len())
        .filter(|&number| !may_follow(game, number))
        .find_map(|number| Some((number, gap_before(turns, number)?)))
}

/// What is wrong with the paste, given that this turn does not follow the one before it.
fn gap_before(turns: &[Turn], number: usize) -> Option<String> {
    let (before, state) = (&turns[number - 1], &turns[number].state);
    let (last, pos) = (number - 1, state.indy.pos);
    let is_same = |turn: &Turn| turn.state.indy == state.indy && turn.state.rocks == state.rocks;
    let message = if let Some(earlier) = turns[..number].iter().position(is_same) {
        format!("the recording repeats turn {earlier}")
    } else if is_far_ahead(&state.grid, before.state.indy, state.indy) {
        format!("the recording skips a turn after turn {last}: Indy is already in {pos}")
    } else if before.answer.is_none() {
        format!("not one game's input: Indy cannot be in {pos} after turn {last}")
    } else {
        // With the commands known, this is a disagreement.
        return None;
    };
    Some(message)
}

/// Whether this input can be meant as the next one, even if our rules expect otherwise.
fn may_follow(game: &Game, number: usize) -> bool {
    let turns = &game.turns;
    let (before, seen) = (&turns[number - 1], &turns[number].state);
    let leads_to = |from, to: &State| next_places(&seen.grid, from).any(|place| place == to.indy);
    let Some((expected, ending)) = predict(game, number, Rules::default()) else {
        return leads_to(before.state.indy, seen);
    };
    let is_back_on_track = |after: &Turn| leads_to(expected.indy, &after.state);
    expected.indy.pos == seen.indy.pos
        || ending.is_some_and(|ending| !ending.is_win())
        || turns.get(number + 1).is_some_and(is_back_on_track)
}

/// The mover's room, and then what each right turn of it gives, if it can be turned.
pub fn orientations(grid: &Grid, mover: Mover) -> impl Iterator<Item = Room> + use<> {
    let turns = if grid.is_rotatable(mover.pos) { 4 } else { 1 };
    successors(Some(grid.room(mover.pos)), |room| Some(room.turned(Spin::Right))).take(turns)
}

/// Where a mover can go next, however its room may have been turned.
fn next_places(grid: &Grid, mover: Mover) -> impl Iterator<Item = Mover> {
    orientations(grid, mover).filter_map(move |room| mover.through(room))
}

/// Whether some way of two or more steps leads `from` one place `to` the other.
fn is_far_ahead(grid: &Grid, from: Mover, to: Mover) -> bool {
    let mut open: Vec<_> = next_places(grid, from).collect();
    let mut reached = HashSet::new();
    while let Some(mover) = open.pop() {
        open.extend(next_places(grid, mover).filter(|&next| reached.insert(next)));
    }
    reached.contains(&to)
}
