//! One turn of the game.

use super::*;
use smallvec::SmallVec;

// A level file can overfill this, so it spills where an array would panic.
pub type Rocks = SmallVec<[Mover; MAX_ROCKS]>;

/// A rock, and the first turn whose input lists it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Arrival {
    pub turn: usize,
    pub rock: Mover,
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    OffGrid,
    Locked,
    Exit,
    HoldsIndy,
    HoldsRock,
}

/// How the rules end a game against the player. Each names the room where it happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    IllegalRotation(Pos, Refusal),
    LeftGrid(Pos),
    HitWall(Pos),
    Stuck(Pos),
    Crushed(Pos),
    MetHeadOn(Pos),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost(Loss),
}

/// All that a player knows at the start of a turn.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub grid: Grid,
    pub indy: Mover,
    pub rocks: Rocks,
}

impl State {
    /// The outcome that follows from where Indy stands.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.rocks_in(self.indy.pos) > 0 {
            Some(Outcome::Lost(Loss::Crushed(self.indy.pos)))
        } else {
            (self.indy.pos == self.grid.exit()).then_some(Outcome::Won)
        }
    }

    /// Whether two states are the same, but for the order of their rocks.
    pub(crate) fn is_like(&self, other: &State) -> bool {
        let [mut ours, mut theirs] = [self, other].map(|state| state.rocks.clone());
        ours.sort_unstable();
        theirs.sort_unstable();
        (self.indy, ours, &self.grid) == (other.indy, theirs, &other.grid)
    }

    pub(crate) fn allows(&self, command: Command) -> bool {
        command.room().is_none_or(|pos| self.refusal(pos).is_none())
    }

    pub(crate) fn rocks_in(&self, pos: Pos) -> usize {
        self.rocks.iter().filter(|rock| rock.pos == pos).count()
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
    pub(crate) fn heading(&self, rock: Mover) -> Option<Mover> {
        let alone = self.rocks_in(rock.pos) == 1;
        self.grid.next(rock).filter(|_| alone)
    }

    /// Plays the command, everyone's move, then the `new_rocks`. `None` while the game goes on.
    pub fn play(&mut self, command: Command, new_rocks: &[Mover], rules: Rules) -> Option<Outcome> {
        self.try_play(command, new_rocks, rules).unwrap_or_else(|loss| Some(Outcome::Lost(loss)))
    }

    fn try_play(
        &mut self,
        command: Command,
        new_rocks: &[Mover],
        rules: Rules,
    ) -> Result<Option<Outcome>, Loss> {
        if let Command::Rotate(pos, _) = command {
            if let Some(refusal) = self.refusal(pos) {
                return Err(Loss::IllegalRotation(pos, refusal));
            }
            self.grid.apply(command);
        }

        let indy_was = self.indy.pos;
        let moves = self.rock_moves(rules);
        let trades_rooms = |from: Pos, to: Pos| {
            let comes_back = |&(was, rock): &(Pos, Mover)| was == to && rock.pos == from;
            moves.iter().any(comes_back)
        };
        self.rocks = moves
            .iter()
            .filter(|(was, rock)| rules.trading_rocks_pass || !trades_rooms(*was, rock.pos))
            .map(|&(_, rock)| rock)
            .chain(new_rocks.iter().copied())
            .collect();

        self.move_indy()?;
        if trades_rooms(indy_was, self.indy.pos) {
            return Err(Loss::MetHeadOn(self.indy.pos));
        }
        let outcome = self.outcome();
        if rules.crashed_rocks_vanish {
            let alone = |rock: &Mover| self.rocks_in(rock.pos) == 1;
            self.rocks = self.rocks.iter().copied().filter(alone).collect();
        }
        Ok(outcome)
    }

    // Each rock that gets into its next room: the room that it left, and where it is now.
    fn rock_moves(&self, rules: Rules) -> SmallVec<[(Pos, Mover); MAX_ROCKS]> {
        let gets_in = |rock: Mover| match self.grid.passage(rock) {
            Passage::Wall => false,
            Passage::Stuck => !rules.stuck_rocks_vanish,
            Passage::Onward(_) => true,
        };
        self.rocks
            .iter()
            .filter_map(|&rock| Some((rock.pos, self.heading(rock)?)))
            .filter(|&(_, rock)| gets_in(rock))
            .collect()
    }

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
        Ok(())
    }
}
