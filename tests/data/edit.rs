use crate::game::{Mover, Pos};

/// What a player might add to the bot. With more than two `arguments`, a list overflows.
fn edited(arguments: usize) {
    use arrayvec::ArrayVec;
    use smallvec::{SmallVec, smallvec};

    let mut array: ArrayVec<usize, 16> = (0..6).collect();
    array.retain(|number| *number != 2);
    array.insert(1, 9);
    array.try_push(4).unwrap();
    array.try_extend_from_slice(&[7, 8]).unwrap();
    array.swap_remove(0);
    array.remove(1);
    array.sort_unstable();
    array.truncate(6);
    let drained: Vec<usize> = array.drain(..2).collect();
    let copy = ArrayVec::<usize, 16>::try_from(&drained[..]).unwrap();
    assert!(copy != array && !array.is_full() && array.clone().pop() == Some(7));
    assert_eq!(format!("{copy:?}"), "[1, 3]");

    let mut small: SmallVec<[usize; 4]> = smallvec![3, 3, 1];
    small.extend(array);
    small.dedup();
    small.retain(|number| *number != 5);
    small.insert(0, 2);
    small.remove(1);
    small.swap_remove(0);
    small.truncate(4);
    small.append(&mut SmallVec::<[usize; 4]>::from_slice(&copy));
    let tail: SmallVec<[usize; 4]> = small.drain(3..).collect();
    assert_eq!(tail.into_vec(), [1, 3]);
    assert_eq!(small.iter().sum::<usize>(), 12);
    small.clear();

    assert_eq!(busiest_rooms(&[]).len(), 0);

    let mut overfull = ArrayVec::<usize, 2>::new();
    for number in 0..arguments {
        overfull.push(number);
    }
}

/// How much a room matters to the rocks that are in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Traffic {
    pos: Pos,
    rocks: usize,
    soonest: usize,
}

const MOST_BUSY_ROOMS: usize = 8;

/// The rooms that a rock rolls through, as far as a plan is likely to reach.
fn lane_ahead(state: &State, rock: Mover) -> smallvec::SmallVec<[Pos; 32]> {
    let mut rooms = smallvec::SmallVec::new();
    for ahead in state.grid.lane(rock).skip(1) {
        if ahead.pos == state.grid.exit() {
            break;
        }
        rooms.push(ahead.pos);
    }
    rooms.truncate(24);
    rooms
}

fn note_traffic(all: &mut Vec<Traffic>, pos: Pos, turn: usize) {
    match all.iter_mut().find(|traffic| traffic.pos == pos) {
        Some(traffic) => {
            traffic.rocks += 1;
            traffic.soonest = traffic.soonest.min(turn);
        }
        None => all.push(Traffic { pos, rocks: 1, soonest: turn }),
    }
}

/// The free rooms that most rocks pass, the busiest first.
fn busiest_rooms(states: &[State]) -> arrayvec::ArrayVec<Traffic, MOST_BUSY_ROOMS> {
    let mut all = Vec::new();
    for state in states {
        for &rock in &state.rocks {
            for (turn, &pos) in lane_ahead(state, rock).iter().enumerate() {
                if state.refusal(pos).is_none() {
                    note_traffic(&mut all, pos, turn);
                }
            }
        }
    }
    all.sort_by_key(|traffic| (std::cmp::Reverse(traffic.rocks), traffic.soonest));
    let mut busiest = arrayvec::ArrayVec::new();
    for traffic in all {
        if busiest.try_push(traffic).is_err() {
            break;
        }
    }
    for traffic in &busiest {
        eprintln!("{}", describe_traffic(traffic, states));
    }
    busiest
}

fn describe_traffic(traffic: &Traffic, states: &[State]) -> String {
    let urgency = match traffic.soonest {
        0 => "now",
        1 | 2 => "soon",
        _ => "later",
    };
    let mut distances: smallvec::SmallVec<[i16; 4]> = states
        .iter()
        .map(|state| {
            let across = (state.indy.pos.x - traffic.pos.x).abs();
            across + (traffic.pos.y - state.indy.pos.y).max(0)
        })
        .collect();
    distances.sort_unstable();
    distances.dedup();
    let nearest = distances.first().copied().unwrap_or_default();
    let rocks = traffic.rocks;
    format!("{} has {rocks} rocks {urgency}, {nearest} rooms from Indy", traffic.pos)
}
