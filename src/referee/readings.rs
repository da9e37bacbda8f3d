//! The four rules that no recording settles, and the ways to read them.

use crate::game::Rules;
use itertools::Itertools;

pub struct Unsettled {
    /// The one that is not ours, as a clause.
    pub other_reading: &'static str,
    adopt: fn(&mut Rules),
}

pub static UNSETTLED: [Unsettled; 4] = [
    Unsettled {
        other_reading: "a rock that enters by a stuck side is gone at once",
        adopt: |rules| rules.stuck_rocks_vanish = true,
    },
    Unsettled {
        other_reading: "rocks that trade rooms pass each other",
        adopt: |rules| rules.trading_rocks_pass = true,
    },
    Unsettled {
        other_reading: "rocks that meet in a room are gone at once",
        adopt: |rules| rules.crashed_rocks_vanish = true,
    },
    Unsettled {
        other_reading: "Indy survives trading rooms with a rock",
        adopt: |rules| rules.indy_slips_past = true,
    },
];

impl Unsettled {
    /// Our rules, with just this one read the other way.
    pub fn alone(&self) -> Rules {
        rules_with(&[self])
    }
}

/// Each set of rules that may be read the other way, the smallest first. Ours is the empty one.
pub fn readings() -> impl Iterator<Item = Vec<&'static Unsettled>> {
    UNSETTLED.iter().powerset()
}

pub fn rules_with(reading: &[&Unsettled]) -> Rules {
    let mut rules = Rules::default();
    reading.iter().for_each(|rule| (rule.adopt)(&mut rules));
    rules
}
