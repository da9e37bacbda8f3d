//! One state of the game, with all that is needed to search from it.

use super::ghosts::Ghost;
use crate::bot::search::{Budget, Query, Search, Verdict};
use crate::game::{Command, Mover, State};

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
