//! One turn of the plain rules, against outcomes worked out from the puzzle's statement.

use crate::support::rooms;
use crusade::game::{
    Command, Loss, Outcome, Passage, Pos, Refusal, Room, Rules, Side, Spin, State,
};

/// The rules with the first, second and third unsettled rule read the other way, or not.
#[allow(clippy::field_reassign_with_default, reason = "outside the crate, there is no other way")]
fn reading([stuck, trading, crashed]: [bool; 3]) -> Rules {
    let mut rules = Rules::default();
    rules.stuck_rocks_vanish = stuck;
    rules.trading_rocks_pass = trading;
    rules.crashed_rocks_vanish = crashed;
    rules
}

fn rocks(state: &State) -> String {
    Vec::from_iter(state.rocks.iter().map(ToString::to_string)).join(", ")
}

/// The rocks listed after each of two turns. Indy falls down column 0, beside the given top row,
/// in which rocks start at these columns and sides.
fn rocks_after([a, b, c]: [i8; 3], new_rocks: &[(i16, Side)], rules: Rules) -> [String; 2] {
    let level = rooms(&[[3, a, b, c], [3, 0, 0, 0], [3, 0, 0, 0], [3, 0, 0, 0]]);
    let level = new_rocks.iter().fold(level, |level, &(x, side)| level.rock(x, 0, side, 0));
    let mut state = level.build().unwrap().opening();
    [(); 2].map(|()| {
        assert_eq!(state.play(Command::Wait, &[], rules), None);
        rocks(&state)
    })
}

#[test]
fn the_tables_are_the_puzzles() {
    // From the top, the left and the right: wall, stuck, down, left or right.
    let passages = "www ddd wrl dww lsd rds srl dwd wdd ddw lsw rws wwd wdw";
    let clockwise = [0, 1, 3, 2, 5, 4, 7, 8, 9, 6, 11, 12, 13, 10];
    for (number, expected) in passages.split(' ').enumerate() {
        let room = Room::new(number as u8).unwrap();
        let letters = Side::ALL.map(|side| match room.passage(side) {
            Passage::Wall => 'w',
            Passage::Stuck => 's',
            Passage::Onward(Side::Top) => 'd',
            Passage::Onward(Side::Right) => 'l',
            Passage::Onward(Side::Left) => 'r',
        });
        assert_eq!(String::from_iter(letters), expected, "type {number}");
        assert_eq!(room.turned(Spin::Right).number(), clockwise[number]);
        assert_eq!(room.turned(Spin::Right).turned(Spin::Left), room);
    }
}

#[test]
fn only_free_rooms_may_be_turned() {
    let state = rooms(&[[3, -3, 3], [3, 0, 0], [3, 0, 0]])
        .rock(2, 0, Side::Top, 0)
        .build()
        .unwrap()
        .opening();
    for (x, y, refusal) in [
        (3, 0, Some(Refusal::OffGrid)),
        (0, -1, Some(Refusal::OffGrid)),
        (1, 0, Some(Refusal::Locked)),
        (0, 0, Some(Refusal::HoldsIndy)),
        (2, 0, Some(Refusal::HoldsRock)),
        (0, 2, Some(Refusal::Exit)),
        (1, 1, None),
    ] {
        let pos = Pos { x, y };
        let outcome = state.clone().play(Command::Rotate(pos, Spin::Left), &[], Rules::default());
        let expected = refusal.map(|refusal| Outcome::Lost(Loss::IllegalRotation(pos, refusal)));
        assert_eq!(outcome, expected);
    }
}

#[test]
fn each_way_for_indy_to_end() {
    let at = |x, y| Pos { x, y };
    let lost = Outcome::Lost;
    for (level, expected) in [
        (rooms(&[[3], [3]]), Outcome::Won),
        (rooms(&[[11, 13]]).exit(1), Outcome::Won),
        (rooms(&[[3], [2]]), lost(Loss::HitWall(at(0, 1)))),
        (rooms(&[[3], [6]]), lost(Loss::Stuck(at(0, 1)))),
        (rooms(&[[3, 3]]).exit(1), lost(Loss::LeftGrid(at(0, 0)))),
        (rooms(&[[3, 0], [7, 2]]).rock(1, 1, Side::Right, 0), lost(Loss::Crushed(at(0, 1)))),
        (
            rooms(&[[3, 0], [4, 2]]).exit(1).rock(1, 1, Side::Right, 0),
            lost(Loss::Crushed(at(0, 1))),
        ),
        (
            rooms(&[[2, 2], [3, 0]]).start(0, 0, Side::Left).rock(1, 0, Side::Right, 0),
            lost(Loss::MetHeadOn(at(1, 0))),
        ),
    ] {
        let level = level.build().unwrap();
        let outcome = level.opening().play(Command::Wait, &[], Rules::default());
        assert_eq!(outcome, Some(expected), "{level}");
    }
}

#[test]
fn rocks_end_by_our_reading_or_the_other() {
    let ours = Rules::default();
    assert_eq!(rocks_after([2, 2, 3], &[(1, Side::Left)], ours), ["2 0 LEFT", ""]);

    let stuck = |rules| rocks_after([2, 10, 0], &[(1, Side::Left)], rules);
    assert_eq!(stuck(ours), ["2 0 LEFT", ""]);
    assert_eq!(stuck(reading([true, false, false])), ["", ""]);

    let trade = |rules| rocks_after([2, 2, 0], &[(1, Side::Left), (2, Side::Right)], rules);
    assert_eq!(trade(ours), ["", ""]);
    assert_eq!(trade(reading([false, true, false])), ["2 0 LEFT, 1 0 RIGHT", ""]);

    let crash = |rules| rocks_after([2, 2, 2], &[(1, Side::Left), (3, Side::Right)], rules);
    assert_eq!(crash(ours), ["2 0 LEFT, 2 0 RIGHT", ""]);
    assert_eq!(crash(reading([false, false, true])), ["", ""]);
}
