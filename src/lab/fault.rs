//! What makes two losses the same loss.

use crate::explain::{CrashError, Diagnostic, Technique};
use crate::game::{Loss, Outcome, Refusal};
use crate::referee::{Cause, Ending, Game};
use itertools::Itertools;
use std::fmt;

/// Why a game was lost. Two faults are equal if they lack the same technique and, for an illegal
/// command or a crash, are the same error. It displays as a clause in plain words.
#[derive(Clone, Debug, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// A dead end counts as a `Wall`. A loss that is put down to the rocks counts as a `Rock`,
    /// however the bot then played it out. An error after the game was lost does not count.
    pub cause: Cause,
    /// What the bot would have had to know.
    pub sight: Sight,
    /// For an illegal command, why it was.
    pub refusal: Option<Refusal>,
    pub(super) technique: Technique,
    error: Option<CrashError>,
}

/// Whether the rocks in view were enough to avoid a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Sight {
    /// They were. That is always so for a bot's own error.
    InView,
    /// The search found no win from any turn, or could not settle the cause.
    Unknown,
    /// The bot was winning until a new rock appeared.
    Unforeseen,
}

impl PartialEq for Fault {
    fn eq(&self, other: &Fault) -> bool {
        (self.technique, self.refusal, &self.error)
            == (other.technique, other.refusal, &other.error)
    }
}

impl Fault {
    /// `None` unless the game is known to be lost.
    pub fn of(game: &Game) -> Option<Fault> {
        let technique = Diagnostic::of(game, &game.level)?.technique;
        if let Some(error) = Fault::own_error(game).filter(|error| error.technique == technique) {
            return Some(error);
        }
        let sight = match technique {
            _ if technique < Technique::CloseAnEntrance => Sight::InView,
            Technique::Unwinnable | Technique::Unknown => Sight::Unknown,
            _ => Sight::Unforeseen,
        };
        let cause = match game.ending.cause() {
            _ if technique >= Technique::BlockARock && sight != Sight::Unknown => Cause::Rock,
            cause if cause == Cause::Stuck || cause.is_own_error() => Cause::Wall,
            cause => cause,
        };
        Some(Fault { cause, sight, refusal: None, technique, error: None })
    }

    /// The fault, if the bot broke the protocol or the rules. This needs no search.
    pub(crate) fn own_error(game: &Game) -> Option<Fault> {
        let refusal = match game.ending {
            Ending::Played(Outcome::Lost(Loss::IllegalRotation(_, refusal))) => Some(refusal),
            _ => None,
        };
        let (cause, error) = (game.ending.cause(), CrashError::of(game));
        let technique = Technique::of_error(cause)?;
        Some(Fault { cause, sight: Sight::InView, refusal, technique, error })
    }

    /// The name of the technique that the bot lacks, as in docs/techniques.md.
    pub fn technique(&self) -> String {
        self.technique.to_string()
    }

    /// For a crash, the line that names the error, or else how the program ended. Crashes that
    /// differ only in their numbers are one fault, so this is an example.
    pub fn error(&self) -> Option<&str> {
        self.error.as_ref().map(|error| &error.text[..])
    }

    /// A few words for a file's name.
    pub(crate) fn slug(&self) -> String {
        let words = match (self.refusal, &self.error) {
            (Some(refusal), _) => format!("illegal room {refusal}"),
            (_, Some(error)) => format!("crash {}", error.gist),
            _ if self.cause.is_own_error() => self.cause.name().to_owned(),
            _ => self.technique(),
        };
        let words = words.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty());
        words.take(7).join("-").to_lowercase().chars().take(60).collect()
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let technique = self.technique;
        match (self.cause, self.refusal, &self.error) {
            (_, Some(refusal), _) => write!(f, "the bot turns a room that {refusal}"),
            (_, _, Some(error)) => write!(f, "the bot crashes ({})", error.with_place()),
            (Cause::Timeout, ..) => write!(f, "the bot does not answer in time"),
            (Cause::Malformed, ..) => write!(f, "the bot gives a malformed answer"),
            (Cause::Flood, ..) => write!(f, "the bot floods its output"),
            _ if technique >= Technique::ForcedGuess => {
                write!(f, "the bot loses, and no missing technique was found ({technique})")
            }
            _ => write!(f, "the bot lacks the technique {technique}"),
        }
    }
}
