//! What safe plans and interception both work with. Each takes a winning `Line`, and tries other
//! `Candidates` for its first command. An `Analysis` searches from the present state, and a line's
//! `threats` are the unseen rocks (`ghosts`) that could spoil it.

mod candidates;
mod ghosts;
mod line;
mod threats;

pub use candidates::Candidates;
pub use ghosts::{Ghost, Ghosts, entrances};
pub use line::{Line, undoing};

use crate::bot::search::{Budget, Query, Search, Verdict};
use crate::game::{Command, Mover, State};

/// One state of the game, with all that is needed to search from it.
pub struct Analysis<'a> {
    pub state: &'a State,
    pub entrances: &'a [Mover],
    pub budget: &'a Budget<'a>,
    /// Set up on first use, since many turns need none.
    search: Option<Search<'a>>,
}

impl<'a> Analysis<'a> {
    pub fn new(state: &'a State, entrances: &'a [Mover], budget: &'a Budget) -> Analysis<'a> {
        Analysis { state, entrances, budget, search: None }
    }

    pub fn search(&mut self) -> &mut Search<'a> {
        self.search.get_or_insert_with(|| Search::new(self.state, self.budget))
    }

    /// Searches for a win after the `first` command, as a player would who knew of the `ghost`.
    pub fn solve(&mut self, first: Option<Command>, ghost: Option<Ghost>, nodes: u64) -> Verdict {
        let arrival = ghost.map(|ghost| ghost.arrival(self.entrances));
        self.search().solve(Query { first, arrivals: arrival.as_slice(), survive: None }, nodes)
    }
}
