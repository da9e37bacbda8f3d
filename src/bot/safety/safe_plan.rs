//! Safe plans: the guarantee against any one unseen rock.
//!
//! A plan is safe if it leaves a win whichever beatable ghost appears, even though the player
//! learns of the ghost only when it does appear.
//!
//! The search for one is a DFS over commands. A command is dropped if some beatable ghost cannot
//! be beaten after it, even by a player who knows that it is coming. So no safe plan is dropped.
//! For a ghost that is due next turn such knowledge gives no advantage, so the test is exact, and
//! a plan that passes it on every turn is safe.

use super::unbeatable::{PROOF_NODES_PER_TURN, find_refutation};
use crate::bot::analysis::{Analysis, Candidates, Ghost, Ghosts, Line};
use crate::bot::search::Plan;
use crate::game::{Command, State};
use std::collections::HashSet;

/// A safe plan, as close to `line` as possible.
pub fn safe_plan(here: &mut Analysis, line: &Line, unbeatable: &Ghosts) -> Option<Line> {
    let budget = here.budget;
    let mut pass = |breadth| SafeSearch::new(breadth).try_commands(here, line, unbeatable);
    // The second pass misses nothing, but it can finish only on a small grid. So it gets a tenth
    // of the budget, which is plenty there and wastes little elsewhere.
    let plan = pass(Breadth::LikelyCommands)
        .or_else(|| budget.with_share(10, || pass(Breadth::AllCommands)))?;
    Line::play(here, plan)
}

/// A safe plan with the same first command as `line`.
pub fn safe_plan_after_first(
    here: &mut Analysis,
    line: &Line,
    unbeatable: &Ghosts,
) -> Option<Line> {
    let plan = SafeSearch::new(Breadth::LikelyCommands).try_first(here, line, unbeatable)?;
    Line::play(here, plan)
}

#[derive(PartialEq)]
enum Breadth {
    /// The commands of the present plan, and of the plans that beat a ghost which refutes it.
    LikelyCommands,
    AllCommands,
}

struct SafeSearch {
    breadth: Breadth,
    /// The turns since the search's start.
    depth: usize,
    /// The states that have no safe plan. The depth is part of the key, because it decides which
    /// ghosts are unbeatable.
    dead_ends: HashSet<(usize, State)>,
    /// The ghost that refuted the last command, which is tried first against the next (the killer
    /// heuristic). Its turn counts from the search's start.
    refuter: Option<Ghost>,
}

impl SafeSearch {
    fn new(breadth: Breadth) -> SafeSearch {
        SafeSearch { breadth, depth: 0, dead_ends: HashSet::new(), refuter: None }
    }

    /// The refuter with its turn counted from the present depth, if it is still to come.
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
            // The rotations of a plan that beats the refuter are the best commands to try next.
            if let Some(ghost) = self.refuter().filter(|&ghost| !answered.contains(ghost)) {
                answered.insert(ghost);
                let rescue = here.solve(None, Some(ghost), nodes).plan();
                candidates.add_first(&rescue.unwrap_or_default());
            }
        }
        None
    }

    /// A safe plan that begins with the first command of `line`.
    fn try_first(&mut self, here: &mut Analysis, line: &Line, unbeatable: &Ghosts) -> Option<Plan> {
        let mut open = line.threats.without(unbeatable);
        if open.is_empty() {
            return Some(line.plan.clone());
        }
        let (command, nodes) = (line.plan[0], line.nodes(PROOF_NODES_PER_TURN));
        let mut next = (self.depth + 1, here.state.clone());
        next.1.advance(command).ok()?;
        if self.dead_ends.contains(&next) {
            return None;
        }
        if let Some(refutation) =
            find_refutation(here, Some(command), &mut open, self.refuter(), nodes)
        {
            self.refuter =
                Some(Ghost { turn: refutation.ghost.turn + self.depth, ..refutation.ghost });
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
