//! One state of the game, and the questions that safe lines and futures ask of it.

use super::*;

pub struct Position<'a> {
    pub state: &'a State,
    pub entrances: &'a [Mover],
    pub budget: &'a Budget,
    pub search: Search<'a>,
}

impl<'a> Position<'a> {
    pub fn new(state: &'a State, entrances: &'a [Mover], budget: &'a Budget) -> Position<'a> {
        let search = Search::new(state, budget);
        Position { state, entrances, budget, search }
    }

    /// Searches for a win as a player would who knew that the `ghosts` will come.
    pub fn solve(&mut self, first: Option<Command>, ghosts: &[Ghost], nodes: u64) -> Verdict {
        self.search.solve(Query::win(first, &self.arrivals(ghosts)), nodes)
    }

    /// As `solve` in a single pass, which is quick to give up and proves nothing.
    pub fn attempt(&mut self, first: Option<Command>, ghosts: &[Ghost], nodes: u64) -> Verdict {
        self.search.dfs(Query::win(first, &self.arrivals(ghosts)), Order::default(), nodes)
    }

    fn arrivals(&self, ghosts: &[Ghost]) -> SmallVec<[Arrival; MAX_ROCKS]> {
        let rock = |ghost: &Ghost| self.entrances[ghost.entrance];
        ghosts.iter().map(|ghost| Arrival { turn: ghost.turn, rock: rock(ghost) }).collect()
    }

    /// A line that begins with `command`: `line` with that brought forward, or else a new one.
    pub fn line_with(&mut self, command: Command, line: &Line, nodes: u64) -> Option<Line> {
        if command == line.plan[0] {
            return Some(line.clone());
        }
        let turn_of = |wanted| line.plan.iter().position(|&planned| planned == wanted);
        let edited = turn_of(command).or(turn_of(Command::Wait)).and_then(|turn| {
            let mut plan = line.plan.clone();
            plan[..=turn].rotate_right(1);
            plan[0] = command;
            Line::play(self, plan)
        });
        edited.or_else(|| {
            let plan = self.solve(Some(command), &[], nodes).plan()?;
            Line::play(self, plan)
        })
    }
}
