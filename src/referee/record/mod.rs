//! What happened in a game that was played here or read from a recording? `transcript` writes one as text.

mod answer;
mod crash;
mod ending;
mod excerpt;
mod transcript;

pub use answer::Answer;
pub use crash::Crash;
pub use ending::{Cause, Ending, Failure};
pub use excerpt::Excerpt;
pub use transcript::{ANSWER, FAILURE, INPUT, MALFORMED, NEW_ROCK, STDERR, summary_opening};

use crate::bot::status::Move;
use crate::game::{Command, Episode, Loss, Outcome, State};
use crate::referee::level::Level;
use crate::text::{Phrase, count, phrase};
use std::time::Duration;

/// One input, and what the player made of it. Two turns are equal if their states and answers are.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Turn {
    /// What the player was told.
    pub state: State,
    /// `None` if it gave none.
    pub answer: Option<Answer>,
    /// The player's stderr, or the lines of console text that are not the site's. Past 8,000 bytes the
    /// middle is left out.
    pub stderr: Vec<String>,
    /// Our bot's plan, if it was the player.
    pub(crate) our_move: Option<Move>,
    /// A recording's own status line, if an older release wrote it in other words than today's.
    pub(crate) old_status: Option<String>,
    /// How long the answer took, if that is known.
    pub took: Option<Duration>,
    /// Whether an answer did come, but too late to count.
    pub(crate) is_late: bool,
    /// Whether no answer came while we waited, so that `took` is only the limit.
    pub(crate) is_cut_off: bool,
    /// CodinGame's own messages on this turn, in console text.
    pub(crate) site_words: Vec<String>,
}

impl PartialEq for Turn {
    fn eq(&self, other: &Turn) -> bool {
        (&self.state, &self.answer) == (&other.state, &other.answer)
    }
}

impl Eq for Turn {}

impl Turn {
    pub(crate) fn new(state: State, answer: Option<Answer>) -> Turn {
        Turn {
            state,
            answer,
            stderr: Vec::new(),
            our_move: None,
            old_status: None,
            took: None,
            is_late: false,
            is_cut_off: false,
            site_words: Vec::new(),
        }
    }

    /// The command that was carried out, if the answer was a legal one.
    pub fn command(&self) -> Option<Command> {
        self.answer.as_ref()?.legal_command(&self.state)
    }

    /// Our bot's status line, as it was written.
    pub(crate) fn status(&self) -> Option<String> {
        self.old_status.clone().or_else(|| Some(self.our_move.as_ref()?.to_string()))
    }

    /// What the player wrote, but for what `our_move` says too.
    pub(crate) fn said(&self) -> impl Iterator<Item = &String> {
        self.stderr.iter().chain(&self.old_status)
    }

    /// The state once the command is carried out, and before anyone moves.
    pub(crate) fn state_after_rotation(&self) -> State {
        let mut state = self.state.clone();
        state.grid.apply(self.command().unwrap_or(Command::Wait));
        state
    }
}

/// A whole game, turn by turn, and how it ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) episode: Episode,
    pub(crate) level: Level,
    pub(crate) turns: Vec<Turn>,
    pub(crate) last_turn: usize,
    /// The state that the last answer led to, if it was carried out.
    pub(crate) aftermath: Option<State>,
    pub(crate) ending: Ending,
}

impl Game {
    /// The level, with the rocks that had appeared by the end.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Every input, so at least one. The last may have been sent after the game was lost.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The turn to which the ending belongs.
    pub fn last_turn(&self) -> usize {
        self.last_turn
    }

    /// How it ended.
    pub fn ending(&self) -> &Ending {
        &self.ending
    }

    /// Whether Indy reached the exit.
    pub fn is_won(&self) -> bool {
        self.ending.is_win()
    }

    /// The first turn on which another game of this level got an answer with a different effect.
    pub(crate) fn parts_from(&self, other: &Game) -> Option<usize> {
        let mut turns = self.played_turns().iter().zip(other.played_turns());
        turns.position(|(a, b)| match (&a.answer, &b.answer) {
            (Some(ours), Some(theirs)) => !ours.is_like(theirs, &a.state),
            (ours, theirs) => ours != theirs,
        })
    }

    /// The outcome and its cause, in plain words.
    pub fn summary(&self) -> String {
        self.phrase("a rock".into()).to_string()
    }

    /// The `summary`, with this name for the rock that ended the game.
    pub(crate) fn phrase(&self, rock: Phrase) -> Phrase {
        let (ending, turn) = (self.ending.phrase(rock), Phrase::turn(self.last_turn));
        let answers = self.turns.iter().flat_map(|turn| &turn.answer).count();
        match self.ending {
            Ending::Unanswered => phrase!("no answer on {}: {}", turn, ending),
            Ending::Unfinished => phrase!("unfinished after {}: {}", turn, ending),
            _ if self.is_won() => phrase!("won in {}", count(answers, "turn")),
            _ => phrase!("lost on {}: {}", turn, ending),
        }
    }

    /// The last turn's worth of stderr of a player that fell silent. It may hold a crash message.
    pub fn last_words(&self) -> &[String] {
        self.last_heard().map_or(&[], |turn| &self.turns[turn].stderr)
    }

    /// The turn of the `last_words`. A program that fails may have written them before its last answer.
    pub(crate) fn last_heard(&self) -> Option<usize> {
        match self.ending {
            Ending::Failed(_) => self.turns.iter().rposition(|turn| !turn.stderr.is_empty()),
            _ => self.silent_turn().map(|_| self.turns.len() - 1),
        }
    }

    /// What the site said on the last turn, if the player fell silent there.
    pub(crate) fn site_words(&self) -> &[String] {
        self.silent_turn().map_or(&[], |turn| &turn.site_words)
    }

    fn silent_turn(&self) -> Option<&Turn> {
        let is_silent =
            matches!(self.ending, Ending::Failed(_) | Ending::Unanswered | Ending::Unfinished);
        self.turns.last().filter(|_| is_silent)
    }

    /// Whether the last move loses only by our reading of the fourth unsettled rule.
    pub(crate) fn ends_by_unsettled_rule(&self) -> bool {
        match self.ending {
            Ending::Played(Outcome::Lost(Loss::MetHeadOn(_))) => true,
            Ending::Played(Outcome::Lost(Loss::Crushed(pos))) => pos == self.level.grid.exit(),
            _ => false,
        }
    }

    /// The board after the last move. Those who met head-on are left facing each other.
    pub(crate) fn end_state(&self) -> Option<State> {
        let mut end = self.aftermath.clone()?;
        if let Ending::Played(Outcome::Lost(Loss::MetHeadOn(pos))) = self.ending {
            let before = &self.turns[self.last_turn].state;
            end.indy = before.indy;
            end.rocks.retain(|rock| rock.pos != before.indy.pos);
            end.rocks.extend(before.rocks.iter().copied().filter(|rock| rock.pos == pos));
        }
        Some(end)
    }

    /// The player's commands from this turn on, an illegal one too.
    pub(crate) fn commands_from(&self, turn: usize) -> Vec<Command> {
        let command = |turn: &Turn| match turn.answer {
            Some(Answer::Command(command)) => command,
            _ => Command::Wait,
        };
        self.played_turns()[turn..].iter().map(command).collect()
    }

    /// The turns up to the ending, without any input sent after it.
    pub(crate) fn played_turns(&self) -> &[Turn] {
        &self.turns[..self.turns.len().min(self.last_turn + 1)]
    }
}
