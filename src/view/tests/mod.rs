//! Reads every sentence and table of an explanation as it is printed, and plays it out under the plain
//! rules, over games of our bot and of flawed ones. It shares no experiment with `explain`: `run` plays
//! the rules and follows the rocks with code of its own.

mod losses;
mod marks;
mod moves;
mod reader;
mod run;
mod table;

use crate::bot::search::solve;
use crate::explain::{Account, Bot};
use crate::game::{Command, Episode, Pos, Spin, State};
use crate::lab::Recipe;
use crate::referee::{Answer, Game, Level, Player, Referee};
use crate::replay::Recording;
use crate::test_support::{families, files_in, flaws, legal_commands};
use chacha20::ChaCha8Rng;
use itertools::Itertools;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rayon::iter::{IntoParallelIterator, ParallelIterator};
use std::collections::BTreeMap;
use std::fs;

/// Levels and recordings in which the claims come up that a small sample would miss.
const RARE_CASES: &str = "tests/data/claims";

/// The kinds of claim, and the rare cases within them, that a check has met.
type Kinds = Vec<&'static str>;

fn play(level: &Level, player: &mut dyn Player) -> Game {
    Referee::default().play(level, player).unwrap()
}

/// A sound bot that only reacts, and gives a random legal command on one turn in so many.
fn erratic(seed: u64, one_in: u32) -> impl FnMut(&State) -> Command {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    move |state| match random.random_ratio(1, one_in) {
        true => legal_commands(state).choose(&mut random).unwrap(),
        false => solve(state, &[], 20_000).plan().map_or(Command::Wait, |plan| plan[0]),
    }
}

/// A sound bot that, while Indy is in the top row, turns a room ahead of him and turns it back.
fn fidgety() -> impl FnMut(&State) -> Command {
    let mut undo = None;
    move |state| {
        let next = state.grid.next(state.indy).and_then(|next| state.grid.next(next));
        let spoil =
            next.map(|it| [Spin::Left, Spin::Right].map(|spin| Command::Rotate(it.pos, spin)));
        let command = match (undo.take(), spoil.filter(|_| state.indy.pos.y == 0)) {
            (Some(back), _) => back,
            (None, Some([forth, back])) => {
                undo = Some(back);
                forth
            }
            (None, None) => solve(state, &[], 20_000).plan().map_or(Command::Wait, |plan| plan[0]),
        };
        if state.allows(command) { command } else { Command::Wait }
    }
}

fn games(level: &Level, seed: u64) -> Vec<Game> {
    let flaw = flaws::FLAWS[seed as usize % flaws::FLAWS.len()];
    let flaw = format!(
        "{flaw}{}",
        if seed.is_multiple_of(5) { "+crashes-in-row-four+turns-the-exit" } else { "" }
    );
    let calm = level.to_builder().without_rocks().build().unwrap();
    let guesses_down =
        |state: &State| Answer::Room(Pos { y: state.indy.pos.y + 1, ..state.indy.pos });
    vec![
        play(level, &mut Bot::default()),
        play(level, &mut flaws::faulty(&flaw)),
        play(level, &mut |_: &State| Command::Wait),
        play(level, &mut erratic(seed, u32::MAX)),
        play(level, &mut fidgety()),
        play(level, &mut erratic(seed, 5)),
        Referee { episode: Episode::One, ..Referee::default() }
            .play(&calm, &mut { guesses_down })
            .unwrap(),
    ]
}

fn texts_under(folder: &str, extension: &str) -> Vec<String> {
    files_in(folder, extension).iter().map(|file| fs::read_to_string(file).unwrap()).collect()
}

fn levels_under(folder: &str) -> Vec<Level> {
    texts_under(folder, "txt").iter().map(|text| text.parse().unwrap()).collect()
}

/// A false claim prints its game and counts as the kind "(false)", so that one run shows them all.
fn check(game: &Game, level: &Level) -> Kinds {
    let level = if game.episode.has_commands() { level } else { &game.level };
    let mut account = Account::new(game.clone(), level);
    account.explain_moves();
    let all = [losses::check, moves::check, marks::check];
    let checked = std::panic::catch_unwind(|| all.map(|check| check(&account)).concat());
    let mut kinds = checked.unwrap_or_else(|_| {
        println!("That is in\n{level}with {}", game.commands_from(0).iter().format(", "));
        vec!["(false)"]
    });
    kinds.push("(games)");
    kinds
}

/// Fails if a claim is false, or if some kind of claim never came up.
fn check_all(mut levels: Vec<Level>) {
    levels.extend(["replays", RARE_CASES].into_iter().flat_map(levels_under));
    // Some files of this folder are no levels, on purpose, and the tall ones make a search give up.
    let faults = texts_under("tests/data/faults", "txt").into_iter().flat_map(|text| text.parse());
    levels.extend(faults.filter(|level: &Level| level.grid.height() < 12));
    let of_level = |(seed, level): (u64, Level)| -> Kinds {
        games(&level, seed).iter().flat_map(|game| check(game, &level)).collect()
    };
    let mut kinds: Kinds =
        Vec::from_iter((0..).zip(levels)).into_par_iter().flat_map(of_level).collect();
    for text in texts_under(RARE_CASES, "log") {
        let Recording { game, .. } = text.parse().unwrap();
        kinds.extend(check(&game, &game.level));
    }
    let counts = BTreeMap::from_iter(kinds.into_iter().counts());
    println!("{counts:#?}");
    assert!(!counts.contains_key("(false)"));
    let wanted =
        losses::KINDS.iter().chain(&table::KINDS).chain(&moves::KINDS).chain(&marks::KINDS);
    let missing = Vec::from_iter(wanted.filter(|kind| !counts.contains_key(**kind)));
    assert!(missing.is_empty(), "never met: {missing:?}");
}

fn sample(crowded: u64, generated: usize) -> Vec<Level> {
    // Few crowded levels can be won, and those that need a rotation have the most to say.
    let is_telling = |&seed: &u64| {
        let plan =
            solve(&families::crowded(seed).opening(), &[], 20_000).plan().unwrap_or_default();
        seed.is_multiple_of(200) || plan.iter().any(|&command| command != Command::Wait)
    };
    let recipe = Recipe { seed: 26, ..Recipe::default() };
    let crowded = (0..crowded).into_par_iter().filter(is_telling).map(families::crowded);
    crowded.chain((0..generated).into_par_iter().map(|it| recipe.level(it).unwrap())).collect()
}

#[test]
fn each_claim_holds_in_a_slice_of_the_games() {
    check_all(sample(3000, 30));
}

#[test]
#[ignore = "long, so a step of .ci/run"]
fn each_claim_holds_in_thousands_of_games() {
    check_all(sample(20_000, 300));
}
