//! Every kind of sentence that an explanation can hold. The comment on each is what it asserts,
//! and `tests/claims` checks exactly that.

use super::effect::Effect;
use super::position::Rock;
use super::trace::Fate;
use crate::game::{Command, Mover, Pos, Room, Side};
use crate::referee::Cause;

#[derive(Clone, Debug)]
pub enum Claim {
    // Of one turn of our bot. `unseen` rocks are imagined, and there may be none.
    /// With the `unseen` rocks, the command's room has this effect, and with a `WAIT` in its place
    /// the plan has this fate. If the plan takes the command back, that goes too. If it `replans`,
    /// those rocks call for a new plan, which exists after the command and not after the `WAIT`.
    Needed {
        command: Command,
        half: Option<HalfTurn>,
        unseen: Vec<Rock>,
        replans: bool,
        effect: Effect,
        taken_back: Option<usize>,
        fate: Fate,
    },
    /// If no new rock comes, Indy lives as long with a `WAIT`. No rock was found that changes that.
    Needless { command: Command, taken_back: Option<usize> },
    /// The plan's next rotation and its turn, and the fate of playing it now if that is worse.
    Waits { next: Option<(Command, usize)>, if_now: Option<Fate> },
    /// What a later rotation is for. With no effect, it matters only if new rocks come.
    Planned { turn: usize, command: Command, effect: Option<Effect> },

    // Of the change from the last turn's plan to this turn's.
    /// These rocks were first listed on this turn.
    Appeared(Vec<Rock>),
    /// With the `unseen` rocks the old plan has this fate. The new one can win, if `has_win`.
    OldPlanLoses { unseen: Vec<Rock>, fate: Fate, has_win: bool },
    /// The new plan wins only because the new `rock` meets the `other`. Either it drops a command
    /// that was for the other, or the old plan had no win.
    Rescued { rock: Rock, other: Rock, at: Pos, dropped: Option<Command> },
    /// The old plan did not have this command on this turn.
    GivesTurnTo(Command),
    /// The new plan is the old one without this command, and perhaps without others.
    Drops(Command),
    /// The plans or their outlooks differ, and no cause was found.
    ChangedUnexplained,

    // Of a lost game. "The win" is the one that the diagnostic shows.
    /// Episode 1: Indy had entered a room of this type `from` one side, and it sends him `to` another.
    LeadsTo { room: Room, from: Side, to: Side },
    /// Indy's last move took him to this room, which he cannot pass in this way.
    DeadEnd { indy: Mover, room: Room, obstacle: Obstacle },
    /// That room is in the bottom row, and this one is the exit.
    OnlyExit(Pos),
    /// The bot turned no room, and the win takes Indy through rooms of these types, by these sides.
    OnlyWaited(Vec<(Room, Side)>),
    /// With no rocks, the same commands lose on the same turn and in the same way.
    SameWithoutRocks,
    /// The same bot has won this level with its rocks taken out.
    WinsWithoutRocks,
    /// The win turns the room the other way. With `second_would_do`, so would a half turn.
    WrongWay { command: Command, second_would_do: bool, was_last_turn: bool },
    /// The win has a `WAIT` for this command, and the room as it stood has this effect. It
    /// `was_sound` if only a rock that had not appeared yet made that better.
    Spoiled { command: Command, effect: Effect, was_sound: bool },
    /// The bot took that command back on this turn. Without this rock there was time for that.
    UndoingCost { turn: usize, rock: Rock },
    /// The win has a rotation on every turn up to `by`, and none of them can come after it.
    NoSpareTurn { rotations: usize, by: usize },
    /// The win begins with `urgent`, and plays the bot's command later.
    CouldHaveWaited { played: Command, turn: usize, urgent: Command },
    /// The rock was in this room on this turn, and the win has turned the room by then.
    Held { rock: Rock, pos: Pos, turn: usize },
    /// The command left its room as this type, and the rock then entered it all the same.
    DidNotStop { command: Command, room: Room, rock: Rock, entry: Mover },
    /// The win plays this command, or plays it `twice`, to this effect. It may use a `spare` turn, on
    /// which the bot waited, and its effect on Indy may keep him from a rock that `hit` him.
    WouldHave {
        command: Command,
        twice: bool,
        effect: Effect,
        spare: Option<usize>,
        hit: Option<Rock>,
    },
    /// This is the first room on the rock's way that can be turned, and no block there wins.
    NoBlockAt { rock: Rock, pos: Pos },
    /// The rocks in view could be beaten until these appeared, and not after. One of them may have
    /// appeared `on_indy`, which ends the game on the turn before.
    Surprise { rocks: Vec<Rock>, on_indy: bool },
    /// No command on this turn leaves a win both against the rocks that came and against `other` in
    /// their place. The bot's command beats `other`.
    ForcedGuess { turn: usize, other: Rock },
    /// No commands win from turn 0, against the rocks that appear up to this turn.
    NoWin { until: usize },
    /// The game could not be won after this turn, and ended later with something other than a rock.
    LostEarlier { turn: usize, by: Cause },
    /// Even with no rocks, this was the last turn on which the exit could be reached.
    NoRouteAfter(usize),
    /// No experiment settled the cause.
    Unsettled,
}

impl Claim {
    pub fn imagined_rocks(&self) -> &[Rock] {
        match self {
            Claim::Needed { unseen, .. } | Claim::OldPlanLoses { unseen, .. } => unseen,
            Claim::ForcedGuess { other, .. } => std::slice::from_ref(other),
            _ => &[],
        }
    }
}

/// Which quarter of a half turn a command is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HalfTurn {
    Begins,
    Ends,
}

/// What is notable about the room in which Indy's way ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Exit,
    /// It is locked or solid.
    Fixed,
    /// The bot had given it so many quarter turns.
    Turned(usize),
    LeadsOut,
}
