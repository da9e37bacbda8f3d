//! How long the bot may think.
//!
//! Work is counted in nodes, one for each step of one mover, so that the same input always gets
//! the same answer. The clock is only a backstop for a slow machine or an unoptimised build.

use std::time::{Duration, Instant};

/// Nodes between looks at the clock: about a millisecond's worth at most, even unoptimised.
const CLOCK_INTERVAL: u64 = 256;

pub struct Budget {
    spent: u64,
    limit: u64,
    deadline: Option<Instant>,
    cut_by_clock: bool,
    /// The nodes and the time that `refill` adds.
    reserve: (u64, Duration),
}

impl Budget {
    /// A budget that no clock cuts short.
    pub fn of_nodes(limit: u64) -> Budget {
        Budget {
            spent: 0,
            limit,
            deadline: None,
            cut_by_clock: false,
            reserve: (0, Duration::ZERO),
        }
    }

    /// The budget of a turn that began at `start`. The game allows 1000 ms for the first turn and
    /// 150 ms for the others; the rest is slack for pauses that we cannot see.
    pub fn for_turn(turn: usize, start: Instant) -> Budget {
        let (nodes, millis) = if turn == 0 { (10_000_000, 520) } else { (800_000, 45) };
        Budget {
            deadline: Some(start + Duration::from_millis(millis)),
            reserve: (300_000, Duration::from_millis(20)),
            ..Budget::of_nodes(nodes)
        }
    }

    /// Replaces what the search for a win has left by the reserve, which is for the turn's second
    /// job: interception if there is a win, survival if not.
    pub fn refill(&mut self) {
        let (nodes, time) = std::mem::take(&mut self.reserve);
        self.limit = self.spent + nodes;
        self.deadline = self.deadline.map(|deadline| deadline + time);
    }

    /// Takes one node, or returns `false` if none is left.
    pub fn spend(&mut self) -> bool {
        if self.spent >= self.limit {
            return false;
        }
        self.spent += 1;
        if self.spent.is_multiple_of(CLOCK_INTERVAL)
            && self.deadline.is_some_and(|end| Instant::now() >= end)
        {
            self.cut_by_clock = true;
            self.limit = self.spent;
        }
        true
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn left(&self) -> u64 {
        self.limit - self.spent
    }

    pub fn was_cut_by_clock(&self) -> bool {
        self.cut_by_clock
    }
}
