//! The four rules that no recording settles, and the ways to read them.

use crate::game::Rules;
use itertools::Itertools;

#[derive(Debug)]
pub struct Unsettled {
    /// The reading that our referee does not use, as a clause.
    pub other_reading: &'static str,
    /// Words to append for what else that reading changes, which no later input can show.
    pub sequel: &'static str,
    adopt: fn(&mut Rules),
}

pub static UNSETTLED: [Unsettled; 4] = [
    Unsettled {
        other_reading: "a rock is gone as soon as it enters a room by a side that leads nowhere",
        sequel: "",
        adopt: |rules| rules.stuck_rocks_vanish = true,
    },
    Unsettled {
        other_reading: "rocks that trade rooms pass each other",
        sequel: "",
        adopt: |rules| rules.trading_rocks_pass = true,
    },
    Unsettled {
        other_reading: "rocks that meet in a room are gone at once",
        sequel: "",
        adopt: |rules| rules.crashed_rocks_vanish = true,
    },
    Unsettled {
        other_reading: "Indy survives trading rooms with a rock",
        sequel: ", or entering the exit with one",
        adopt: |rules| rules.indy_slips_past = true,
    },
];

/// Every subset of the unsettled rules, smallest first. A subset stands for reading just those rules
/// the other way, so the empty one is our own reading.
pub fn readings() -> impl Iterator<Item = Vec<&'static Unsettled>> {
    UNSETTLED.iter().powerset()
}

pub fn rules_with(reading: &[&Unsettled]) -> Rules {
    let mut rules = Rules::default();
    reading.iter().for_each(|rule| (rule.adopt)(&mut rules));
    rules
}
