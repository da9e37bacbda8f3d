//! What a room looks like. An opening is the side where a tunnel ends: `T`, `L`, `R` or `B`.

use crate::game::{Room, Side};

/// By room type: the openings of each of its tunnels, for the page, and its two rows of characters
/// in a terminal, where the room below draws the way down.
pub const SHAPES: [(&[&str], [&str; 2]); Room::TYPES] = [
    (&[], ["", "  ·"]),
    (&["TLRB"], ["  │", "──┼──"]),
    (&["LR"], ["", "─────"]),
    (&["TB"], ["  │", "  │"]),
    (&["TL", "RB"], [" ┌┘", "─┘┌──"]),
    (&["TR", "LB"], ["  └┐", "──┐└─"]),
    (&["TLR"], ["  │", "──┴──"]),
    (&["TRB"], ["  │", "  ├──"]),
    (&["LRB"], ["", "──┬──"]),
    (&["TLB"], ["  │", "──┤"]),
    (&["TL"], ["  │", "──┘"]),
    (&["TR"], ["  │", "  └──"]),
    (&["RB"], ["", "  ┌──"]),
    (&["LB"], ["", "──┐"]),
];

pub fn entry(side: Side) -> char {
    match side {
        Side::Top => 'T',
        Side::Left => 'L',
        Side::Right => 'R',
    }
}

/// The opening by which a mover leaves that enters the next room by `side`.
pub fn leading_to(side: Side) -> char {
    match side {
        Side::Top => 'B',
        Side::Left => 'R',
        Side::Right => 'L',
    }
}

#[cfg(test)]
mod tests {
    use super::{SHAPES, entry, leading_to};
    use crate::game::{Passage, Room, Side};

    #[test]
    fn each_shape_agrees_with_the_room_table() {
        for (room, side) in itertools::iproduct!((0..).map_while(Room::new), Side::ALL) {
            let tunnel =
                SHAPES[room.number() as usize].0.iter().find(|it| it.contains(entry(side)));
            assert_eq!(tunnel.is_none(), room.passage(side) == Passage::Wall);
            if let Passage::Onward(next) = room.passage(side) {
                assert!(tunnel.unwrap().contains(leading_to(next)));
            }
        }
    }
}
