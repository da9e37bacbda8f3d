//! Recordings, written and read back.

mod damage;
mod shared;

use crate::explain::play;
use crate::game::{Command, Rules};
use crate::referee::{Cause, Ending, Failure, Input, Level, Player, Referee, Reply};
use crate::replay::Recording;
use crate::test_support::random::{check, levels};
use crate::test_support::{sample, sample_level};
use std::time::Duration;

#[test]
fn a_played_game_reads_back_the_same() {
    check(2000, levels(7, 6), |level| {
        let game = play(&level, Rules::default()).unwrap();
        let read: Recording = game.recording().parse().unwrap();
        assert_eq!(&read.game, &game, "{}", game.recording());
        assert!(read.agrees_with_rules(), "{}", game.recording());
        assert_eq!(&game.level().to_string().parse::<Level>().unwrap(), read.game.level());
    });
}

#[test]
fn a_paste_cut_anywhere_never_reads_as_another_game() {
    for name in ["won-temple.log", "won-episode-1.log", "lost-to-a-late-rock.log"] {
        let text = sample(name);
        let whole: Recording = text.parse().unwrap();
        let answer = text.find("[out]").unwrap();
        let second_turn = answer + text[answer..].find('\n').unwrap() + 1;
        for end in second_turn..text.len() {
            let cut: Recording =
                text[..end].parse().unwrap_or_else(|e| panic!("{name} at {end}: {e}"));
            let ending = cut.game.ending();
            let is_open = matches!(ending.cause(), Cause::Unfinished | Cause::Unanswered);
            let is_same = ending == whole.game.ending();
            assert!(cut.agrees_with_rules() && (is_open || is_same), "{name} at {end}: {ending}");
        }
    }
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
    let (signal, late_after) = (Some("SIGSEGV".to_owned()), Some(Duration::from_millis(212)));
    let late = crate::referee::Crash { signal, late_after, .."signal: 11".into() };
    for failure in [
        timeout,
        Failure::Crashed("exit status: 3".into()),
        Failure::Crashed(late),
        Failure::Flooded,
    ] {
        let game = Referee::default()
            .play(&sample_level("free-fall.txt"), &mut Failing(failure.clone()))
            .unwrap();
        assert_eq!((game.last_turn(), game.ending()), (1, &Ending::Failed(failure)));
        let read: Recording = game.recording().parse().unwrap();
        assert_eq!(&read.game, &game);
        assert_eq!(read.game.turns()[0].stderr, game.turns()[0].stderr);
        assert_eq!(read.game.last_words(), game.turns()[1].stderr);
    }
}
