//! What a room looks like, worked out from the transition table.

use crate::game::{Passage, Room, Side};

/// The side of a room where a tunnel ends: `T`, `L`, `R` or `B`.
pub type Opening = char;

pub fn entry(side: Side) -> Opening {
    match side {
        Side::Top => 'T',
        Side::Left => 'L',
        Side::Right => 'R',
    }
}

/// The side by which a mover leaves that enters the next room by `side`.
pub fn leading_to(side: Side) -> Opening {
    match side {
        Side::Top => 'B',
        Side::Left => 'R',
        Side::Right => 'L',
    }
}

/// Where a mover leaves that came in by `side`.
fn way_out(room: Room, side: Side) -> Option<Opening> {
    if let Passage::Onward(next) = room.passage(side) { Some(leading_to(next)) } else { None }
}

/// The room's separate tunnels, each as its openings in the order `TLRB`.
pub fn tunnels(room: Room) -> Vec<String> {
    let mut tunnels: Vec<String> = Vec::new();
    for side in Side::ALL {
        let Some(out) = way_out(room, side) else {
            continue;
        };
        let ends = [entry(side), out];
        match tunnels.iter_mut().find(|tunnel| tunnel.contains(ends)) {
            Some(tunnel) => tunnel.extend(ends),
            None => tunnels.push(ends.iter().collect()),
        }
    }
    // An open side that no way passes through is a branch of the one tunnel.
    for side in Side::ALL {
        let is_drawn = tunnels.iter().any(|tunnel| tunnel.contains(entry(side)));
        if room.passage(side) == Passage::Stuck && !is_drawn {
            tunnels[0].push(entry(side));
        }
    }
    let in_order = |tunnel: &String| "TLRB".chars().filter(|&end| tunnel.contains(end)).collect();
    tunnels.iter().map(in_order).collect()
}

#[cfg(test)]
mod tests {
    use super::tunnels;
    use crate::game::Room;

    #[test]
    fn each_room_has_its_tunnels() {
        let shapes = (0..).map_while(Room::new).map(|room| tunnels(room).join("+"));
        assert_eq!(
            Vec::from_iter(shapes).join(" "),
            " TLRB LR TB TL+RB TR+LB TLR TRB LRB TLB TL TR RB LB"
        );
    }
}
