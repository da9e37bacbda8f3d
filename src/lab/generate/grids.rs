//! The two kinds of new grid: mazes, and tunnels like the puzzle's own.
//!
//! Tunnels are a route for Indy, ways in from entrances, and side branches.
//! Digging only notes which passages each room needs. Each room then gets some type that has them,
//! and the route's unlocked rooms are rotated, but no more than Indy has turns to undo.

use super::Random;
use super::edit::{STONE, locked, random_tile, room};
use crate::game::{Mover, Passage, Pos, Room, Side, Spin, Tile};
use crate::referee::LevelBuilder;
use rand::RngExt;
use rand::seq::IndexedRandom;
use std::collections::BTreeMap;

/// The types with one tunnel come up more often.
const TYPES: [u8; 31] = [
    1, 4, 5, 6, 7, 8, 9, 2, 3, 10, 11, 12, 13, 2, 3, 10, 11, 12, 13, 2, 3, 10, 11, 12, 13, 2, 3,
    10, 11, 12, 13,
];

struct Digger<'a> {
    width: i16,
    height: i16,
    /// The chance that a tunnel goes down where it could go sideways.
    steepness: f64,
    /// For each room, its passages: the side of entry, and the side by which the next room is entered.
    passages: BTreeMap<Pos, Vec<(Side, Side)>>,
    random: &'a mut Random,
}

/// Every room is random, which gives the most routes and entrances for a size.
pub fn maze(width: i16, height: i16, random: &mut Random) -> LevelBuilder {
    let locks = random.random_range(0.05..0.4);
    let rows = (0..height).map(|_| (0..width).map(|_| random_tile(locks, random)).collect());
    let rows = rows.collect();
    let [start, exit] = [(); 2].map(|()| random.random_range(0..width));
    let mut draft = LevelBuilder::of(rows).start(start, 0, Side::Top).exit(exit);
    *draft.tile(Pos { x: start, y: 0 }) = locked(3);
    *draft.tile(Pos { x: exit, y: height - 1 }) = locked(1);
    draft
}

pub fn tunnels(width: i16, height: i16, random: &mut Random) -> LevelBuilder {
    let steepness = random.random_range(0.25..0.7);
    let mut digger = Digger { width, height, steepness, passages: BTreeMap::new(), random };
    let start = digger.border(Side::Top);
    let route = digger.dig(start);
    let mut entrances = vec![start.pos];
    for _ in 0..digger.random.random_range(1..=2 + (width + height) / 5) {
        let side = Side::ALL[digger.random.random_range(0..3)];
        let entrance = digger.border(side);
        entrances.push(entrance.pos);
        digger.dig(entrance);
    }
    for _ in 0..digger.random.random_range(0..=(width + height) / 6) {
        let fork = route[digger.random.random_range(0..route.len())];
        let turned = room(digger.random.random_range(1..=13));
        if let Some(branch) = fork.through(turned).filter(|branch| digger.contains(branch.pos)) {
            digger.dig(branch);
        }
    }

    let exit = route[route.len() - 1].pos;
    let mut draft = digger.fill_rooms().start(start.pos.x, 0, Side::Top).exit(exit.x);
    for pos in entrances {
        draft.tile(pos).locked = true;
    }
    draft.tile(exit).locked |= random.random_bool(0.7);
    scramble(&mut draft, &route[..route.len() - 1], random);
    draft
}

/// Rotates rooms of the route. Each step of Indy's gives him one turn in which to undo a quarter turn.
fn scramble(draft: &mut LevelBuilder, route: &[Mover], random: &mut Random) {
    let eagerness = random.random_range(0.3..1.0);
    let mut spare_turns = 0;
    for mover in route.iter().skip(1) {
        spare_turns += 1;
        let tile = draft.tile(mover.pos);
        if !tile.locked && random.random_bool(eagerness) {
            let quarters = random.random_range(1..=spare_turns.min(2));
            let spin = if random.random() { Spin::Left } else { Spin::Right };
            (0..quarters).for_each(|_| tile.room = tile.room.turned(spin));
            spare_turns -= quarters;
        }
    }
}

fn types_with(passages: &[(Side, Side)]) -> Vec<Room> {
    let has_all =
        |room: &Room| passages.iter().all(|&(from, to)| room.passage(from) == Passage::Onward(to));
    TYPES.into_iter().map(room).filter(has_all).collect()
}

impl Digger<'_> {
    fn contains(&self, pos: Pos) -> bool {
        (0..self.width).contains(&pos.x) && (0..self.height).contains(&pos.y)
    }

    fn border(&mut self, side: Side) -> Mover {
        let (x, y) =
            (self.random.random_range(0..self.width), self.random.random_range(0..self.height - 1));
        let pos = match side {
            Side::Top => Pos { x, y: 0 },
            Side::Left => Pos { x: 0, y },
            Side::Right => Pos { x: self.width - 1, y },
        };
        Mover { pos, side }
    }

    /// Digs until the tunnel joins another, can go nowhere, or leaves by the bottom.
    fn dig(&mut self, mut mover: Mover) -> Vec<Mover> {
        let mut tunnel = Vec::new();
        while self.contains(mover.pos) {
            let dug = self.passages.get(&mover.pos).cloned().unwrap_or_default();
            let step = |side: Side| {
                let (dx, dy) = side.step();
                Mover { pos: Pos { x: mover.pos.x + dx, y: mover.pos.y + dy }, side }
            };
            let mut ways = Side::ALL.to_vec();
            ways.retain(|&to| {
                let passages = [&dug[..], &[(mover.side, to)]].concat();
                (0..self.width).contains(&step(to).pos.x) && !types_with(&passages).is_empty()
            });
            let joining = ways.iter().copied().find(|way| dug.iter().any(|(_, to)| to == way));
            if ways.len() > 1 && ways[0] == Side::Top {
                let goes_down = self.random.random_bool(self.steepness);
                ways.retain(|&way| (way == Side::Top) == goes_down);
            }
            let Some(way) = joining.or(ways.choose(self.random).copied()) else { break };
            self.passages.entry(mover.pos).or_default().push((mover.side, way));
            tunnel.push(mover);
            if joining.is_some() {
                break;
            }
            mover = step(way);
        }
        tunnel
    }

    fn fill_rooms(self) -> LevelBuilder {
        let Digger { width, height, passages, random, .. } = self;
        let (locks, clutter) = (random.random_range(0.1..0.6), random.random_range(0.0..0.35));
        let mut tile = |pos| match passages.get(&pos) {
            Some(passages) => {
                let room =
                    *types_with(passages).choose(random).expect("only what some type has is dug");
                Tile { room, locked: random.random_bool(locks) }
            }
            None if random.random_bool(clutter) => random_tile(locks, random),
            None => STONE,
        };
        LevelBuilder::of(
            (0..height).map(|y| (0..width).map(|x| tile(Pos { x, y })).collect()).collect(),
        )
    }
}
