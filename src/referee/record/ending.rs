//! How a game ended, for programs and in plain words.

use super::crash::Crash;
use crate::game::{Loss, Outcome, Pos, Refusal, quote};
use crate::text::{Phrase, parse_command, parse_pos, phrase};
use serde::Serialize;
use std::fmt;
use std::time::Duration;

/// How a game ended. It displays as a clause in plain words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The rules ended the game.
    Played(Outcome),
    /// The player answered with this line, which the protocol does not allow.
    Malformed(String),
    /// Episode 1's answer named another room than Indy's next.
    WrongRoom {
        /// The room that the player named.
        answered: Pos,
        /// The room that Indy entered.
        right: Pos,
    },
    /// The player gave no answer.
    Failed(Failure),
    /// A recording ends with a whole input and no answer, and does not say why.
    Unanswered,
    /// A recording ends while the game is still on.
    Unfinished,
}

/// Why a player gave no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Failure {
    /// With our referee's limit. It is `None` if CodinGame said so, which it does for a crash too.
    TimedOut(Option<Duration>),
    /// The program ended or closed its output.
    Crashed(Crash),
    /// It wrote 4,000 bytes without a line end.
    Flooded,
}

/// The kind of an ending, as JSON reports name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Cause {
    /// Indy reached the exit.
    Exit,
    /// A rock killed him.
    Rock,
    /// He hit a closed side of a room.
    Wall,
    /// He entered a room by a side that leads nowhere.
    Stuck,
    /// He fell out of the grid.
    LeftGrid,
    /// A command named a room that may not be turned.
    Illegal,
    /// An answer did not have the form that the protocol asks for.
    Malformed,
    /// Episode 1: an answer named the wrong room.
    WrongRoom,
    /// No answer came in time.
    Timeout,
    /// The program ended without answering.
    Crash,
    /// The program wrote 4,000 bytes without a line end.
    Flood,
    /// A recording ends with an input that has no answer.
    Unanswered,
    /// A recording ends while the game is still on.
    Unfinished,
}

impl Ending {
    /// Whether Indy reached the exit.
    pub fn is_win(&self) -> bool {
        self.cause() == Cause::Exit
    }

    /// Whether the game is known to be lost, which a recording that merely stops is not.
    pub fn is_loss(&self) -> bool {
        !matches!(self.cause(), Cause::Exit | Cause::Unanswered | Cause::Unfinished)
    }

    /// Whether the last answer was accepted, so that everyone moved once more.
    pub(crate) fn follows_a_move(&self) -> bool {
        matches!(self, Ending::Played(_)) && self.cause() != Cause::Illegal
    }

    pub(crate) fn result(&self) -> &'static str {
        match (self.is_win(), self.is_loss()) {
            (true, _) => "won",
            (_, true) => "lost",
            _ => "unfinished",
        }
    }

    /// Its kind, without the details.
    pub fn cause(&self) -> Cause {
        match self {
            Ending::Played(Outcome::Won) => Cause::Exit,
            Ending::Played(Outcome::Lost(loss)) => match loss {
                Loss::IllegalRotation(..) => Cause::Illegal,
                Loss::LeftGrid(_) => Cause::LeftGrid,
                Loss::HitWall(_) => Cause::Wall,
                Loss::Stuck(_) => Cause::Stuck,
                Loss::Crushed(_) | Loss::MetHeadOn(_) => Cause::Rock,
            },
            Ending::Malformed(_) => Cause::Malformed,
            Ending::WrongRoom { .. } => Cause::WrongRoom,
            Ending::Failed(Failure::TimedOut(_)) => Cause::Timeout,
            Ending::Failed(Failure::Crashed(_)) => Cause::Crash,
            Ending::Failed(Failure::Flooded) => Cause::Flood,
            Ending::Unanswered => Cause::Unanswered,
            Ending::Unfinished => Cause::Unfinished,
        }
    }

    /// The room in which the game was lost, if there is one.
    pub fn place(&self) -> Option<Pos> {
        match *self {
            Ending::Played(Outcome::Lost(
                Loss::IllegalRotation(pos, _)
                | Loss::LeftGrid(pos)
                | Loss::HitWall(pos)
                | Loss::Stuck(pos)
                | Loss::Crushed(pos)
                | Loss::MetHeadOn(pos),
            )) => Some(pos),
            _ => None,
        }
    }

    /// The clause that it displays as. `rock` is the name of the rock that ended the game, if one did.
    pub(crate) fn phrase(&self, rock: Phrase) -> Phrase {
        match self {
            Ending::Played(Outcome::Won) => "Indy reached the exit".into(),
            Ending::Played(Outcome::Lost(loss)) => match *loss {
                Loss::IllegalRotation(pos, Refusal::HoldsRock) => {
                    phrase!("illegal command: the room at {} holds {}", pos, rock)
                }
                Loss::IllegalRotation(pos, refusal) => {
                    phrase!("illegal command: the room at {} {}", pos, refusal.to_string())
                }
                Loss::LeftGrid(pos) => phrase!("Indy fell out of the grid from {}", pos),
                Loss::HitWall(pos) => phrase!("Indy hit a wall of the room at {}", pos),
                Loss::Stuck(pos) => phrase!("Indy got stuck in the room at {}", pos),
                Loss::Crushed(pos) => phrase!("{} killed Indy at {}", rock, pos),
                Loss::MetHeadOn(pos) => {
                    phrase!("{} killed Indy head-on as he entered {}", rock, pos)
                }
            },
            Ending::Malformed(answer) => {
                let hint = match (parse_pos(answer), parse_command(answer)) {
                    (Some(_), _) => " (it has the form of episode 1)",
                    (_, Some(_)) => " (it has the form of episodes 2 and 3)",
                    _ => "",
                };
                format!("the answer {} is malformed{hint}", quote(answer)).into()
            }
            Ending::WrongRoom { answered, right } => {
                phrase!("the answer was {}, but Indy goes to {}", *answered, *right)
            }
            Ending::Failed(Failure::TimedOut(Some(limit))) => {
                format!("timeout: no answer within {} ms", limit.as_millis()).into()
            }
            Ending::Failed(Failure::TimedOut(None)) => {
                "timeout: CodinGame had no answer in time".into()
            }
            Ending::Failed(Failure::Crashed(how)) => {
                format!("the bot crashed or quit without answering ({how})").into()
            }
            Ending::Failed(Failure::Flooded) => {
                "the bot wrote 4,000 bytes to stdout without a line end".into()
            }
            Ending::Unanswered => "a timeout, a crash, or a recording that was cut short".into(),
            Ending::Unfinished => "the recording stops while Indy is still on his way".into(),
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.phrase("a rock".into()).fmt(f)
    }
}

/// What is wrong with the room, as in "the room is locked".
impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Refusal::OffGrid => "is off the grid",
            Refusal::Locked => "is locked",
            Refusal::Exit => "is the exit",
            Refusal::HoldsIndy => "holds Indy",
            Refusal::HoldsRock => "holds a rock",
        })
    }
}
