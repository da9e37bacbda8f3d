//! Every kind of sentence that an explanation can hold. The comment on each is what it asserts.
//! Each is a fact about one game or one plan, and none is about a bot's code.

use super::effect::Effect;
use super::trace::Fate;
use crate::game::{Command, Mover, Pos, Room, Side};
use crate::text::Rock;

#[derive(Clone, Debug)]
pub enum Claim {
    // Of one turn of our bot.
    /// What the rotation does in the plan. It has no `role` if the same happens in its room without it.
    Rotates { command: Command, role: Option<Role>, need: Option<Need> },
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

    // Of a lost game. "The win" is the one that the diagnostic shows.
    /// Indy was in a room of this type, which sent him on to enter his next by the side `to`.
    LeadsTo { indy: Mover, room: Room, to: Side, beyond: Beyond },
    /// Indy came to a room of this type, by a side that is closed or leads nowhere.
    DeadEnd { indy: Mover, room: Room },
    /// The rock was first listed after the board's turn. If it appeared `on_indy`, the game was over by then.
    Appeared { rock: Rock, on_indy: bool },
    /// After the command of this turn no commands reach the exit, even with no rocks.
    NoRouteAfter(usize),
    /// No commands win from turn 0, against the rocks that appear up to this turn.
    NoWin { until: usize },
    /// The win plays the command on these one or two turns, to an effect that it did not have in the game.
    WouldHave { command: Command, turns: Vec<usize>, effect: Effect },
    /// The bot turned the room on this turn. The win leaves it alone, to this effect.
    LeftAlone { pos: Pos, turn: usize, effect: Effect },
    /// The win begins with the command on this turn, to this effect if it has one by itself. The bot
    /// next turned its room on the `later` turn.
    CameLater { command: Command, turn: usize, effect: Option<Effect>, later: usize },
}

#[derive(Clone, Copy, Debug)]
pub struct Role {
    pub effect: Effect,
    pub half: Option<HalfTurn>,
    /// Whether Indy gets to the room only if the rocks are taken out, as the plan loses before that.
    pub is_beyond_the_loss: bool,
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
    /// The imagined rocks that this takes, if any.
    pub unseen: Vec<Rock>,
    /// Whether those call for a new plan, which exists after the rotation and not after the `WAIT`.
    pub replans: bool,
    /// The turn on which the plan takes the rotation back. That one is left out too.
    pub taken_back: Option<usize>,
}

/// What lay where a room sent Indy.
#[derive(Clone, Copy, Debug)]
pub enum Beyond {
    AnotherRoom,
    Stone,
    Edge,
}
