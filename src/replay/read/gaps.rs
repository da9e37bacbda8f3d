//! Works out how one turn can have led to the next. That tells a text with a missing or repeated
//! turn, which is refused, from a game that disagrees with our rules, which is reported.

use crate::game::{Grid, Mover, Room, Rules, Spin, State};
use crate::referee::{Game, Turn};
use crate::replay::agreement::predict;
use std::collections::HashSet;
use std::iter::successors;

/// The first turn that cannot be the one after its predecessor, and why.
pub fn first_gap(game: &Game) -> Option<(usize, String)> {
    (1..game.turns.len())
        .filter(|&number| !may_follow(game, number))
        .find_map(|number| Some((number, gap_before(&game.turns, number)?)))
}

/// What is wrong with the text, given that this turn does not follow the one before it.
fn gap_before(turns: &[Turn], number: usize) -> Option<String> {
    let (before, state) = (&turns[number - 1], &turns[number].state);
    let (last, pos) = (number - 1, state.indy.pos);
    let is_same = |turn: &Turn| turn.state.indy == state.indy && turn.state.rocks == state.rocks;
    if let Some(earlier) = turns[..number].iter().position(is_same) {
        Some(format!("the recording repeats turn {earlier}"))
    } else if is_far_ahead(&state.grid, before.state.indy, state.indy) {
        Some(format!("the recording skips a turn after turn {last}: Indy is already in {pos}"))
    } else {
        // If the command is known, this is a disagreement with our rules instead.
        let message = format!("not one game's input: Indy cannot be in {pos} after turn {last}");
        before.answer.is_none().then_some(message)
    }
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
fn orientations(grid: &Grid, mover: Mover) -> impl Iterator<Item = Room> + use<> {
    let turns = if grid.is_rotatable(mover.pos) { 4 } else { 1 };
    successors(Some(grid.room(mover.pos)), |room| Some(room.turned(Spin::Right))).take(turns)
}

/// Where a mover can go next, however its room may have been turned.
fn next_places(grid: &Grid, mover: Mover) -> impl Iterator<Item = Mover> {
    orientations(grid, mover).filter_map(move |room| mover.through(room))
}

/// Whether a route of two or more steps leads from the first place to the second.
fn is_far_ahead(grid: &Grid, from: Mover, to: Mover) -> bool {
    let mut open: Vec<_> = next_places(grid, from).collect();
    let mut reached = HashSet::new();
    while let Some(mover) = open.pop() {
        open.extend(next_places(grid, mover).filter(|&next| reached.insert(next)));
    }
    reached.contains(&to)
}

/// Bare input has no commands, so it shows a rotation only by where Indy or a rock goes. This turns
/// each room that one of them is in until it leads to where the next input has them.
pub fn fit_rooms(turns: &mut [Turn]) {
    for number in 1..turns.len() {
        let mut grid = turns[number - 1].state.grid.clone();
        let (state, next) = (&turns[number].state, turns.get(number + 1).map(|turn| &turn.state));
        for &mover in state.rocks.iter().chain([&state.indy]) {
            let is_seen = |to: Mover| match next {
                Some(next) if mover == state.indy => next.indy == to,
                Some(next) => next.rocks.contains(&to),
                None => true,
            };
            let fits = orientations(&grid, mover)
                .position(|room| mover.through(room).is_some_and(is_seen));
            for _ in 0..fits.unwrap_or(0) {
                grid.rotate(mover.pos, Spin::Right);
            }
        }
        turns[number].state.grid = grid;
    }
}
