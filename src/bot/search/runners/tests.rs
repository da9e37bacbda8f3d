//! One step of the search, and `State::advance`, against `State::play`, for every placement of Indy
//! and up to three rocks.
//!
//! Three symmetries make the walk fit, and none loses a case:
//!
//! - Place. Movers affect each other only by entering one room or by trading rooms, and four that
//!   are linked so start within 4 x 2 rooms. The patch is that large, and as wide as the grid.
//! - Type. A step asks of a room only where it sends those who are in it, and what it does with the
//!   sides to which movers come. Of the types that agree on those, one is walked.
//! - Order. Rocks have no identity, so each set of them is walked once. Every other placement lists
//!   them backwards.
//!
//! A lock changes no move, only whether a room may be turned. So each placement is walked with
//! every room free, and with up to two rocks also with every room locked.

use super::{Board, MoverId, RoomId, Runner, first_runners, move_everyone};
use crate::game::{
    Command, Grid, MAX_ROCKS, Mover, Outcome, Pos, Rocks, Room, Rules, Side, State, Tile,
};
use crate::test_support::events::Events;
use itertools::{Itertools, iproduct};
use rayon::iter::{IntoParallelIterator, ParallelIterator};

const WIDTH: i16 = 4;
const HEIGHT: i16 = 2;

#[derive(Clone, Copy)]
enum Move {
    /// From this room, into the next by this side, or nowhere.
    From(Pos, Option<Side>),
    Appears(Mover),
}

impl Move {
    fn destination(self) -> Option<Mover> {
        match self {
            Move::From(Pos { x, y }, side) => side.map(|side| Mover {
                pos: Pos { x: x + side.step().0, y: y + side.step().1 },
                side,
            }),
            Move::Appears(rock) => Some(rock),
        }
    }
}

/// A side by which a mover came, if the room then sends it this way.
fn side_for(way: Option<Side>, pos: Pos, room: Room) -> Option<Mover> {
    pos.movers().into_iter().find(|mover| mover.through(room).map(|next| next.side) == way)
}

/// The types of the room that allow these moves, one for each way to treat those who come to it.
fn types_for(pos: Pos, moves: &[Move]) -> Vec<Room> {
    let allows = |&room: &Room| {
        moves.iter().all(|&step| match step {
            Move::From(from, way) if from == pos => side_for(way, pos, room).is_some(),
            _ => true,
        })
    };
    let comers = || moves.iter().filter_map(|step| step.destination()).filter(|to| to.pos == pos);
    let mut types: Vec<Room> = Vec::new();
    for room in (1..)
        .map_while(Room::new)
        .chain([Room::SOLID])
        .sorted_by_key(|room| room.spins().is_empty())
        .filter(allows)
    {
        if !types
            .iter()
            .any(|known| comers().all(|to| known.passage(to.side) == room.passage(to.side)))
        {
            types.push(room);
        }
    }
    types
}

/// Indy's move comes first.
fn walk_types(moves: &[Move], locked: bool, events: &mut Events) {
    // Falling from the patch leads into a third row. The exit is out of reach, in a fourth.
    let tiles = vec![Tile { room: Room::SOLID, locked }; (WIDTH * (HEIGHT + 2)) as usize];
    let grid = Grid { width: WIDTH, tiles, exit: Pos { x: 0, y: HEIGHT + 1 } };
    let starts = || {
        moves.iter().filter_map(|&step| {
            if let Move::From(pos, way) = step { Some((pos, way)) } else { None }
        })
    };
    let new_rocks: Rocks = moves
        .iter()
        .filter_map(|&step| if let Move::Appears(rock) = step { Some(rock) } else { None })
        .collect();
    let ends = moves.iter().filter_map(|step| Some(step.destination()?.pos));
    let rooms = starts()
        .map(|(pos, _)| pos)
        .chain(ends)
        .filter(|&pos| grid.contains(pos))
        .unique()
        .collect_vec();

    let mut state = State { grid, indy: rooms[0].movers()[0], rocks: Rocks::new() };
    for types in rooms.iter().map(|&pos| types_for(pos, moves)).multi_cartesian_product() {
        for (pos, room) in rooms.iter().zip(types) {
            state.grid.tiles[(pos.y * WIDTH + pos.x) as usize].room = room;
        }
        let mut movers =
            starts().map(|(pos, way)| side_for(way, pos, state.grid.room(pos)).unwrap());
        (state.indy, state.rocks) = (movers.next().unwrap(), movers.collect());
        if events.steps % 2 == 1 {
            state.rocks.reverse();
        }
        events.count(&state, &new_rocks);
        assert_steps_agree(&state, &new_rocks, &rooms);
    }
}

fn assert_steps_agree(state: &State, new_rocks: &[Mover], rooms: &[Pos]) {
    let mut plain = state.clone();
    let outcome =
        state.outcome().or_else(|| plain.play(Command::Wait, new_rocks, Rules::default()));
    if new_rocks.is_empty() && state.outcome().is_none() {
        let mut advanced = state.clone();
        let loss = advanced.advance(Command::Wait).err();
        assert_eq!((loss.map(Outcome::Lost), &advanced), (outcome, &plain), "{state:?}");
    }

    let mut board = Board::new(&state.grid);
    let mut runners = first_runners(state, &mut board);
    let gets_through = runners.first().is_some_and(|indy| board.next(indy.to).is_some());
    if gets_through {
        assert_same_rooms_are_free(state, &board, 0, rooms);
    }
    runners.extend(
        (MAX_ROCKS..)
            .zip(new_rocks)
            .map(|(number, &rock)| Runner::rock(number, RoomId::OUTSIDE, rock)),
    );
    let moved = runners.len();
    let lives = gets_through && move_everyone(&mut runners, 0, &mut board, 1).is_ok();
    assert_eq!(lives, !matches!(outcome, Some(Outcome::Lost(_))), "{state:?} and {new_rocks:?}");
    if lives {
        let found = runners[moved..].iter().map(|runner| (runner.from.pos(), runner.to.index()));
        let rocks = plain.rocks.iter().map(|&rock| (rock.pos, plain.heading(rock)));
        let movers = [(plain.indy.pos, plain.grid.next(plain.indy))].into_iter().chain(rocks);
        let expected = movers.filter_map(|(from, to)| Some((from, MoverId::of(to?).index())));
        assert!(found.eq(expected), "{state:?} and {new_rocks:?}");
        assert_same_rooms_are_free(&plain, &board, 1, rooms);
    }
}

fn assert_same_rooms_are_free(state: &State, board: &Board, turn: u16, rooms: &[Pos]) {
    for &pos in rooms {
        let may_turn = state.refusal(pos).is_none() && !state.grid.room(pos).spins().is_empty();
        assert_eq!(board.info(RoomId::at(pos)).free_from <= turn, may_turn, "{pos} in {state:?}");
    }
}

/// Walks one in `stride` of the sets of rocks, and all whose rocks head for one room.
fn walk(stride: usize) {
    let patch = || iproduct!(0..WIDTH, 0..HEIGHT).map(|(x, y)| Pos { x, y });
    let ways = [None, Some(Side::Top), Some(Side::Left), Some(Side::Right)];
    let from = iproduct!(patch(), ways).map(|(pos, way)| Move::From(pos, way)).collect_vec();
    let of_rocks = from.iter().copied().chain(patch().flat_map(Pos::movers).map(Move::Appears));
    let sets = |size| of_rocks.clone().combinations_with_replacement(size);
    let room = |step: &Move| step.destination().map(|to| to.pos);
    let sets = (0..=3).flat_map(sets).enumerate().filter_map(|(number, rocks)| {
        (number % stride == 0
            || rocks.iter().map(room).all_equal_value().is_ok_and(|room| room.is_some()))
        .then_some(rocks)
    });
    let sets = sets.collect_vec();
    let with_indy = |rocks: Vec<Move>| {
        let mut events = Events::default();
        for (indy, locked) in
            iproduct!(&from, [false, true]).filter(|&(_, locked)| !locked || rocks.len() < 3)
        {
            walk_types(&[&[*indy], &rocks[..]].concat(), locked, &mut events);
        }
        events
    };
    sets.into_par_iter().map(with_indy).reduce(Events::default, Events::plus).assert_all_were_met();
}

#[test]
fn a_slice_of_all_steps() {
    walk(59);
}

#[test]
#[ignore = "the whole walk is run before a release"]
fn whole_walk_of_all_steps() {
    walk(1);
}
