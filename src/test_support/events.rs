//! The rare things that can happen in one turn. A walk that meets none of some kind proves little.

use crate::game::{Mover, Passage, State};

#[derive(Clone, Copy, Debug, Default)]
pub struct Events {
    pub steps: u64,
    joins: u64,
    trades: u64,
    three_in_a_room: u64,
    /// A rock that was about to enter Indy's next room is destroyed on the way.
    trades_beside_indy: u64,
    /// A rock appears in a room that another mover enters.
    arrivals_in_a_held_room: u64,
    lost_already: u64,
}

impl Events {
    /// Counts what comes of the move from `state`, whose rotation is done.
    pub fn count(&mut self, state: &State, new_rocks: &[Mover]) {
        self.steps += 1;
        if state.outcome().is_some() {
            self.lost_already += 1;
            return;
        }
        let is_open = |to: Mover| state.grid.room(to.pos).passage(to.side) != Passage::Wall;
        let step =
            |rock: &Mover| Some((rock.pos, state.heading(*rock).filter(|&to| is_open(to))?.pos));
        let steps = || state.rocks.iter().filter_map(step);
        let trades = |&(from, to): &_| steps().any(|other| other == (to, from));
        let entering = |pos| steps().filter(|step| step.1 == pos && !trades(step)).count();
        let appearing = |pos| new_rocks.iter().filter(|rock| rock.pos == pos).count();
        let indys = state.grid.next(state.indy).filter(|&to| is_open(to)).map(|indy| indy.pos);

        self.joins += u64::from(steps().any(|(_, to)| entering(to) > 1));
        self.trades += u64::from(steps().any(|step| trades(&step)));
        self.three_in_a_room += u64::from(steps().any(|(_, to)| entering(to) + appearing(to) > 2));
        self.trades_beside_indy +=
            u64::from(steps().any(|step| Some(step.1) == indys && trades(&step)));
        let is_held = |rock: &Mover| Some(rock.pos) == indys || entering(rock.pos) > 0;
        self.arrivals_in_a_held_room += u64::from(new_rocks.iter().any(is_held));
    }

    fn rare(self) -> [u64; 6] {
        [
            self.joins,
            self.trades,
            self.three_in_a_room,
            self.trades_beside_indy,
            self.arrivals_in_a_held_room,
            self.lost_already,
        ]
    }

    pub fn plus(self, other: Events) -> Events {
        Events {
            steps: self.steps + other.steps,
            joins: self.joins + other.joins,
            trades: self.trades + other.trades,
            three_in_a_room: self.three_in_a_room + other.three_in_a_room,
            trades_beside_indy: self.trades_beside_indy + other.trades_beside_indy,
            arrivals_in_a_held_room: self.arrivals_in_a_held_room + other.arrivals_in_a_held_room,
            lost_already: self.lost_already + other.lost_already,
        }
    }

    #[track_caller]
    pub fn assert_all_were_met(self) {
        println!("{self:?}");
        assert!(!self.rare().contains(&0), "{self:?}");
    }
}
