//! Threats against the plain rules.

use crate::bot::analysis::{Analysis, Ghost, Line, entrances};
use crate::bot::search::{Budget, Plan, solve};
use crate::game::{Command, Mover, Outcome, Pos, Rules, Side, Spin, State};
use crate::referee::Level;
use chacha20::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

/// A small grid of rooms with many ways through, and some rocks in view.
fn random_state(random: &mut ChaCha8Rng) -> State {
    let (width, height) = (random.random_range(3..=6), random.random_range(3..=6));
    let mut room = || {
        let number = *[1, 2, 2, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13].choose(random).unwrap();
        if random.random_ratio(2, 5) { -number } else { number }
    };
    let rows = Vec::from_iter((0..height).map(|_| Vec::from_iter((0..width).map(|_| room()))));
    let [start, exit] = [(); 2].map(|()| random.random_range(0..width));
    let mut level = Level::builder(&rows).unwrap().start(start, 0, Side::Top).exit(exit);
    for _ in 0..random.random_range(0..=6) {
        let (x, y) = (random.random_range(0..width), random.random_range(0..height));
        level = level.rock(x, y, *Side::ALL.choose(random).unwrap(), 0);
    }
    level.build().unwrap().opening()
}

fn wins(state: &State, plan: &[Command], entrances: &[Mover], ghosts: &[Ghost]) -> bool {
    let mut state = state.clone();
    let outcome = (1..).zip(plan).find_map(|(turn, &command)| {
        let due = ghosts.iter().filter(|ghost| ghost.turn == turn);
        let rocks = Vec::from_iter(due.map(|ghost| entrances[ghost.entrance]));
        state.play(command, &rocks, Rules::default())
    });
    outcome == Some(Outcome::Won)
}

/// Spends spare turns on rooms that Indy has left. Returns whether there was one to turn.
fn turn_rooms_behind(state: &State, plan: &mut Plan, random: &mut ChaCha8Rng) -> bool {
    let (mut now, mut behind, mut has_turned) = (state.clone(), Vec::<Pos>::new(), false);
    for turn in 0..plan.len() {
        if let Some(&pos) = behind.choose(random).filter(|_| plan[turn] == Command::Wait) {
            plan[turn] = Command::Rotate(pos, *[Spin::Left, Spin::Right].choose(random).unwrap());
            if random.random() && wins(state, plan, &[], &[]) {
                has_turned = true;
            } else {
                plan[turn] = Command::Wait;
            }
        }
        behind.push(now.indy.pos);
        now.play(plan[turn], &[], Rules::default());
    }
    has_turned
}

/// Whether the plan loses once some rock is taken away.
fn relies_on_a_crash(state: &State, plan: &[Command]) -> bool {
    (0..state.rocks.len()).any(|rock| {
        let mut fewer = state.clone();
        fewer.rocks.remove(rock);
        !wins(&fewer, plan, &[], &[])
    })
}

#[test]
fn no_harmless_ghost_spoils_a_plan_alone_or_with_others() {
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    let (mut behind, mut crashes, mut harmless_ghosts) = (0, 0, 0);
    for _ in 0..400_000 {
        let state = random_state(random);
        let Some(mut plan) = solve(&state, &[], 5000).plan() else { continue };
        behind += usize::from(turn_rooms_behind(&state, &mut plan, random));
        crashes += usize::from(relies_on_a_crash(&state, &plan));

        let (entrances, budget) = (entrances(&state.grid), Budget::of_nodes(u64::MAX));
        let here = &Analysis::new(&state, &entrances, &budget);
        let threats = Line::play(here, plan.clone()).unwrap().threats;
        let on_turn = |turn| (0..entrances.len()).map(move |entrance| Ghost { turn, entrance });
        let (dangerous, harmless): (Vec<_>, Vec<_>) =
            (1..=plan.len()).flat_map(on_turn).partition(|&ghost| threats.contains(ghost));
        harmless_ghosts += harmless.len();

        let bunch =
            |_| Vec::from_iter(harmless.iter().copied().filter(|_| random.random_ratio(1, 3)));
        let bunches = (0..4).map(bunch).chain([harmless.clone()]);
        for ghosts in harmless.iter().map(|&ghost| vec![ghost]).chain(bunches) {
            let rocks =
                Vec::from_iter(ghosts.iter().map(|ghost| (ghost.turn, entrances[ghost.entrance])));
            assert!(
                wins(&state, &plan, &entrances, &ghosts),
                "{rocks:?} spoil {plan:?} in {state:?}"
            );
        }
        // With no rock to destroy it first, each threat is a real one.
        if state.rocks.is_empty() {
            assert!(dangerous.iter().all(|&ghost| !wins(&state, &plan, &entrances, &[ghost])));
        }
    }
    assert!(
        behind > 2000 && crashes > 100 && harmless_ghosts > 50_000,
        "{behind} {crashes} {harmless_ghosts}"
    );
}
