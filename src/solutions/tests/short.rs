//! `src/solutions/short.rs`.

use super::{BAD_OPENINGS, Solution, lines, source};
use crate::game::Side;
use crate::lab::{Kind, Recipe, lessons};
use crate::referee::{Ending, Level, Referee};
use crate::test_support::{files_in, report, rooms, sample_level, tagged};
use std::fs;

#[expect(dead_code, reason = "its loop runs only in the compiled program")]
mod included {
    include!("../short.rs");

    use crate::bot::search::solve;
    use crate::game::{self, Command, Loss, Outcome, Rules, State};
    use crate::test_support::random::{check, levels};
    use std::cell::Cell;

    const SIDES: [Side; 3] = [Side::Top, Side::Left, Side::Right];
    const SPINS: [(Spin, game::Spin); 2] =
        [(Spin::Left, game::Spin::Left), (Spin::Right, game::Spin::Right)];

    fn place(pos: game::Pos) -> Place {
        place_at(pos.x as usize, pos.y as usize)
    }

    fn mover_of(id: usize, mover: game::Mover) -> Mover {
        Mover { id, place: place(mover.pos), side: SIDES[mover.side as usize] }
    }

    fn game_of(state: &State) -> Game {
        let grid = &state.grid;
        let mut rooms = vec![Room { kind: 0, locked: true }; ROW * ROW];
        for pos in grid.positions() {
            let (kind, locked) = (grid.room(pos).number().into(), !grid.is_rotatable(pos));
            rooms[place(pos)] = Room { kind, locked };
        }
        let rocks = (1..).zip(&state.rocks).map(|(id, &rock)| mover_of(id, rock)).collect();
        let (width, height) = (grid.width() as usize, grid.height() as usize);
        let (exit, indy) = (place(grid.exit()), mover_of(INDY, state.indy));
        Game { rooms, width, height, exit, turn: 0, indy, rocks }
    }

    /// Indy, followed by the rocks in a fixed order.
    fn movers(game: &Game) -> Vec<(Place, u8)> {
        let movers = [&game.indy].into_iter().chain(&game.rocks);
        let mut movers = Vec::from_iter(movers.map(|mover| (mover.place, mover.side as u8)));
        movers[1..].sort();
        movers
    }

    fn ample_budget() -> Budget {
        Budget { work: 100_000, deadline: Instant::now() + Duration::from_secs(3600) }
    }

    #[test]
    fn the_tables_are_the_games() {
        for kind in 0..14 {
            let (ours, room) = (Room { kind, locked: false }, game::Room::new(kind as u8).unwrap());
            for (our_side, side) in SIDES.into_iter().zip(game::Side::ALL) {
                let passage = match ours.passage(our_side) {
                    Wall => game::Passage::Wall,
                    Stuck => game::Passage::Stuck,
                    Down => game::Passage::Onward(game::Side::Top),
                    Leftward => game::Passage::Onward(game::Side::Right),
                    Rightward => game::Passage::Onward(game::Side::Left),
                };
                assert_eq!(passage, room.passage(side), "{kind} {side:?}");
            }
            for (our_spin, spin) in SPINS {
                let turned = usize::from(room.turned(spin).number());
                assert_eq!(ours.rotated(&[our_spin]).kind, turned, "{kind}");
            }
        }
    }

    #[test]
    fn a_passage_is_made_with_the_fewest_spins() {
        for (kind, side) in (0..14).flat_map(|kind| SIDES.map(|side| (kind, side))) {
            for passage in [Wall, Stuck, Down, Leftward, Rightward] {
                let room = Room { kind, locked: false };
                let gives = |spins: &[Spin]| room.rotated(spins).passage(side) == passage;
                let rights = (0..4).filter(|&rights| gives(&[Spin::Right; 3][..rights]));
                let fewest = rights.map(|rights| rights.min(4 - rights)).min();
                let spins = room.spins_for(side, passage);
                assert!(spins.map(<[Spin]>::len) == fewest && spins.is_none_or(gives), "{kind}");
                let when_locked = Room { kind, locked: true }.spins_for(side, passage);
                assert_eq!(when_locked.is_some(), fewest == Some(0), "{kind}");
            }
        }
    }

    #[test]
    fn a_step_is_the_games() {
        let events = [const { Cell::new(0) }; 6];
        let [won, walled, crushed, head_on, shared, traded] = &events;
        let count =
            |event: &Cell<usize>, happened: bool| event.set(event.get() + happened as usize);
        check(50_000, levels(4, 12), |level| {
            let mut state = level.opening();
            while state.outcome().is_none() {
                let (mut passing, mut pass) = (state.clone(), Rules::default());
                pass.trading_rocks_pass = true;
                passing.play(Command::Wait, &[], pass);

                let (before, mut game) = (state.clone(), game_of(&state));
                let outcome = state.play(Command::Wait, &[], Rules::default());
                let result = game.step();
                if let Some(Outcome::Lost(loss)) = outcome {
                    let by_rock = matches!(loss, Loss::Crushed(_) | Loss::MetHeadOn(_));
                    assert_eq!(
                        result.map_err(|death| death != Death::NoWayOn),
                        Err(by_rock),
                        "{before:?}"
                    );
                    count(walled, !by_rock);
                    count(crushed, matches!(loss, Loss::Crushed(_)));
                    count(head_on, matches!(loss, Loss::MetHeadOn(_)));
                    break;
                }
                let expected = (Ok(()), movers(&game_of(&state)));
                assert_eq!((result.map_err(drop), movers(&game)), expected, "{before:?}");
                count(won, outcome.is_some());
                count(shared, game.rocks.iter().any(|rock| game.rocks_in(rock.place) > 1));
                count(traded, passing.rocks != state.rocks);
            }
        });
        assert!(events.iter().all(|event| event.get() >= 10), "{events:?}");
    }

    #[test]
    fn without_rocks_every_route_wins_and_no_win_is_missed() {
        let wins = Cell::new(0);
        check(3000, levels(8, 0), |level| {
            let (state, game) = (level.opening(), game_of(&level.opening()));
            let routes = routes(&game, &mut ample_budget());
            assert_eq!(
                routes.is_empty(),
                solve(&state, &[], 1_000_000).plan().is_none(),
                "{level}"
            );
            assert!(routes.iter().all(|route| rehearse(route, &game).is_ok()), "{level}");
            wins.set(wins.get() + routes.len().min(1));
        });
        assert!((1000..2990).contains(&wins.get()), "{wins:?}");
    }

    #[test]
    fn a_plan_is_legal_and_ends_as_its_rehearsal_does() {
        let (wins, winnable) = (Cell::new(0), Cell::new(0));
        check(3000, levels(6, 10), |level| {
            let mut state = level.opening();
            if state.outcome().is_some() {
                return;
            }
            let can_be_won = solve(&state, &[], 1_000_000).plan().is_some();
            let mut game = game_of(&state);
            let mut plan = find_plan(&game, &mut ample_budget());
            make_safer(&mut plan, &game, &mut ample_budget());
            let won_in_rehearsal = rehearse(&plan, &game).is_ok();
            let outcome = loop {
                let command = rotate_for(&plan, &mut game).map_or(Command::Wait, |(room, spin)| {
                    let pos = state.grid.positions().find(|&pos| place(pos) == room).unwrap();
                    Command::Rotate(pos, SPINS[spin as usize].1)
                });
                assert!(state.allows(command), "{command} on\n{level}");
                let _ = game.step();
                if let Some(outcome) = state.play(command, &[], Rules::default()) {
                    break outcome;
                }
            };
            assert_eq!(outcome == Outcome::Won, won_in_rehearsal, "{level}");
            wins.set(wins.get() + usize::from(won_in_rehearsal));
            winnable.set(winnable.get() + usize::from(can_be_won));
        });
        assert!(winnable.get() > 1000 && wins.get() * 100 >= winnable.get() * 99);
    }
}

/// With and without `-O`, and under both editions.
pub fn builds() -> [Solution; 2] {
    [["--edition=2024", "-O"], ["--edition=2021", "-Copt-level=0"]]
        .map(|flags| Solution::compile("short", &flags))
}

/// The program that is left if one does as its header tells a player of episode 2.
pub fn without_part_6() -> Solution {
    let text = source("short");
    assert!(text.contains("skip part 6: delete it, and the call of `make_safer`"));
    let [start, end] = ["// ==== 6.", "// ==== 7."].map(|banner| text.find(banner).unwrap());
    let rest = text[end..].lines().filter(|line| !line.contains("make_safer("));
    let rest = Vec::from_iter(rest).join("\n");
    Solution::of_text(&format!("{}{rest}", &text[..start]), &["--edition=2021"])
}

#[test]
fn it_wins_a_long_shaft_and_a_deep_search_with_and_without_optimising() {
    let paths = files_in("tests/data/short", "txt");
    let levels = paths.iter().map(|path| fs::read_to_string(path).unwrap().parse().unwrap());
    let levels = Vec::from_iter(levels.chain(["temple.txt", "free-fall.txt"].map(sample_level)));
    for solution in builds() {
        levels.iter().for_each(|level| solution.assert_wins(Referee::default(), level));
    }
}

#[test]
fn it_passes_every_lesson() {
    let solution = Solution::compile("short", &["--edition=2021", "-O"]);
    for exercise in lessons().unwrap().iter().flat_map(|lesson| &lesson.exercises) {
        solution.assert_wins(Referee::default(), &exercise.level);
    }
}

#[test]
fn without_part_6_it_still_finds_routes_and_blocks_rocks() {
    let solution = without_part_6();
    for kind in [Kind::Calm, Kind::Visible] {
        let recipe = Recipe { kind: Some(kind), ..Recipe::default() };
        for number in 0..10 {
            solution.assert_wins(Referee::default(), &recipe.level(number).unwrap());
        }
    }
    let late_rock = rooms(&[[-3, 0, 0], [-3, 0, 0], [2, 0, 0], [-7, 2, -2], [-3, 0, 0]]);
    solution
        .assert_wins(Referee::default(), &late_rock.rock(2, 3, Side::Right, 1).build().unwrap());
}

#[test]
fn it_allows_for_unseen_rocks_records_its_game_and_refuses_bad_input() {
    let solution = Solution::compile("short", &["--edition=2021"]);
    let two_rocks_at_once = "5 5, 0 0 -3 0 0, 0 0 -3 0 0, 0 0 -3 0 0, -2 2 -1 2 -2, 0 0 -3 0 0, 2, \
        2 0 TOP, 2, 0 3 LEFT 1, 4 3 RIGHT 1";
    let one_route_is_exposed = "5 4, 0 -3 0 0 0, -12 5 -13 0 0, -11 -8 -4 -2 -2, 0 -3 0 0 0, 1, \
        1 0 TOP, 1, 4 2 RIGHT 1";
    for level in [two_rocks_at_once, one_route_is_exposed] {
        solution.assert_wins(Referee::default(), &lines(level).parse::<Level>().unwrap());
    }

    // Nothing stops this rock, and every answer must be legal all the same.
    let doomed = rooms(&[[3, 0], [2, 0], [-7, -2], [3, 0]]).rock(1, 2, Side::Right, 1);
    let game = solution.play(Referee::default(), &doomed.build().unwrap());
    assert!(matches!(game.ending(), Ending::Played(_)) && !game.is_won(), "{}", game.summary());
    assert!(game.turns().iter().all(|turn| turn.state.allows(turn.command().unwrap())));

    // It goes on with a rock in the room to rotate, and with Indy stuck, crushed or in the exit.
    let odd = "1 3, 3, 2, 3, 0, 0 0 TOP, 1, 0 1 LEFT, 0 0 LEFT, 0, 0 1 TOP, 1, 0 1 TOP, 0 2 TOP, 0";
    assert_eq!(solution.run_tidy_and_untidy(&lines(odd)).stdout, "WAIT\n".repeat(4));

    let run = solution.run_tidy_and_untidy(&lines("1 3, 3, 2, 3, 0, 0 0 TOP, 0, 0 1 TOP, 0"));
    assert_eq!(run.stdout, lines("0 1 RIGHT, WAIT"));
    assert_eq!(tagged(&run.stderr, "[out]"), run.stdout);
    assert_eq!(report(run.stderr)["outcome"]["summary"], "won in 2 turns");

    solution.assert_refuses_in_one_line(&BAD_OPENINGS);
    solution.assert_refuses_in_one_line(&[
        "21 1",
        "1 2, 3, 3, 0, 0 0 UP, 0",
        "1 2, 3, 3, 0, 0 2 TOP, 0",
        "1 2, 3, 3, 0, 0 0 TOP",
        "1 2, 3, 3, 0, 0 0 TOP, 17",
        "1 2, 3, 3, 0, 0 0 TOP, 1",
        "1 2, 3, 3, 0, 0 0 TOP, 1, 1 0 TOP",
        "1 2, 3, 3, 0, 0 0 TOP, 0 1 TOP",
    ]);
}
