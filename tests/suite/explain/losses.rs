//! The post-mortem of other players' losses, against brute force and the two lines that it names.

use super::trial::{numbers, pos};
use crate::support::players::{recipe, waits, with_flaw};
use crate::support::{crusade_reading, legal_commands, report};
use crate::walks::brute::{Best, Brute};
use crate::walks::families::crowded;
use crusade::game::{Command, Outcome, Pos, Rules, Spin, State};
use crusade::referee::{Game, Referee};
use crusade::replay::Advice;
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;
use rayon::iter::{IntoParallelIterator, ParallelIterator};
use std::collections::BTreeSet;

/// The state on each turn, and after the last.
fn states(game: &Game) -> Vec<State> {
    let mut states =
        Vec::from_iter(game.turns()[..=game.last_turn()].iter().map(|turn| turn.state.clone()));
    let (mut end, last) = (states[game.last_turn()].clone(), game.last_turn());
    end.play(game.turns()[last].command().unwrap_or(Command::Wait), &[], Rules::default());
    states.push(end);
    states
}

/// Checks a clause such as "sends Indy down to (1, 2)" or "stopped that rock" against a game.
fn assert_room_does(clause: &str, room: &[usize], game: &Game) {
    let (room, is_indy) = (pos(room), clause.contains("Indy") || clause.contains(" him"));
    let onward = clause
        .split(", so that")
        .next()
        .unwrap()
        .rsplit_once(" to ")
        .map(|(_, to)| pos(&numbers(to)));
    let goes_so = |next: Option<Pos>| match clause.contains("out of the grid") {
        true => next.is_some_and(|next| !game.level().grid().contains(next)),
        false => next == onward,
    };
    let does_so = |(turn, pair): (usize, &[State])| {
        let rocks = pair[0].rocks.iter().map(|&rock| pair[0].heading(rock));
        let rocks =
            rocks.chain(game.level().rocks_new_on(turn + 1).into_iter().map(Some)).collect();
        let coming: Vec<_> = if is_indy { vec![pair[0].grid.next(pair[0].indy)] } else { rocks };
        coming
            .into_iter()
            .flatten()
            .any(|to| to.pos == room && goes_so(pair[1].grid.next(to).map(|next| next.pos)))
    };
    assert!(states(game).windows(2).enumerate().any(does_so), "{clause} in\n{}", game.recording());
}

/// Whether the line wins with the rotation of the turn `from` put off until the turn `to`.
fn wins_if_put_off(line: &Game, lost: &Game, from: usize, to: usize) -> bool {
    let (mut state, late) =
        (line.turns()[from].state.clone(), line.turns()[from].command().unwrap());
    let outcome = (from..=line.last_turn()).find_map(|turn| {
        if turn == to && state.allows(late) {
            let mut turned = state.clone();
            turned.play(late, &[], Rules::default());
            state.grid = turned.grid;
        }
        let command =
            if turn == from { Command::Wait } else { line.turns()[turn].command().unwrap() };
        state.play(command, &lost.level().rocks_new_on(turn + 1), Rules::default())
    });
    outcome == Some(Outcome::Won)
}

/// Returns the kinds of sentence that it checked.
fn check_loss(game: &Game) -> Vec<&'static str> {
    let (level, advice) = (game.level(), Advice::of(game, game.level()).unwrap());
    let can_win = |&turn: &usize| {
        Brute::default().best(&game.turns()[turn].state, &level.arrivals_after(turn)) == Best::Wins
    };
    let turn = (0..=game.last_turn()).rev().find(can_win);
    assert_eq!(advice.hindsight.chance.as_ref().map(|chance| chance.turn), turn, "{level}");
    let (Some(turn), Some(line)) = (turn, advice.winning_line) else { return Vec::new() };

    let found = &report(game.recording())["last_winnable"]["hindsight"];
    let mut kinds = Vec::new();
    for sentence in
        found["lesson"].as_array().unwrap().iter().map(|sentence| sentence.as_str().unwrap())
    {
        let Some(rest) = sentence.strip_prefix("In the winning line, room ") else { continue };
        let rest = rest.trim_end_matches(" Indy passes that room too.");
        let (better, played) = rest.split_once(" In the game, ").unwrap_or((rest, ""));
        assert_room_does(better, &numbers(rest), &line);
        kinds.push(if better.contains("Indy") {
            "route"
        } else if better.contains("stops") {
            "block"
        } else {
            "steering"
        });
        if !played.is_empty() {
            assert_room_does(played, &numbers(rest), game);
            kinds.push(if played.contains("stopped him") { "wall" } else { "other way" });
        }
    }
    if let Some(due) = found["due_by"].as_u64().map(|due| due as usize) {
        for from in turn..=due {
            assert!(
                (due + 1..=line.last_turn()).all(|to| !wins_if_put_off(&line, game, from, to)),
                "{level}"
            );
        }
        kinds.push(if due > turn { "several due" } else { "one due" });
    }
    assert!(!kinds.is_empty(), "no lesson for\n{}", game.recording());
    kinds
}

#[test]
fn each_lesson_is_true_of_the_two_lines_and_its_turn_is_the_last_that_wins() {
    let check = |seed| {
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut guesses = |state: &State| legal_commands(state).choose(random).unwrap();
        let level = crowded(seed);
        let game = if seed % 2 == 0 {
            waits(&level)
        } else {
            Referee::default().play(&level, &mut guesses)
        };
        let game = game.ok().filter(|game| !game.is_won() && level.opening().outcome().is_none());
        game.map_or(Vec::new(), |game| check_loss(&game))
    };
    let kinds: BTreeSet<_> = (0..1500).into_par_iter().flat_map(check).collect();
    assert_eq!(kinds.len(), 7, "{kinds:?}");
}

#[test]
fn the_printed_winning_line_wins() {
    let mut lines = 0;
    for number in 0..60 {
        let level = recipe(None, None, 17).level(number).unwrap();
        let game =
            if number % 3 == 0 { waits(&level) } else { with_flaw("any-bottom-exit")(&level) }
                .unwrap();
        let text = crusade_reading(&["replay", "-"], game.recording()).stdout;
        let Some((_, sentence)) = text.split_once("The winning line from") else { continue };
        // As in "... from turn 2 is: 1 3 LEFT on turn 4, and otherwise WAIT".
        let (head, rotations) = sentence.lines().next().unwrap().split_once(": ").unwrap();
        let (turn, mut plan) = (numbers(head)[0], vec![Command::Wait; 400]);
        for rotation in rotations.split(", ").filter(|part| !part.contains("WAIT")) {
            let spin = if rotation.contains("LEFT") { Spin::Left } else { Spin::Right };
            plan[numbers(rotation)[2] - turn] = Command::Rotate(pos(&numbers(rotation)), spin);
        }
        let rocks = |turn| game.level().rocks_new_on(turn).to_vec();
        assert_eq!(
            super::trial::trial(&game.turns()[turn].state, turn, &plan, &rocks).outcome,
            Outcome::Won,
            "{text}"
        );
        lines += 1;
    }
    assert!(lines > 20, "{lines}");
}
