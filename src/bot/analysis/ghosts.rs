//! A ghost is an unseen rock: one that may appear at a given entrance on a given later turn.

use crate::game::{Arrival, Grid, Mover, Pos};

/// Where new rocks can appear: the locked border rooms that lead from outside into the grid.
pub fn entrances(grid: &Grid) -> Vec<Mover> {
    grid.positions()
        .filter(|&pos| grid.is_locked(pos))
        .flat_map(Pos::movers)
        .filter(|&rock| grid.rolls_in(rock))
        .collect()
}

/// Its `turn` counts from now, and its `entrance` is an index into the list of `entrances`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ghost {
    pub turn: usize,
    pub entrance: usize,
}

impl Ghost {
    pub fn arrival(self, entrances: &[Mover]) -> Arrival {
        Arrival { turn: self.turn, rock: entrances[self.entrance] }
    }
}

/// A set of ghosts. Each turn has a bitmask of entrances, of which a grid has at most 96.
#[derive(Clone, Default)]
pub struct Ghosts(Vec<u128>);

impl Ghosts {
    fn on(&self, turn: usize) -> u128 {
        if turn < self.0.len() { self.0[turn] } else { 0 }
    }

    pub fn contains(&self, ghost: Ghost) -> bool {
        self.on(ghost.turn) >> ghost.entrance & 1 == 1
    }

    pub fn insert(&mut self, ghost: Ghost) {
        if self.0.len() <= ghost.turn {
            self.0.resize(ghost.turn + 1, 0);
        }
        self.0[ghost.turn] |= 1 << ghost.entrance;
    }

    pub fn remove(&mut self, ghost: Ghost) {
        self.0[ghost.turn] &= !(1 << ghost.entrance);
    }

    /// The earliest first.
    pub fn iter(&self) -> impl Iterator<Item = Ghost> + '_ {
        self.0.iter().enumerate().flat_map(|(turn, &(mut bits))| {
            std::iter::from_fn(move || {
                let entrance = bits.trailing_zeros() as usize;
                bits &= bits.checked_sub(1)?;
                Some(Ghost { turn, entrance })
            })
        })
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&bits| bits == 0)
    }

    pub fn and(&self, other: &Ghosts) -> Ghosts {
        Ghosts(self.0.iter().zip(&other.0).map(|(ours, theirs)| ours & theirs).collect())
    }

    pub fn without(&self, other: &Ghosts) -> Ghosts {
        Ghosts(self.0.iter().enumerate().map(|(turn, bits)| bits & !other.on(turn)).collect())
    }

    /// The set as it will be next turn: each ghost is a turn nearer, and those now due are gone.
    pub fn next_turn(&self) -> Ghosts {
        Ghosts([0].into_iter().chain(self.0.iter().copied().skip(2)).collect())
    }
}
