//! The techniques by which losses are named. docs/techniques.md teaches each under the same name.

use crate::referee::Cause;
use serde::Serialize;
use std::fmt;

/// In the order in which a programmer should look into them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Technique {
    KeepToTheProtocol,
    AnswerInTime,
    DoNotCrash,
    TurnOnlyFreeRooms,
    FollowTheRoomTable,

    FindARoute,
    EnterTheExit,
    TurnTheRightWay,
    LeaveARightRoomAlone,
    StartRotationsEarly,
    EarliestDeadlineFirst,

    BlockARock,
    MindHeadOnRocks,
    BlockFurtherOn,
    TurnBeforeARockHoldsIt,
    TakeAnotherRoute,
    MakeRocksCollide,
    SimulateRocksExactly,

    CloseAnEntrance,
    KeepTurnsSpare,
    ChooseTheSaferRoute,

    // These lack no technique, or none that is known.
    ForcedGuess,
    UnbeatableRock,
    Unwinnable,
    Unknown,
}

impl Technique {
    /// A rule that a programmer can put into a bot.
    pub fn help(self) -> &'static str {
        match self {
            Self::KeepToTheProtocol => {
                "print only the answer on stdout; debug lines belong on stderr"
            }
            Self::AnswerInTime => "stop searching before the limit, and flush stdout each turn",
            Self::DoNotCrash => "mend the error, and answer WAIT if there is no plan",
            Self::TurnOnlyFreeRooms => "never turn the exit, a locked room or an occupied one",
            Self::FollowTheRoomTable => "look up Indy's next room by room type and entry side",
            Self::FindARoute => {
                "check your room table, and search every orientation until Indy is in the exit"
            }
            Self::EnterTheExit => {
                "accept a route only if the exit is open on the side where Indy arrives"
            }
            Self::TurnTheRightWay => {
                "check your rotation table: RIGHT is clockwise, and a half turn takes two commands"
            }
            Self::LeaveARightRoomAlone => {
                "keep your copy of the grid up to date, and check what a room does before you turn it"
            }
            Self::StartRotationsEarly => {
                "a half turn takes two turns, so plan ahead, and never WAIT while a needed rotation is legal"
            }
            Self::EarliestDeadlineFirst => {
                "of the rotations needed, first play the one whose room is reached first"
            }
            Self::BlockARock => {
                "simulate every rock along with Indy, and turn a room to stop any that would meet him"
            }
            Self::MindHeadOnRocks => {
                "count it as a hit when Indy and a rock trade rooms, not only when they share one"
            }
            Self::BlockFurtherOn => {
                "check that a turned room really stops the rock, and try every room on the rock's way"
            }
            Self::TurnBeforeARockHoldsIt => {
                "a room with a rock in it cannot be turned, so turn it before the rock enters"
            }
            Self::TakeAnotherRoute => {
                "if a route's rocks cannot be stopped, backtrack and try Indy's other routes"
            }
            Self::MakeRocksCollide => {
                "rocks that meet destroy each other, so also try sending one into another"
            }
            Self::SimulateRocksExactly => {
                "these rocks were no danger: check that yours vanish at walls and destroy each other"
            }
            Self::CloseAnEntrance => {
                "spend spare turns on blocking the way in from locked border rooms, before rocks appear"
            }
            Self::KeepTurnsSpare => {
                "play each needed rotation as early as it is legal, to keep later turns for new rocks"
            }
            Self::ChooseTheSaferRoute => {
                "test each route against a rock from every entrance on every turn, and take the safest"
            }
            Self::ForcedGuess => "nothing to mend on that turn, as it was a gamble",
            Self::UnbeatableRock => "nothing to mend, as only luck with later rocks could help",
            Self::Unwinnable => "nothing to mend in the bot, so check the level",
            Self::Unknown => "watch the game with --html, or shrink it with hunt --like",
        }
    }

    /// The technique, if the bot broke the protocol or the rules.
    pub fn of_error(cause: Cause) -> Option<Technique> {
        match cause {
            Cause::Malformed | Cause::Flood => Some(Self::KeepToTheProtocol),
            Cause::Timeout => Some(Self::AnswerInTime),
            Cause::Crash => Some(Self::DoNotCrash),
            Cause::Illegal => Some(Self::TurnOnlyFreeRooms),
            _ => None,
        }
    }
}

/// Its name, such as `block-a-rock`.
impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}
