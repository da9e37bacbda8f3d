//! `src/solutions/short.rs`.

use super::{BAD_OPENINGS, Solution};
use crate::game::Side;
use crate::referee::{Ending, Referee};
use crate::tests::recordings::report;
use crate::tests::support::{files_in, lines, rooms, sample_level, tagged};

#[expect(dead_code, reason = "its loop runs only in the compiled program")]
mod source {
    include!("../../../src/solutions/short.rs");

    use crate::bot::search::solve;
    use crate::game::{self, Loss, Outcome, Rules, State};
    use crate::tests::support::random::{check, levels};
    use proptest::prelude::any;
    use std::cell::Cell;

    const SIDES: [Side; 3] = [Side::Top, Side::Left, Side::Right];
    const SPINS: [(Spin, game::Spin); 2] =
        [(Spin::Left, game::Spin::Left), (Spin::Right, game::Spin::Right)];

    fn place(pos: game::Pos) -> Place {
        place_at(pos.x.into(), pos.y.into())
    }

    fn mover(id: Movers, mover: game::Mover) -> Mover {
        Mover { id, place: place(mover.pos), side: SIDES[mover.side as usize] }
    }

    fn game_of(state: &State) -> Game {
        let grid = &state.grid;
        let mut rooms = Box::new([Room { kind: 0, locked: true }; ROW * ROW]);
        for pos in grid.positions() {
            let (kind, locked) = (grid.room(pos).number(), !grid.is_rotatable(pos));
            rooms[place(pos)] = Room { kind, locked };
        }
        let rocks = (1..).zip(&state.rocks).map(|(bit, &rock)| mover(1 << bit, rock)).collect();
        let (width, height) = (grid.width().into(), grid.height().into());
        let (exit, indy) = (place(grid.exit()), mover(INDY, state.indy));
        Game { rooms, width, height, exit, turn: 0, indy, rocks, ghost: None }
    }

    /// The rooms, and then Indy followed by the rocks in a fixed order.
    fn contents(game: &Game) -> (Vec<u8>, Vec<(Place, u8)>) {
        let movers = [&game.indy].into_iter().chain(&game.rocks);
        let mut movers = Vec::from_iter(movers.map(|mover| (mover.place, mover.side as u8)));
        movers[1..].sort();
        (game.rooms.iter().map(|room| room.kind).collect(), movers)
    }

    #[test]
    fn the_tables_are_the_games() {
        for kind in 0..14 {
            let (ours, room) = (Room { kind, locked: false }, game::Room::new(kind).unwrap());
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
                assert_eq!(ours.rotated(&[our_spin]).kind, room.turned(spin).number(), "{kind}");
            }

            let circle = std::iter::successors(Some(room), |room| Some(room.turned(SPINS[0].1)));
            let mut expected = Vec::from_iter(circle.take(4).map(game::Room::number));
            let mut listed =
                Vec::from_iter(ours.orientations().iter().map(|spins| ours.rotated(spins).kind));
            expected.sort();
            expected.dedup();
            listed.sort();
            assert_eq!(listed, expected, "the orientations of {kind}");
        }
    }

    #[test]
    fn a_turn_is_the_games() {
        let events = [const { Cell::new(0) }; 6];
        let [won, refused, crushed, head_on, shared, traded] = &events;
        let count =
            |event: &Cell<usize>, happened: bool| event.set(event.get() + happened as usize);
        check(50_000, (levels(4, 12), any::<[u8; 16]>()), |(level, dice)| {
            let mut state = level.opening();
            for (turn, die) in dice.into_iter().map(usize::from).enumerate() {
                if state.outcome().is_some() {
                    break;
                }
                let (our_spin, spin) = SPINS[die % 2];
                let (ours, command) = match state.grid.positions().nth(die / 2 % 32) {
                    Some(pos) => {
                        (Command::Rotate(place(pos), our_spin), game::Command::Rotate(pos, spin))
                    }
                    None => (Command::Wait, game::Command::Wait),
                };
                let (mut game, new_rock) = (game_of(&state), level.rocks_new_on(turn + 1).pop());
                game.ghost = new_rock.map(|rock| Ghost { rock: mover(1 << 31, rock), turn: 0 });
                let (mut passing, mut pass) = (state.clone(), Rules::default());
                pass.trading_rocks_pass = true;
                passing.play(command, new_rock.as_slice(), pass);

                let before = format!("{command} in {state:?}");
                let outcome = state.play(command, new_rock.as_slice(), Rules::default());
                let result = game.step(ours);
                if let Some(Outcome::Lost(loss)) = outcome {
                    let by_rock = matches!(loss, Loss::Crushed(_) | Loss::MetHeadOn(_));
                    assert_eq!(result.map_err(|id| id != NOBODY), Err(by_rock), "{before}");
                    count(refused, matches!(loss, Loss::IllegalRotation(..)));
                    count(crushed, matches!(loss, Loss::Crushed(_)));
                    count(head_on, matches!(loss, Loss::MetHeadOn(_)));
                    break;
                }
                assert_eq!(
                    (result, contents(&game)),
                    (Ok(()), contents(&game_of(&state))),
                    "{before}"
                );
                count(won, outcome.is_some());
                count(shared, game.rocks.iter().any(|rock| game.rocks_in(rock.place) > 1));
                count(traded, passing.rocks != state.rocks);
            }
        });
        assert!(events.iter().all(|event| event.get() >= 10), "{events:?}");
    }

    #[test]
    fn the_search_finds_a_win_just_when_the_full_one_does() {
        let wins = Cell::new(0);
        check(3000, levels(6, 10), |level| {
            let state = level.opening();
            if state.outcome().is_some() {
                return;
            }
            let (game, deadline) = (game_of(&state), Instant::now() + Duration::from_secs(3600));
            let plan = find_plan(&game, &mut Budget { work: 1_000_000, deadline });
            assert_eq!(plan.is_some(), solve(&state, &[], 1_000_000).plan().is_some(), "{level}");
            assert!(plan.iter().all(|plan| game.follow(plan).is_some()), "{level}");
            wins.set(wins.get() + plan.iter().count());
        });
        assert!((1000..2900).contains(&wins.get()), "{wins:?}");
    }
}

#[test]
fn the_program_wins_records_its_game_and_refuses_bad_input() {
    let solution = Solution::compile("short", &["--edition=2021"]);
    for path in files_in("replays", "txt") {
        let level = sample_level(path.file_name().unwrap().to_str().unwrap());
        solution.assert_wins(Referee::default(), &level);
    }

    // Nothing stops this rock, and every answer must be legal all the same.
    let doomed = rooms(&[[3, 0], [2, 0], [-7, -2], [3, 0]]).rock(1, 2, Side::Right, 1);
    let game = solution.play(Referee::default(), &doomed.build().unwrap());
    assert!(matches!(game.ending(), Ending::Played(_)) && !game.is_won(), "{}", game.summary());
    assert!(game.turns().iter().all(|turn| turn.state.allows(turn.command().unwrap())));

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
