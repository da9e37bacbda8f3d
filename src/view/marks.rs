//! What a board marks: each rock and room that the words beside it name.

use crate::explain::Position;
use crate::game::{Mover, Pos, Rock};
use crate::text::{Name, Phrase};

pub struct Marks<'a> {
    pub position: &'a Position,
    pub rooms: Vec<Pos>,
    /// Each with its place. One that is not in view on this turn stands where it enters.
    pub rocks: Vec<(Rock, Mover)>,
}

impl<'a> Marks<'a> {
    pub fn of<'b>(
        position: &'a Position,
        words: impl IntoIterator<Item = &'b Phrase>,
    ) -> Marks<'a> {
        let (mut rooms, mut rocks) = (Vec::new(), Vec::new());
        for name in words.into_iter().flat_map(Phrase::names) {
            match name {
                Name::Rock(rock) if rocks.iter().all(|&(known, _)| known != rock) => {
                    rocks.push((rock, position.place_of(rock).unwrap_or(rock.arrival.rock)));
                }
                _ => rooms.extend(name.room().filter(|&pos| position.state.grid.contains(pos))),
            }
        }
        Marks { position, rooms, rocks }
    }

    pub fn absent_rocks(&self) -> impl DoubleEndedIterator<Item = &(Rock, Mover)> {
        self.rocks.iter().filter(|(rock, _)| self.position.place_of(*rock).is_none())
    }
}
