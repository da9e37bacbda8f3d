//! How a game ended, for programs and in plain words.

use crate::game::{Loss, Outcome, Pos, Refusal, quote};
use std::fmt;
use std::time::Duration;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The rules ended the game.
    Played(Outcome),
    Malformed(String),
    /// Episode 1's answer named another room than Indy's next.
    WrongRoom {
        answered: Pos,
        right: Pos,
    },
    TimedOut(Duration),
    /// The bot's process ended or closed its output, as described.
    Crashed(String),
    Flooded,
    /// A recording ends with a whole input and no answer.
    Unanswered,
    /// A recording ends while the game is still on.
    Unfinished,
}

impl Ending {
    pub fn is_win(&self) -> bool {
        *self == Ending::Played(Outcome::Won)
    }

    /// Whether the game is known to be lost, which a recording that merely stops is not.
    pub fn is_loss(&self) -> bool {
        !self.is_win() && !matches!(self, Ending::Unanswered | Ending::Unfinished)
    }

    /// Whether the last answer was accepted, so that everyone moved once more.
    pub fn follows_a_move(&self) -> bool {
        match self {
            Ending::Played(Outcome::Lost(Loss::IllegalRotation(..))) => false,
            Ending::Played(_) | Ending::Unfinished => true,
            _ => false,
        }
    }

    pub fn result(&self) -> &'static str {
        match (self.is_win(), self.is_loss()) {
            (true, _) => "won",
            (_, true) => "lost",
            _ => "unfinished",
        }
    }

    /// The cause's name in JSON reports.
    pub fn code(&self) -> &'static str {
        match self {
            Ending::Played(Outcome::Won) => "exit",
            Ending::Played(Outcome::Lost(loss)) => match loss {
                Loss::IllegalRotation(..) => "illegal",
                Loss::LeftGrid(_) => "left_grid",
                Loss::HitWall(_) => "wall",
                Loss::Stuck(_) => "stuck",
                Loss::Crushed(_) | Loss::MetHeadOn(_) => "rock",
            },
            Ending::Malformed(_) => "malformed",
            Ending::WrongRoom { .. } => "wrong_room",
            Ending::TimedOut(_) => "timeout",
            Ending::Crashed(_) => "crash",
            Ending::Flooded => "flood",
            Ending::Unanswered => "unanswered",
            Ending::Unfinished => "unfinished",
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
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Ending::Played(Outcome::Won) => write!(f, "Indy reached the exit"),
            Ending::Played(Outcome::Lost(loss)) => describe_loss(*loss, f),
            Ending::Malformed(answer) => write!(f, "the answer {} is malformed", quote(answer)),
            Ending::WrongRoom { answered, right } => {
                write!(f, "the answer was {answered}, but Indy goes to {right}")
            }
            Ending::TimedOut(limit) => {
                write!(f, "timeout: no answer within {} ms", limit.as_millis())
            }
            Ending::Crashed(how) => write!(f, "the bot crashed or quit without answering ({how})"),
            Ending::Flooded => write!(f, "the bot flooded its output"),
            Ending::Unanswered => write!(f, "a timeout, a crash or a cut paste"),
            Ending::Unfinished => write!(f, "the recording stops while Indy is still on his way"),
        }
    }
}

fn describe_loss(loss: Loss, f: &mut fmt::Formatter) -> fmt::Result {
    match loss {
        Loss::IllegalRotation(pos, refusal) => {
            let reason = match refusal {
                Refusal::OffGrid => "is off the grid",
                Refusal::Locked => "is locked",
                Refusal::Exit => "is the exit",
                Refusal::HoldsIndy => "holds Indy",
                Refusal::HoldsRock => "holds a rock",
            };
            write!(f, "illegal command: the room at {pos} {reason}")
        }
        Loss::LeftGrid(pos) => write!(f, "Indy fell out of the grid from {pos}"),
        Loss::HitWall(pos) => write!(f, "Indy hit a wall of the room at {pos}"),
        Loss::Stuck(pos) => write!(f, "Indy got stuck in the room at {pos}"),
        Loss::Crushed(pos) => write!(f, "a rock killed Indy at {pos}"),
        Loss::MetHeadOn(pos) => write!(f, "a rock killed Indy head-on as he entered {pos}"),
    }
}
