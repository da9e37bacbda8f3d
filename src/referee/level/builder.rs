//! Makes a level without text, and checks it.

use super::Level;
use crate::game::{Arrival, Grid, MAX_ROCKS, MAX_SIZE, Mover, Pos, Room, Side, Tile};

/// Why a level cannot be built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LevelError {
    /// The rows are uneven, or too few or too many.
    #[error("a grid has 1 to {MAX_SIZE} rows, all of the same 1 to {MAX_SIZE} rooms")]
    Size,
    /// A room has this number, which is not a room type.
    #[error("{0} is not a room type")]
    RoomType(i8),
    /// Indy, a rock or the exit is at this place.
    #[error("{0} is off the grid")]
    OffGrid(Pos),
    /// Too many rocks appear on this turn.
    #[error("more than {MAX_ROCKS} rocks on turn {0}")]
    TooManyRocks(usize),
}

/// A level in the making. Until they are set, Indy starts at the top left and the exit is below him.
#[derive(Clone, Debug)]
pub struct LevelBuilder {
    pub(crate) rows: Vec<Vec<Tile>>,
    pub(crate) exit: i16,
    pub(crate) start: Mover,
    pub(crate) arrivals: Vec<Arrival>,
}

impl Level {
    /// Begins with rows of room types. As in the protocol, a negative type is a locked room.
    pub fn builder(rows: &[impl AsRef<[i8]>]) -> Result<LevelBuilder, LevelError> {
        let tile = |&number: &i8| match Room::new(number.unsigned_abs()) {
            Some(room) => Ok(Tile { room, locked: number < 0 }),
            None => Err(LevelError::RoomType(number)),
        };
        let rows = rows.iter().map(|row| row.as_ref().iter().map(tile).collect());
        Ok(LevelBuilder::of(rows.collect::<Result<_, _>>()?))
    }

    /// Begins with a copy of this level.
    pub fn to_builder(&self) -> LevelBuilder {
        LevelBuilder {
            rows: self.grid.tiles.chunks(self.grid.width as usize).map(Vec::from).collect(),
            exit: self.grid.exit.x,
            start: self.start,
            arrivals: self.arrivals.clone(),
        }
    }
}

impl LevelBuilder {
    pub(crate) fn of(rows: Vec<Vec<Tile>>) -> LevelBuilder {
        let start = Mover { pos: Pos { x: 0, y: 0 }, side: Side::Top };
        LevelBuilder { rows, exit: 0, start, arrivals: Vec::new() }
    }

    /// The exit's column, in the bottom row.
    pub fn exit(self, x: i16) -> LevelBuilder {
        LevelBuilder { exit: x, ..self }
    }

    /// Indy's room on turn 0, and the side by which he came.
    pub fn start(self, x: i16, y: i16, side: Side) -> LevelBuilder {
        LevelBuilder { start: Mover { pos: Pos { x, y }, side }, ..self }
    }

    /// Adds a rock, which the input of `turn` is the first to list.
    pub fn rock(mut self, x: i16, y: i16, side: Side, turn: usize) -> LevelBuilder {
        self.arrivals.push(Arrival { turn, rock: Mover { pos: Pos { x, y }, side } });
        self
    }

    /// Removes all rocks.
    pub fn without_rocks(self) -> LevelBuilder {
        LevelBuilder { arrivals: Vec::new(), ..self }
    }

    /// Checks that everything is on the grid. The level need not be winnable.
    pub fn build(self) -> Result<Level, LevelError> {
        let LevelBuilder { rows, exit, start, mut arrivals } = self;
        let (width, height) = (rows.first().map_or(0, Vec::len), rows.len());
        let fits = |size| (1..=MAX_SIZE).contains(&size);
        if !fits(width) || !fits(height) || rows.iter().any(|row| row.len() != width) {
            return Err(LevelError::Size);
        }
        // A level file cannot lock type 0, as -0 is 0.
        let plain = |tile: Tile| Tile { locked: tile.locked && tile.room != Room::SOLID, ..tile };
        let tiles = rows.into_iter().flatten().map(plain).collect();
        let grid = Grid { width: width as i16, tiles, exit: Pos { x: exit, y: height as i16 - 1 } };

        let rocks = arrivals.iter().map(|arrival| arrival.rock.pos);
        if let Some(pos) = rocks.chain([start.pos, grid.exit]).find(|&pos| !grid.contains(pos)) {
            return Err(LevelError::OffGrid(pos));
        }
        arrivals.sort_by_key(|arrival| arrival.turn);
        match arrivals.chunk_by(|a, b| a.turn == b.turn).find(|turn| turn.len() > MAX_ROCKS) {
            Some(crowd) => Err(LevelError::TooManyRocks(crowd[0].turn)),
            None => Ok(Level { grid, start, arrivals }),
        }
    }
}
