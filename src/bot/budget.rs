//! How long the bot may think. Work is counted in nodes, one for each step of one mover, so the
//! same input gets the same answer. The clock is a backstop for a slow machine or build.

use std::cell::Cell;
use std::time::{Duration, Instant};

// Nodes between looks at the clock: under a millisecond's worth, even unoptimised.
const CLOCK_INTERVAL: u64 = 512;

/// A turn's jobs, in the order in which they are done.
#[derive(Clone, Copy)]
pub enum Job {
    Win,
    SafeLine,
    /// Interception if there is a win, survival if not.
    Choice,
}

/// Shared by all the searches of one turn.
#[derive(Default)]
pub struct Budget {
    is_first_turn: bool,
    // When the turn began, if the clock counts.
    start: Option<Instant>,
    spent: Cell<u64>,
    limit: Cell<u64>,
    deadline: Cell<Option<Instant>>,
    cut_by_clock: Cell<bool>,
}

impl Budget {
    pub fn new(turn: usize, start: Option<Instant>) -> Budget {
        let is_first_turn = turn == 0;
        Budget { is_first_turn, start, ..Budget::default() }
    }

    pub fn of_nodes(limit: u64) -> Budget {
        let budget = Budget::default();
        budget.limit.set(limit);
        budget
    }

    /// Starts a job. Its limits count from the start of the turn, but it gets a sixth of its nodes
    /// however hard the jobs before it were.
    pub fn begin(&self, job: Job) {
        // The game allows 1000 ms and 150 ms; the rest is slack for pauses that we cannot see.
        let (nodes, millis) = match (job, self.is_first_turn) {
            (Job::Win, true) => (10_000_000, 450),
            (Job::SafeLine, true) => (200_000, 550),
            (Job::Choice, true) => (480_000, 600),
            (Job::Win, false) => (800_000, 45),
            (Job::SafeLine, false) => (100_000, 50),
            (Job::Choice, false) => (300_000, 82),
        };
        self.limit.set(nodes.max(self.spent() + nodes / 6));
        let deadline = self.start.map(|start| start + Duration::from_millis(millis));
        self.deadline.set(deadline);
    }

    pub fn spend(&self, nodes: u64) {
        let before = self.spent.replace(self.spent() + nodes);
        if before / CLOCK_INTERVAL != self.spent() / CLOCK_INTERVAL
            && self.deadline.get().is_some_and(|end| Instant::now() >= end)
        {
            self.cut_by_clock.set(true);
            self.limit.set(0);
        }
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    pub fn left(&self) -> u64 {
        self.limit.get().saturating_sub(self.spent())
    }

    pub fn was_cut_by_clock(&self) -> bool {
        self.cut_by_clock.get()
    }
}
