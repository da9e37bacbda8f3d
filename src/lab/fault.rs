//! What makes two losses the same loss.

use crate::explain::{Account, CrashError, Group};
use crate::game::{Loss, Outcome, Refusal};
use crate::referee::{Ending, Game};
use itertools::Itertools;

/// A loss's group, and for an illegal command or a crash, which error it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub group: Group,
    pub refusal: Option<Refusal>,
    pub error: Option<CrashError>,
}

impl Fault {
    /// `None` unless the game is known to be lost.
    pub fn of(account: &Account) -> Option<Fault> {
        Some(Fault::in_group(account.group()?, &account.game))
    }

    /// The fault, if the bot broke the protocol or the rules. This needs no diagnosis.
    pub fn own_error(game: &Game) -> Option<Fault> {
        Some(Fault::in_group(Group::of_error(game.ending.cause())?, game))
    }

    fn in_group(group: Group, game: &Game) -> Fault {
        let refusal = match game.ending {
            Ending::Played(Outcome::Lost(Loss::IllegalRotation(_, refusal))) => Some(refusal),
            _ => None,
        };
        Fault { group, refusal, error: CrashError::of(game) }
    }

    /// A few words for a file's name.
    pub fn slug(&self) -> String {
        let words = match (self.refusal, &self.error) {
            (Some(refusal), _) => format!("illegal room {refusal}"),
            (_, Some(error)) => format!("crash {}", error.gist),
            _ => self.group.to_string(),
        };
        let words = words.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty());
        words.take(7).join("-").to_lowercase().chars().take(60).collect()
    }
}
