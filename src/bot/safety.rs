//! Safe lines: the guarantee against any one rock that has not appeared yet.
//!
//! A ghost is fair if a player who knew of it now could win. A line is safe if it leaves a win
//! whichever fair ghost comes, though the player learns of it only when it is listed.
//!
//! The search for one is a DFS over commands. A command is dropped if some fair ghost can no longer
//! be beaten after it, even with hindsight, so no safe line is lost. For a ghost that is due next
//! turn there is nothing more to know, so that test is exact, and a line that passes it on every
//! turn is safe.

use super::*;
use std::collections::HashSet;

// The nodes for beating one ghost, or for proving that nothing does, by turn of the line.
const NODES_PER_TURN: u64 = 1000;

#[derive(Default)]
pub struct Unfair {
    pub ghosts: Ghosts,
    /// Whether each was proved unbeatable. If the budget ran out, no line can be called safe.
    pub is_proved: bool,
}

impl Unfair {
    /// Only a threat to `line` can be unfair.
    pub fn find(here: &mut Position, line: &Line) -> Unfair {
        let mut unfair = Unfair { ghosts: Ghosts::default(), is_proved: true };
        let mut open = line.threats.clone();
        let nodes = line.nodes(NODES_PER_TURN);
        while let Err((ghost, is_proved)) = beat_all(here, None, &mut open, None, nodes) {
            unfair.is_proved &= is_proved;
            if here.budget.left() == 0 {
                unfair.is_proved = false;
                break;
            }
            unfair.ghosts.add(ghost);
        }
        unfair
    }
}

/// Takes ghosts out of `open`, `suspect` first, until one is not beaten with hindsight.
// Returns that, and whether it is proved unbeatable.
fn beat_all(
    here: &mut Position,
    first: Option<Command>,
    open: &mut Ghosts,
    mut suspect: Option<Ghost>,
    nodes: u64,
) -> Result<(), (Ghost, bool)> {
    suspect = suspect.filter(|&ghost| open.contains(ghost));
    while let Some(ghost) = suspect.take().or_else(|| open.iter().next()) {
        open.discard(ghost);
        let plan = match here.solve(first, &[ghost], nodes) {
            Verdict::Found(plan) => plan,
            verdict => return Err((ghost, verdict == Verdict::Impossible)),
        };
        // A plan that beats one ghost usually beats many.
        if let Some(line) = (!open.is_empty()).then(|| Line::play(here, plan)).flatten() {
            *open = open.and(&line.threats);
        }
    }
    Ok(())
}

/// The likely commands are tried first, and then all.
pub fn safe_line(here: &mut Position, line: &Line, unfair: &Ghosts) -> Option<Line> {
    let search =
        |is_complete| SafeSearch { is_complete, ..SafeSearch::default() }.from(here, line, unfair);
    let plan = [false, true].into_iter().find_map(search)?;
    Line::play(here, plan)
}

pub fn safe_sequel(here: &mut Position, line: &Line, unfair: &Ghosts) -> Option<Line> {
    let plan = SafeSearch::default().after_first(here, line, unfair)?;
    Line::play(here, plan)
}

/// Whether some fair ghost is lost by the line's first command. What beats it is tried next.
pub fn gives_up_a_rock(
    here: &mut Position,
    line: &Line,
    unfair: &Ghosts,
    next: &mut Candidates,
) -> bool {
    let (open, nodes) = (&mut line.threats.without(unfair), line.nodes(NODES_PER_TURN));
    let lost = beat_all(here, Some(line.plan[0]), open, None, nodes);
    lost.map_err(|(ghost, _)| next.add_rescue(here, ghost, nodes)).is_err()
}

#[derive(Default)]
struct SafeSearch {
    // Whether every legal command is tried.
    is_complete: bool,
    // States from which no safe line was found.
    dead_ends: HashSet<State>,
    depth: usize,
    // The ghost that refuted the last command, with its turn counted from the search's start.
    refuter: Option<Ghost>,
}

impl SafeSearch {
    fn refuter(&self) -> Option<Ghost> {
        let ghost = self.refuter.filter(|ghost| ghost.turn > self.depth)?;
        Some(Ghost { turn: ghost.turn - self.depth, ..ghost })
    }

    fn from(&mut self, here: &mut Position, line: &Line, unfair: &Ghosts) -> Option<Plan> {
        if line.threats.without(unfair).is_empty() {
            return Some(line.plan.clone());
        }
        let nodes = line.nodes(NODES_PER_TURN);
        let mut candidates = Candidates::new(here, line);
        if self.is_complete {
            let grid = &here.state.grid;
            for pos in grid.positions() {
                let spins = grid.room(pos).spins().iter();
                candidates.add(spins.map(|&spin| Command::Rotate(pos, spin)));
            }
        }
        let mut answered = Ghosts::default();
        while let Some(command) = candidates.pop().filter(|_| here.budget.left() > 0) {
            let tried = here.line_with(command, line, nodes);
            if let Some(plan) = tried.and_then(|line| self.after_first(here, &line, unfair)) {
                return Some(plan);
            }
            // What would have beaten the refuting ghost is the likeliest next try.
            if let Some(ghost) = self.refuter().filter(|&ghost| !answered.contains(ghost)) {
                answered.add(ghost);
                candidates.add_rescue(here, ghost, nodes);
            }
        }
        None
    }

    fn after_first(&mut self, here: &mut Position, line: &Line, unfair: &Ghosts) -> Option<Plan> {
        let mut open = line.threats.without(unfair);
        if open.is_empty() {
            return Some(line.plan.clone());
        }
        let command = line.plan[0];
        let mut state = here.state.clone();
        state.play(command, &[], Rules::default());
        if self.dead_ends.contains(&state) {
            return None;
        }
        let nodes = line.nodes(NODES_PER_TURN);
        if let Err((ghost, _)) = beat_all(here, Some(command), &mut open, self.refuter(), nodes) {
            self.refuter = Some(Ghost { turn: ghost.turn + self.depth, ..ghost });
            return None;
        }
        let mut next = Position::new(&state, here.entrances, here.budget);
        self.depth += 1;
        let rest = self.from(&mut next, &line.next_turn(), &unfair.next_turn());
        self.depth -= 1;
        self.dead_ends.replace(state);
        Some([command].into_iter().chain(rest?).collect())
    }
}
