//! Safe lines: the guarantee against any one rock that has not appeared yet.
//!
//! A line is safe if it leaves a win whichever beatable ghost comes, though the player learns of it
//! only when it is listed.
//!
//! The search for one is a DFS over commands. A command is dropped if some beatable ghost is not
//! beaten after it, even with hindsight, so within the budget no safe line is lost. For a ghost
//! that is due next turn there is nothing more to know, so that test is exact, and a line that
//! passes it on every turn is safe.

use super::analysis::Analysis;
use super::candidates::Candidates;
use super::ghosts::{Ghost, Ghosts};
use super::line::Line;
use super::unbeatable::{PROOF_NODES_PER_TURN, next_unbeaten};
use crate::bot::search::Plan;
use crate::game::{Command, Rules, State};
use std::collections::HashSet;

/// A safe line, as near to `line` as may be.
pub fn safe_line(here: &mut Analysis, line: &Line, unbeatable: &Ghosts) -> Option<Line> {
    let mut pass = |breadth| SafeSearch::new(breadth).try_commands(here, line, unbeatable);
    let plan = pass(Breadth::LikelyCommands).or_else(|| pass(Breadth::AllCommands))?;
    Line::play(here, plan)
}

/// A safe line that begins as `line` does.
pub fn safe_sequel(here: &mut Analysis, line: &Line, unbeatable: &Ghosts) -> Option<Line> {
    let plan = SafeSearch::new(Breadth::LikelyCommands).try_first(here, line, unbeatable)?;
    Line::play(here, plan)
}

#[derive(PartialEq)]
enum Breadth {
    /// Those of the line, and of the plans that beat a ghost where it fails.
    LikelyCommands,
    AllCommands,
}

struct SafeSearch {
    breadth: Breadth,
    /// The turns since the search's start.
    depth: usize,
    /// Where no safe line was found. The depth counts, as it decides which ghosts are unbeatable.
    dead_ends: HashSet<(usize, State)>,
    /// The ghost that refuted the last command, with its turn counted from the search's start.
    refuter: Option<Ghost>,
}

impl SafeSearch {
    fn new(breadth: Breadth) -> SafeSearch {
        SafeSearch { breadth, depth: 0, dead_ends: HashSet::new(), refuter: None }
    }

    /// With its turn counted from the present depth, if it is still to come.
    fn refuter(&self) -> Option<Ghost> {
        let ghost = self.refuter.filter(|ghost| ghost.turn > self.depth)?;
        Some(Ghost { turn: ghost.turn - self.depth, ..ghost })
    }

    /// A safe plan that begins with any command.
    fn try_commands(
        &mut self,
        here: &mut Analysis,
        line: &Line,
        unbeatable: &Ghosts,
    ) -> Option<Plan> {
        if line.threats.without(unbeatable).is_empty() {
            return Some(line.plan.clone());
        }
        let (grid, nodes) = (&here.state.grid, line.nodes(PROOF_NODES_PER_TURN));
        let mut candidates = Candidates::new(here.state, Vec::new(), &line.plan);
        if self.breadth == Breadth::AllCommands {
            for pos in grid.positions() {
                candidates
                    .add(grid.room(pos).spins().iter().map(|&spin| Command::Rotate(pos, spin)));
            }
        }
        let mut answered = Ghosts::default();
        while let Some(command) = candidates.pop().filter(|_| here.budget.left() > 0) {
            let tried = line.starting_with(command, here, nodes);
            if let Some(plan) = tried.and_then(|line| self.try_first(here, &line, unbeatable)) {
                return Some(plan);
            }
            // What would have beaten the refuting ghost is the likeliest next try.
            if let Some(ghost) = self.refuter().filter(|&ghost| !answered.contains(ghost)) {
                answered.insert(ghost);
                let rescue = here.solve(None, Some(ghost), nodes).plan();
                candidates.add_first(&rescue.unwrap_or_default());
            }
        }
        None
    }

    /// A safe plan that begins with the line's first command.
    fn try_first(&mut self, here: &mut Analysis, line: &Line, unbeatable: &Ghosts) -> Option<Plan> {
        let mut open = line.threats.without(unbeatable);
        if open.is_empty() {
            return Some(line.plan.clone());
        }
        let (command, nodes) = (line.plan[0], line.nodes(PROOF_NODES_PER_TURN));
        let mut next = (self.depth + 1, here.state.clone());
        next.1.play(command, &[], Rules::default());
        if self.dead_ends.contains(&next) {
            return None;
        }
        if let Some(unbeaten) = next_unbeaten(here, Some(command), &mut open, self.refuter(), nodes)
        {
            self.refuter = Some(Ghost { turn: unbeaten.ghost.turn + self.depth, ..unbeaten.ghost });
            return None;
        }
        let there = &mut Analysis::new(&next.1, here.entrances, here.budget);
        self.depth += 1;
        let rest = self.try_commands(there, &line.next_turn(), &unbeatable.next_turn());
        self.depth -= 1;
        let Some(mut plan) = rest else {
            self.dead_ends.insert(next);
            return None;
        };
        plan.insert(0, command);
        Some(plan)
    }
}
