//! What makes two losses the same loss.

use crate::explain::{CrashError, LastWinnable, win_after};
use crate::game::{Loss, Outcome, Refusal, Rocks, State};
use crate::referee::{Cause, Ending, Game, Turn};
use itertools::Itertools;
use std::fmt;

/// The search nodes for judging one game. A hunt judges thousands.
const NODES: u64 = 3_000_000;

/// How a game was lost, whether the rocks in view were enough to avoid that, and for a crash,
/// which error it was. It displays as a clause in plain words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// A dead end counts as a `Wall`. A game that only the rocks made unwinnable counts as a `Rock`,
    /// however the bot then played it out. An error after the game was lost does not count.
    pub cause: Cause,
    /// What the bot would have had to know.
    pub sight: Sight,
    /// For an illegal command, why it was.
    pub refusal: Option<Refusal>,
    error: Option<CrashError>,
}

/// Whether the rocks in view were enough to avoid a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Sight {
    /// They were. That is always so for a bot's own error.
    InView,
    /// The search found no win from any turn, or could not settle some turn.
    Unknown,
    /// The bot was winning until a new rock appeared.
    Unforeseen,
}

impl Fault {
    /// `None` unless the game is known to be lost.
    pub fn of(game: &Game) -> Option<Fault> {
        if !game.ending.is_loss() {
            return None;
        }
        let found = LastWinnable::in_view(game, NODES);
        let was_lost = found.is_certain
            && found
                .chance
                .as_ref()
                .is_some_and(|chance| chance.turn < game.played_turns().len() - 1);
        // An error that comes only after the game is lost belongs to the move that lost it.
        if let Some(error) = Fault::own_error(game).filter(|_| !was_lost) {
            return Some(error);
        }
        let sight = Sight::of(game, &found);
        let is_down_to_rocks = || match sight {
            Sight::InView => {
                found.chance.is_some_and(|chance| is_sound_but_for_rocks(&game.turns[chance.turn]))
            }
            Sight::Unknown => false,
            Sight::Unforeseen => true,
        };
        let cause = match game.ending.cause() {
            cause if cause == Cause::Rock || is_down_to_rocks() => Cause::Rock,
            cause if cause == Cause::Stuck || cause.is_own_error() => Cause::Wall,
            cause => cause,
        };
        Some(Fault { cause, sight, refusal: None, error: None })
    }

    /// The fault, if the bot broke the protocol or the rules. This needs no search.
    pub(crate) fn own_error(game: &Game) -> Option<Fault> {
        let refusal = match game.ending {
            Ending::Played(Outcome::Lost(Loss::IllegalRotation(_, refusal))) => Some(refusal),
            _ => None,
        };
        let cause = Some(game.ending.cause()).filter(|cause| cause.is_own_error())?;
        Some(Fault { cause, sight: Sight::InView, refusal, error: CrashError::of(game) })
    }

    /// For a crash, the line that names the error, or else how the program ended. Crashes that
    /// differ only in their numbers are one fault, so this is an example.
    pub fn error(&self) -> Option<&str> {
        self.error.as_ref().map(|error| &error.text[..])
    }

    /// A few words for a file's name.
    pub(crate) fn slug(&self) -> String {
        let words = match (self.sight, self.refusal, &self.error) {
            (Sight::Unforeseen, ..) => "unforeseen rock".to_owned(),
            (_, Some(refusal), _) => format!("illegal room {refusal}"),
            (_, _, Some(error)) => format!("crash {}", error.gist),
            _ => self.cause.name().to_owned(),
        };
        let words = words.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty());
        words.take(6).join("-").to_lowercase().chars().take(60).collect()
    }
}

impl Sight {
    fn of(game: &Game, LastWinnable { chance, is_certain }: &LastWinnable) -> Sight {
        let Some(chance) = chance else { return Sight::Unknown };
        let has_seen_all = game.level.arrivals_after(chance.turn).is_empty();
        match (is_certain, chance.was_played) {
            _ if has_seen_all => Sight::InView,
            (false, _) => Sight::Unknown,
            (true, true) => Sight::Unforeseen,
            (true, false) => Sight::InView,
        }
    }
}

/// Whether the turn's command would have kept a win, had there been no rocks.
fn is_sound_but_for_rocks(turn: &Turn) -> bool {
    let alone = State { rocks: Rocks::new(), ..turn.state.clone() };
    turn.command().is_some_and(|command| win_after(&alone, &[command], &[], NODES).plan().is_some())
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let what = match (self.cause, self.refusal, &self.error) {
            (_, Some(refusal), _) => return write!(f, "the bot turns a room that {refusal}"),
            (_, _, Some(error)) => return write!(f, "the bot crashes ({})", error.with_place()),
            (Cause::Timeout, ..) => return write!(f, "the bot does not answer in time"),
            (Cause::Malformed, ..) => return write!(f, "the bot gives a malformed answer"),
            (Cause::Flood, ..) => return write!(f, "the bot floods its output"),
            (Cause::WrongRoom, ..) => return write!(f, "the bot names the wrong room"),
            (Cause::Rock, ..) if self.sight == Sight::InView => {
                return write!(f, "the bot loses to rocks that were in view and could be beaten");
            }
            (Cause::Rock, ..) => "a rock kills Indy",
            (Cause::LeftGrid, ..) => "Indy falls out of the grid",
            _ => "the bot leaves Indy to a wall or a dead end",
        };
        match self.sight {
            Sight::InView => write!(f, "{what}, though he could have reached the exit"),
            Sight::Unknown => {
                write!(f, "{what}; whether he could have reached the exit is unknown")
            }
            Sight::Unforeseen => {
                write!(f, "the bot does not allow for a rock that has not appeared yet")
            }
        }
    }
}
