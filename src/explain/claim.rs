//! Every kind of sentence that an explanation can hold. The comment on each is what it asserts.
//! Each is a fact about one game or one plan, and none is about a bot's code.

use super::effect::Effect;
use super::trace::Fate;
use crate::game::{Command, Mover, Pos, Rock, Room, Side, Spin};

#[derive(Clone, Debug)]
pub enum Claim {
    // Of one turn of our bot.
    /// What the rotation does in the plan. It has no `role` if the same happens in its room without it.
    Rotates { command: Command, role: Option<Role>, need: Option<Need> },
    /// As `Rotates`, if these imagined rocks come. If it `replans`, they call for a new plan, which
    /// exists after the rotation and not after a `WAIT`.
    Guards { command: Command, role: Option<Role>, need: Need, unseen: Vec<Rock>, replans: bool },
    /// The plan wins without the rotation too, but then a new rock might spoil it.
    Precaution { command: Command, role: Option<Role> },
    /// The plan's next rotation and its turn, and the fate of playing it now if that is worse.
    Waits { next: Option<(Command, usize)>, if_now: Option<Fate> },
    /// What a later rotation of the plan does.
    Planned { turn: usize, command: Command, role: Option<Role> },
    /// These rocks were first listed on this turn.
    NewRocks(Vec<Rock>),
    /// The last turn's plan was a win, and now has this fate. The new one wins, if `has_win`.
    OldPlanLoses { fate: Fate, has_win: bool },
    /// The new plan wins only because the new `rock` meets the `other`. Either it drops a command
    /// that was for the other, or the old plan had no win.
    Rescued { rock: Rock, other: Rock, at: Pos, dropped: Option<Command> },

    // Of a lost game.
    /// Indy was in a room of this type, which sent him on to enter his next by the side `to`.
    LeadsTo { indy: Mover, room: Room, to: Side, beyond: Beyond },
    /// Indy came to a room of this type, by a side that is closed or leads nowhere.
    DeadEnd { indy: Mover, room: Room, is_exit: bool },
    /// Before the board's turn, the bot last turned this room on that `turn`, when it was of type `from`.
    WasTurned { turn: usize, pos: Pos, spin: Spin, from: Room },
    /// The rock was first listed after the board's turn. If it appeared `on_indy`, the game was over by then.
    Appeared { rock: Rock, on_indy: bool },
    /// After the command of this turn no commands reach the exit, even with no rocks.
    NoRouteAfter(usize),
    /// No commands win from turn 0, against the rocks that appear up to this turn.
    NoWin { until: usize },
    /// No commands beat the rocks in view once these had appeared. Without them, some would.
    TookTheWin(Vec<Rock>),
    /// The win that is shown loses to the level's rocks that appear after this turn.
    LosesToLaterRocks { until: usize },
    /// The search found no win, and did not prove that there is none.
    SearchGaveUp,
}

impl Claim {
    /// What a rotation of our bot is said to do in its present plan.
    pub fn role(&self) -> Option<Role> {
        match *self {
            Claim::Rotates { role, .. } | Claim::Precaution { role, .. } => role,
            Claim::Guards { role, replans: false, .. } => role,
            _ => None,
        }
    }

    pub fn need(&self) -> Option<&Need> {
        match self {
            Claim::Rotates { need, .. } => need.as_ref(),
            Claim::Guards { need, .. } => Some(need),
            _ => None,
        }
    }
}

/// One rotation of the win that a diagnostic shows, and what it does there.
pub struct Step {
    pub turn: usize,
    pub command: Command,
    pub role: Option<Role>,
    /// Only where a rock is at stake, or where there is no role to tell.
    pub need: Option<Need>,
}

#[derive(Clone, Copy, Debug)]
pub struct Role {
    pub effect: Effect,
    /// The other effect of a room that serves both Indy and a rock.
    pub also: Option<Effect>,
    pub half: Option<HalfTurn>,
    /// Whether Indy gets to the room only if the rocks are taken out, as the plan loses before that.
    pub is_beyond_the_loss: bool,
}

impl Role {
    pub fn is_only_for_indy(self) -> bool {
        self.effect.rock().is_none() && self.also.is_none()
    }
}

/// Which quarter of a half turn a command is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HalfTurn {
    Begins,
    Ends,
}

/// With a `WAIT` in place of a rotation, the plan has this `fate`.
#[derive(Clone, Debug)]
pub struct Need {
    pub fate: Fate,
    pub along_with: Option<Partner>,
}

/// A later rotation of the same room that is left out too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Partner {
    /// The one that takes the first back, on this turn.
    Undoing(usize),
    /// The second quarter of a half turn.
    SecondQuarter,
}

/// What lay where a room sent Indy.
#[derive(Clone, Copy, Debug)]
pub enum Beyond {
    AnotherRoom,
    Stone,
    Edge,
}
