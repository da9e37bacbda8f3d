//! How long the bot may think. Work is counted in nodes, one for each step of one mover, so the
//! same input gets the same answer. The clock only steps in on a slow machine or build.

use std::cell::Cell;
use std::time::Duration;

/// Nodes between looks at the clock: under a millisecond's worth, even unoptimised.
const CLOCK_INTERVAL: u64 = 512;

/// Tells how long the turn has lasted.
pub type Clock<'a> = &'a dyn Fn() -> Duration;

/// A turn's jobs, in the order in which they are done.
#[derive(Clone, Copy)]
pub enum Job {
    Win,
    SafePlan,
    /// With no win found, the search for the longest survival uses this job's budget.
    Intercept,
}

/// Shared by all the searches of one turn.
pub struct Budget<'a> {
    clock: Clock<'a>,
    spent: Cell<u64>,
    limit: Cell<u64>,
    deadline: Cell<Duration>,
    was_cut_by_clock: Cell<bool>,
}

impl<'a> Budget<'a> {
    /// It has nothing to spend until a job begins.
    pub fn new(clock: Clock<'a>) -> Budget<'a> {
        Budget {
            clock,
            spent: Cell::new(0),
            limit: Cell::new(0),
            deadline: Cell::new(Duration::MAX),
            was_cut_by_clock: Cell::new(false),
        }
    }

    pub fn of_nodes(limit: u64) -> Budget<'a> {
        Budget { limit: Cell::new(limit), ..Budget::new(&Duration::default) }
    }

    /// Starts a job. Its limits count from the start of the turn, but it always gets at least a
    /// sixth of its nodes, however many the jobs before it used.
    pub fn begin(&self, job: Job, turn: usize) {
        // The game allows 1000 ms and 150 ms; the rest is slack for pauses that we cannot see.
        let (nodes, millis) = match (job, turn) {
            (Job::Win, 0) => (10_000_000, 450),
            (Job::SafePlan, 0) => (200_000, 550),
            (Job::Intercept, 0) => (480_000, 600),
            (Job::Win, _) => (800_000, 45),
            (Job::SafePlan, _) => (100_000, 50),
            (Job::Intercept, _) => (300_000, 82),
        };
        self.limit.set(nodes.max(self.spent() + nodes / 6));
        self.deadline.set(Duration::from_millis(millis));
    }

    /// Does the `work` with one `parts`-th of the nodes and of the time that are left.
    pub fn with_share<T>(&self, parts: u32, work: impl FnOnce() -> T) -> T {
        let (limit, deadline) = (self.limit.get(), self.deadline.get());
        self.limit.set(limit - self.left() * u64::from(parts - 1) / u64::from(parts));
        self.deadline.set(deadline - deadline.saturating_sub((self.clock)()) * (parts - 1) / parts);
        let result = work();
        self.limit.set(limit);
        self.deadline.set(deadline);
        result
    }

    pub fn spend(&self, nodes: u64) {
        let before = self.spent.replace(self.spent() + nodes);
        let is_time_to_look = before / CLOCK_INTERVAL != self.spent() / CLOCK_INTERVAL;
        if is_time_to_look && (self.clock)() >= self.deadline.get() {
            self.was_cut_by_clock.set(true);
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
        self.was_cut_by_clock.get()
    }
}
