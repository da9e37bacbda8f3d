//! A winning plan, and the new rocks that could spoil it.
//!
//! Every entrance sends a ghost on every turn, and ghosts pass through each other. A ghost is a
//! threat if it meets Indy, stands in a room as the plan turns it, or meets a rock in view while
//! the plan still counts on a crash. Any number of the others can come and the plan still wins,
//! since all that they can do is destroy rocks. So most new rocks need no search.

use super::*;

// A game of hundreds of turns can have too many ghosts to follow. Then all count as threats.
const MOST_NODES: u64 = 20_000;

#[derive(Clone)]
pub struct Line {
    pub plan: Plan,
    /// Indy on each turn, from the present one to the exit.
    pub route: Vec<Mover>,
    pub threats: Ghosts,
}

impl Line {
    /// `None` unless the plan wins under the plain rules when no new rock comes.
    pub fn play(here: &mut Position, plan: Plan) -> Option<Line> {
        let mut now = here.state.clone();
        let mut route = vec![now.indy];
        // The rocks in view after each turn, up to the last one on which some of them crash.
        let mut rocks = Vec::new();
        let mut last_crash = 0;
        for (turn, &command) in (1..).zip(&plan) {
            here.budget.spend(2 + now.rocks.len() as u64);
            let before = now.rocks.clone();
            let outcome = now.play(command, &[], Rules::default());
            if outcome != (turn == plan.len()).then_some(Outcome::Won) {
                return None;
            }
            let gets_on =
                |&&rock: &&Mover| now.grid.next(rock).is_some_and(|to| now.grid.admits(to));
            if before.iter().filter(gets_on).count() != now.rocks.len() {
                last_crash = turn;
            }
            route.push(now.indy);
            rocks.extend((!before.is_empty()).then(|| now.rocks.clone()));
        }
        rocks.truncate(last_crash);
        let threats = Ghosts::default();
        let mut line = Line { plan, route, threats };
        line.find_threats(here, &rocks);
        (!line.plan.is_empty()).then_some(line)
    }

    pub fn next_turn(&self) -> Line {
        Line {
            plan: self.plan[1..].into(),
            route: self.route[1..].into(),
            threats: self.threats.next_turn(),
        }
    }

    // A search's allowance, which grows with the game that is left.
    pub fn nodes(&self, per_turn: u64) -> u64 {
        per_turn * (self.plan.len() as u64 + 10)
    }

    pub fn visits(&self, pos: Pos) -> bool {
        self.route.iter().any(|indy| indy.pos == pos)
    }

    fn find_threats(&mut self, here: &mut Position, rocks: &[Rocks]) {
        let board = here.search.rewound_board();
        // From this turn on, a ghost in Indy's footsteps can only follow him out.
        let turns_behind_him = |turn: usize| match self.plan[turn] {
            Command::Rotate(pos, _) => self.route[..turn].iter().any(|indy| indy.pos == pos),
            Command::Wait => false,
        };
        let calm =
            (0..self.plan.len()).rposition(turns_behind_him).unwrap_or(0).max(rocks.len()) + 1;
        let end = here.budget.spent() + MOST_NODES;
        let mut footsteps = vec![false; 4 * board.cell_count()];
        let mut rolling: Vec<(Ghost, Door)> = Vec::new();
        for (turn, &command) in (1..).zip(&self.plan) {
            here.budget.spend(4 + rolling.len() as u64 / 4);
            if here.budget.spent() > end {
                return self.threats = Ghosts::all(self.plan.len(), here.entrances.len());
            }
            let turned = board.apply(command);
            let [indy_was, indy] = [turn - 1, turn].map(|turn| Door::of(self.route[turn]));
            footsteps[indy_was.index()] = true;
            let in_view = rocks.get(turn - 1).map_or(&[][..], |rocks| rocks);
            let holds_rock = |cell| in_view.iter().any(|rock| Cell::at(rock.pos) == cell);
            let mut kept = 0;
            for index in 0..rolling.len() {
                let (ghost, from) = rolling[index];
                let to = board.next(from).filter(|&to| !board.is_walled(to));
                let hits = |to: Door| {
                    let (from, to) = (from.cell(), to.cell());
                    let trades = (from, to) == (indy.cell(), indy_was.cell());
                    to == indy.cell() || trades || holds_rock(to) || holds_rock(from)
                };
                if Some(from.cell()) == turned || to.is_some_and(hits) {
                    self.threats.add(ghost);
                } else if let Some(to) = to.filter(|to| turn < calm || !footsteps[to.index()]) {
                    rolling[kept] = (ghost, to);
                    kept += 1;
                }
            }
            rolling.truncate(kept);
            for (entrance, &rock) in here.entrances.iter().enumerate() {
                let (ghost, door) = (Ghost { turn, entrance }, Door::of(rock));
                if door.cell() == indy.cell() || holds_rock(door.cell()) {
                    self.threats.add(ghost);
                } else {
                    rolling.push((ghost, door));
                }
            }
        }
    }
}
