//! The referee as a library.

use crate::support::{rooms, sample_level};
use crusade::game::{Command, Episode, Pos, Side, State};
use crusade::referee::{Answer, Ending, Failure, Level, LevelError, Limits, Referee};
use std::time::Duration;

#[test]
fn a_built_level_is_checked() {
    let error = |level: crusade::referee::LevelBuilder| level.build().unwrap_err();
    assert_eq!(Level::builder(&[[14]]).unwrap_err(), LevelError::RoomType(14));
    assert_eq!(error(rooms(&[&[3, 3][..], &[3]])), LevelError::Size);
    assert_eq!(error(rooms(&[[3; 33]])), LevelError::Size);
    assert_eq!(error(rooms(&[[3]]).exit(1)), LevelError::OffGrid(Pos { x: 1, y: 0 }));
    assert_eq!(
        error(rooms(&[[3]]).rock(0, -1, Side::Top, 2)),
        LevelError::OffGrid(Pos { x: 0, y: -1 })
    );
    let crowd = (0..17).fold(rooms(&[[3]]), |level, _| level.rock(0, 0, Side::Top, 4));
    assert_eq!(error(crowd), LevelError::TooManyRocks(4));
    let temple = sample_level("temple.txt");
    assert_eq!(temple.to_builder().build().unwrap(), temple);
}

#[test]
fn any_player_is_held_to_the_limits_and_the_episode() {
    let (level, mut referee) = (sample_level("free-fall.txt"), Referee::default());
    let limit = Some(Duration::from_millis(1));
    referee.limits = Limits { first_turn: None, later_turns: limit };
    let mut slow = |_: &State| {
        std::thread::sleep(Duration::from_millis(2));
        Command::Wait
    };
    let game = referee.play(&level, &mut slow).unwrap();
    assert_eq!((game.last_turn(), game.ending()), (1, &Ending::Failed(Failure::TimedOut(limit))));

    referee.episode = Episode::One;
    let (answered, right) = (Pos { x: 0, y: 0 }, Pos { x: 1, y: 1 });
    let game = referee.play(&level, &mut |_: &State| Answer::Room(answered)).unwrap();
    assert_eq!(game.ending(), &Ending::WrongRoom { answered, right });
}
