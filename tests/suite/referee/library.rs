//! The referee as a library.

use crate::support::random::{check, levels};
use crate::support::{rooms, sample_level};
use crusade::game::{Command, Episode, Pos, Side, State};
use crusade::referee::{
    Answer, Ending, Failure, Input, Level, LevelError, Limits, Player, Referee, Reply,
};
use crusade::replay::{Advice, Recording};
use std::cell::Cell;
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

/// Talks on each turn, and fails on turn 1.
struct Failing(Failure);

impl Player for Failing {
    fn reply(&mut self, input: &Input) -> Reply {
        let mut reply: Reply =
            if input.turn == 1 { self.0.clone().into() } else { Command::Wait.into() };
        reply.stderr = vec![
            format!("[in] {}", input.turn),
            "  [out] \"no\"".to_owned(),
            "Timeout: no".to_owned(),
        ];
        reply
    }
}

#[test]
fn a_players_words_and_failure_survive_a_recording() {
    let timeout = Failure::TimedOut(Some(Duration::from_millis(7)));
    for failure in [timeout, Failure::Crashed("exit status: 3".to_owned()), Failure::Flooded] {
        let game = Referee::default()
            .play(&sample_level("free-fall.txt"), &mut Failing(failure.clone()))
            .unwrap();
        assert_eq!((game.last_turn(), game.ending()), (1, &Ending::Failed(failure)));
        let read: Recording = game.recording().parse().unwrap();
        assert_eq!(read.game(), &game);
        assert_eq!(read.game().turns()[0].stderr, game.turns()[0].stderr);
        assert_eq!(read.game().last_words(), game.turns()[1].stderr);
    }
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

#[test]
fn the_winning_line_begins_as_the_game_did_and_beats_the_whole_level() {
    let lines = Cell::new(0);
    check(1500, levels(6, 4), |level| {
        let game = Referee::default().play(&level, &mut |_: &State| Command::Wait).unwrap();
        let Some(Advice { winning_line, hindsight, .. }) = Advice::of(&game, &level) else {
            return;
        };
        assert_eq!(winning_line.is_some(), hindsight.chance.is_some(), "{level}");
        let Some((line, chance)) = winning_line.zip(hindsight.chance) else { return };
        assert_eq!(line.turns()[..chance.turn], game.turns()[..chance.turn]);
        let mut answers = line.turns().iter().map(|turn| turn.answer.clone().unwrap());
        let again =
            Referee::default().play(&level, &mut |_: &State| answers.next().unwrap()).unwrap();
        assert!(
            again.is_won() && again.turns()[chance.turn].answer == Some(chance.answer),
            "{level}"
        );
        lines.update(|count| count + 1);
    });
    assert!(lines.get() > 300, "{lines:?}");
}
