//! Recordings, written and read back.

use super::support::random::{check, levels};
use super::support::{sample, sample_level, turns};
use crate::explain::play;
use crate::game::{Command, Rules};
use crate::referee::{Cause, Ending, Failure, Input, Level, Player, Referee, Reply};
use crate::replay::{Recording, Review};
use crate::view::json;
use serde_json::Value;
use std::time::Duration;

/// The review of `crusade replay`, with no program of the user's.
pub fn review(text: &str) -> Review {
    Review::of(text.parse().unwrap(), None::<fn(&Level) -> _>)
}

/// Its JSON report.
pub fn report(text: String) -> Value {
    json::replay("", &review(&text))
}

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
        for end in turns(&text)[0].len()..text.len() {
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
    for failure in [timeout, Failure::Crashed("exit status: 3".to_owned()), Failure::Flooded] {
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
