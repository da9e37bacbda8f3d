//! One turn of the game.

use super::command::Command;
use super::grid::{Grid, Mover, Pos};
use super::room::Passage;
use smallvec::SmallVec;
use std::iter::successors;

/// The most rocks in view. The puzzle's own limit is 10.
pub const MAX_ROCKS: usize = 16;

/// Rocks in no particular order. A level file may have more than 16, which go to the heap.
pub type Rocks = SmallVec<[Mover; MAX_ROCKS]>;

/// A rock, and when it appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Arrival {
    /// The first turn whose input lists it.
    pub turn: usize,
    /// Where that input lists it.
    pub rock: Mover,
}

/// Why a room may not be turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// There is no such room.
    OffGrid,
    /// Its type is negative.
    Locked,
    /// It is the exit.
    Exit,
    /// Indy is in it.
    HoldsIndy,
    /// A rock is in it.
    HoldsRock,
}

/// How the rules end a game against the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// The command named this room, which may not be turned.
    IllegalRotation(Pos, Refusal),
    /// This room sent Indy off the grid.
    LeftGrid(Pos),
    /// Indy came to a closed side of this room.
    HitWall(Pos),
    /// Indy entered this room by a side that leads nowhere.
    Stuck(Pos),
    /// Indy shared this room with a rock.
    Crushed(Pos),
    /// Indy traded rooms with the rock that was in this one.
    MetHeadOn(Pos),
}

/// How the rules end a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Indy reached the exit.
    Won,
    /// Indy died, or the command was illegal.
    Lost(Loss),
}

/// The rules that no recording settles. The default, all `false`, is our reading.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Rules {
    /// A rock that enters by a stuck side is gone at once, not listed there for a turn.
    pub stuck_rocks_vanish: bool,
    /// Rocks that trade rooms head-on pass each other unharmed.
    pub trading_rocks_pass: bool,
    /// Rocks that meet in a room are gone at once, not listed there for a turn.
    pub crashed_rocks_vanish: bool,
    /// Indy survives trading rooms with a rock, and entering the exit together with one.
    pub indy_slips_past: bool,
}

/// All that a player knows at the start of a turn.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// The rooms, after all commands so far.
    pub grid: Grid,
    /// Where Indy is.
    pub indy: Mover,
    /// The rocks in view.
    pub rocks: Rocks,
}

impl State {
    /// Whether the game is over because Indy shares a room with a rock, or is in the exit.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.rocks_in(self.indy.pos) > 0 {
            Some(Outcome::Lost(Loss::Crushed(self.indy.pos)))
        } else {
            (self.indy.pos == self.grid.exit()).then_some(Outcome::Won)
        }
    }

    /// Whether two states are equal, ignoring the order of their rocks.
    pub(crate) fn is_like(&self, other: &State) -> bool {
        let [mut ours, mut theirs] = [self, other].map(|state| state.rocks.clone());
        ours.sort_unstable();
        theirs.sort_unstable();
        (self.indy, ours, &self.grid) == (other.indy, theirs, &other.grid)
    }

    pub(crate) fn rocks_in(&self, pos: Pos) -> usize {
        self.rocks.iter().filter(|rock| rock.pos == pos).count()
    }

    /// Whether the command is legal now.
    pub fn allows(&self, command: Command) -> bool {
        command.room().is_none_or(|pos| self.refusal(pos).is_none())
    }

    /// Why the room at `pos` may not be turned now, if it may not.
    pub fn refusal(&self, pos: Pos) -> Option<Refusal> {
        if !self.grid.contains(pos) {
            Some(Refusal::OffGrid)
        } else if pos == self.grid.exit() {
            Some(Refusal::Exit)
        } else if self.grid.is_locked(pos) {
            Some(Refusal::Locked)
        } else if pos == self.indy.pos {
            Some(Refusal::HoldsIndy)
        } else {
            (self.rocks_in(pos) > 0).then_some(Refusal::HoldsRock)
        }
    }

    /// Where a listed rock heads next. One that is stuck or shares its room goes nowhere.
    pub fn heading(&self, rock: Mover) -> Option<Mover> {
        if self.rocks_in(rock.pos) == 1 { self.grid.next(rock) } else { None }
    }

    /// The rooms ahead of a listed rock if none is rotated, including the one that stops it.
    pub(crate) fn way_ahead(&self, rock: Mover) -> impl Iterator<Item = Mover> + '_ {
        successors(self.heading(rock), |&rock| self.grid.next(rock))
    }

    /// Plays one turn by our reading of the rules, with no new rock.
    pub(crate) fn advance(&mut self, command: Command) -> Result<(), Loss> {
        self.rotate_and_move(command, Rules::default())?;
        if let Some(Outcome::Lost(loss)) = self.outcome() { Err(loss) } else { Ok(()) }
    }

    /// The steps of a turn in their order, up to the point at which new rocks appear.
    pub(super) fn rotate_and_move(&mut self, command: Command, rules: Rules) -> Result<(), Loss> {
        self.obey(command)?;
        self.move_rocks();
        if rules.stuck_rocks_vanish {
            let stays = |rock: &Mover| self.grid.passage(*rock) != Passage::Stuck;
            self.rocks = self.rocks.iter().copied().filter(stays).collect();
        }
        let moved = self.move_indy();
        if !rules.trading_rocks_pass {
            self.destroy_traded_rocks();
        }
        moved
    }

    fn obey(&mut self, command: Command) -> Result<(), Loss> {
        if let Command::Rotate(pos, spin) = command {
            if let Some(refusal) = self.refusal(pos) {
                return Err(Loss::IllegalRotation(pos, refusal));
            }
            self.grid.rotate(pos, spin);
        }
        Ok(())
    }

    /// Moves each rock into its next room. One that meets a wall is gone.
    fn move_rocks(&mut self) {
        let mut moved = Rocks::new();
        for &rock in self.rocks.iter() {
            if let Some(next) = self.heading(rock).filter(|&next| self.grid.admits(next)) {
                moved.push(next);
            }
        }
        self.rocks = moved;
    }

    /// Moves Indy, after the rocks have moved.
    fn move_indy(&mut self) -> Result<(), Loss> {
        let here = self.indy.pos;
        let next = self.grid.next(self.indy).ok_or(Loss::Stuck(here))?;
        if !self.grid.contains(next.pos) {
            return Err(Loss::LeftGrid(here));
        }
        let passage = self.grid.passage(next);
        if passage == Passage::Wall {
            return Err(Loss::HitWall(next.pos));
        }
        self.indy = next;
        if passage == Passage::Stuck {
            return Err(Loss::Stuck(next.pos));
        }
        if self.has_traded(next) { Err(Loss::MetHeadOn(next.pos)) } else { Ok(()) }
    }

    fn destroy_traded_rocks(&mut self) {
        if self.rocks.iter().any(|&rock| self.has_traded(rock)) {
            self.rocks =
                self.rocks.iter().copied().filter(|&rock| !self.has_traded(rock)).collect();
        }
    }

    /// Whether the mover has just traded rooms with a rock, head-on.
    fn has_traded(&self, mover: Mover) -> bool {
        mover.oncoming().is_some_and(|rock| self.rocks.contains(&rock))
    }
}
