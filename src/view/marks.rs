//! What a board marks: each rock and room that the words beside it name.

use crate::explain::{Claim, Position, Rock};
use crate::game::{Mover, Pos};
use crate::referee::Level;
use itertools::Itertools;
use regex_lite::Regex;
use std::sync::LazyLock;

/// "rock A", "(1, 2)" or "1 2 LEFT". The page's script links the same forms.
static NAME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"[Rr]ock (?<rock>[A-Z]+|[u-z]+)\b|(?<x>\d+),? (?<y>\d+)(?:\)| LEFT| RIGHT)")
        .expect("a valid pattern")
});

pub struct Marks<'a> {
    pub position: &'a Position,
    pub rooms: Vec<Pos>,
    /// Each with its place. One that is not in view on this turn stands where it enters.
    pub rocks: Vec<(Rock, Mover)>,
}

impl<'a> Marks<'a> {
    /// A rock that the `words` name is one of the level's, or is imagined by one of the `claims`.
    pub fn of(words: &str, claims: &[Claim], position: &'a Position, level: &Level) -> Marks<'a> {
        let names = NAME.captures_iter(words).collect_vec();
        let rooms = names.iter().filter_map(|name| {
            Some(Pos { x: name.name("x")?.as_str().parse().ok()?, y: name["y"].parse().ok()? })
        });
        let letters =
            names.iter().filter_map(|name| Some(name.name("rock")?.as_str())).collect_vec();
        let imagined = claims.iter().flat_map(Claim::imagined_rocks).copied();
        let known = Rock::appearing(level, 0, usize::MAX);
        let rocks =
            known.into_iter().chain(imagined).filter(|it| letters.contains(&&*it.to_string()));
        Marks {
            position,
            rooms: rooms.filter(|&pos| level.grid.contains(pos)).unique().collect(),
            rocks: rocks
                .map(|rock| (rock, position.place_of(rock).unwrap_or(rock.arrival.rock)))
                .collect(),
        }
    }

    pub fn absent_rocks(&self) -> impl DoubleEndedIterator<Item = &(Rock, Mover)> {
        self.rocks.iter().filter(|(rock, _)| self.position.place_of(*rock).is_none())
    }
}
