//! `src/solutions/episode_1.rs`.

use super::{BAD_OPENINGS, Solution, lines};
use crate::game::Episode;
use crate::referee::Referee;
use crate::replay::Recording;
use crate::test_support::{report, sample, tagged};

#[expect(dead_code, reason = "its loop runs only in the compiled program")]
mod source {
    include!("../episode_1.rs");

    use crate::game;
    use crate::test_support::rooms;

    #[test]
    fn the_table_and_the_step_are_the_games() {
        for (kind, passages) in TRANSITIONS.into_iter().enumerate() {
            let level = rooms(&[[3, 0, 0], [3, kind as i8, 0], [3, 0, 0]]).build().unwrap();
            let pos = game::Pos { x: 1, y: 1 };
            for (ours, side) in
                [Side::Top, Side::Left, Side::Right].into_iter().zip(game::Side::ALL)
            {
                let passage = match passages[ours as usize] {
                    Wall => game::Passage::Wall,
                    Stuck => game::Passage::Stuck,
                    Down => game::Passage::Onward(game::Side::Top),
                    Leftward => game::Passage::Onward(game::Side::Right),
                    Rightward => game::Passage::Onward(game::Side::Left),
                };
                assert_eq!(passage, level.grid.room(pos).passage(side), "{kind} {side:?}");
                let next = level.grid.next(game::Mover { pos, side }).map_or(pos, |to| to.pos);
                let expected = (next.x.into(), next.y.into());
                assert_eq!(next_room(1, 1, kind, ours), expected, "{kind} {side:?}");
            }
        }
    }
}

#[test]
fn the_program_wins_records_its_game_and_refuses_bad_input() {
    let solution = Solution::compile("episode_1", &["--edition=2021"]);
    let log = sample("won-episode-1.log");
    let referee = Referee { episode: Episode::One, ..Referee::default() };
    solution.assert_wins(referee, log.parse::<Recording>().unwrap().game.level());

    let run = solution.run_tidy_and_untidy(&tagged(&log, "[in]"));
    assert_eq!(run.stdout, tagged(&log, "[out]"));
    assert_eq!(report(run.stderr)["outcome"], report(log)["outcome"]);
    assert_eq!(solution.run(lines("1 2, -3, -3, 0, 0 0 TOP")).stdout, "0 1\n");

    solution.assert_refuses_in_one_line(&BAD_OPENINGS);
    solution.assert_refuses_in_one_line(&[
        "1 2, 3, 3, 0, 0 0",
        "1 2, 3, 3, 0, 0 0 UP",
        "1 2, 3, 3, 0, 0 2 TOP",
        "1 2, 3, 3, 0, -1 0 TOP",
    ]);
}
