//! The turn-limited DFS.
//!
//! It searches over rooms, not commands. Indy and the rocks step forward together, and the search
//! branches only when one of them comes to a room that can still be rotated, with a branch for each
//! orientation. The `Schedule` finds turns for those rotations, and the `Bound` prunes the branches
//! in which too few turns are left for Indy's own route.
//!
//! It uses conflict-directed backjumping, since most rocks have nothing to do with most dead ends.
//! Each dead end names the rocks that were involved, and the search jumps back over the choices
//! made for all other rocks. That can miss a win, so the `Strategy` can name "suspects", whose
//! choices are never skipped. When every rock is a suspect, the search is complete.

use super::board::{Board, Orientation, RockSet, RoomId, RoomInfo, Turns};
use super::bound::{Bound, HOPELESS};
use super::budget::Budget;
use super::query::{Query, Verdict};
use super::rng::Rng;
use super::runners::{DeadEnd, Runner, first_runners, move_everyone};
use super::schedule::Schedule;
use crate::game::{Command, MAX_ROCKS, State};
use arrayvec::ArrayVec;

/// Nodes are charged to the budget in batches, which keeps it out of the inner loop.
const BATCH: u64 = 256;

/// What one pass of the search tries, and in which order.
#[derive(Clone, Copy, Default)]
pub struct Strategy {
    /// Rocks whose other choices are tried even after a dead end that did not involve them.
    pub suspects: RockSet,
    /// Rocks for which rotating a room is tried before leaving it alone.
    pub diverted_first: RockSet,
    /// Whether Indy tries his routes in random order, not cheapest first.
    pub shuffles_routes: bool,
}

/// Where the search stands.
#[derive(Clone, Copy, Default)]
struct Cursor {
    turn: Turns,
    /// Where this turn's runners begin in `Search::runners`. The first is Indy.
    indy: usize,
    /// The first runner whose next room has no orientation chosen yet.
    unsettled: usize,
    /// How many of the query's arrivals are in play.
    arrived: usize,
    /// The sum of the credit in rooms that Indy has not entered.
    credit: Turns,
    /// The rocks on which turns were spent. They are involved whenever the turns run out.
    spenders: RockSet,
}

/// A point to go back to: the cursor, and the length of each list that has grown since.
#[derive(Clone, Copy, Default)]
struct Checkpoint {
    cursor: Cursor,
    runners: usize,
    changes: usize,
    bookings: usize,
}

type Choices = ArrayVec<Orientation, 4>;

/// A branching of the search, over the orientations of a runner's next room.
struct ChoicePoint {
    checkpoint: Checkpoint,
    /// The next to try comes last.
    untried: Choices,
    /// The rocks involved in the dead ends found below this point: its conflict set.
    involved: RockSet,
}

/// Searches from one state, as often as asked. Nodes allocate nothing.
pub struct Search<'a> {
    pub budget: &'a Budget<'a>,
    pub rng: Rng,
    board: Board,
    bound: Bound,
    schedule: Schedule,
    exit: RoomId,
    /// The runners of every turn so far, one turn after another.
    runners: Vec<Runner>,
    /// An explicit stack, because a large game is too deep for recursion.
    choice_points: Vec<ChoicePoint>,
    start: Checkpoint,
    cursor: Cursor,
    strategy: Strategy,
    /// Whether Indy must reach the exit, and not just stay alive.
    must_finish: bool,
}

impl<'a> Search<'a> {
    pub fn new(state: &State, budget: &'a Budget) -> Search<'a> {
        let mut board = Board::new(&state.grid);
        let runners = first_runners(state, &mut board);
        let exit = RoomId::at(state.grid.exit());
        budget.spend(board.size() as u64 / 2);
        Search {
            budget,
            rng: Rng::new(0),
            bound: Bound::new(&board, runners.first().map(|indy| indy.to), exit),
            schedule: Schedule::new(),
            exit,
            choice_points: Vec::with_capacity(64),
            start: Checkpoint {
                runners: runners.len(),
                changes: board.changes(),
                ..Checkpoint::default()
            },
            board,
            runners,
            cursor: Cursor::default(),
            strategy: Strategy::default(),
            must_finish: true,
        }
    }

    /// One depth-first pass of at most `nodes` nodes. Its `Impossible` is a proof only if every
    /// rock was a suspect.
    pub fn dfs(&mut self, query: Query, strategy: Strategy, nodes: u64) -> Verdict {
        let is_indy_lost = self.start.runners == 0;
        if is_indy_lost {
            return Verdict::Impossible;
        }
        self.restart(query, strategy);
        let mut step = Ok(());
        let mut left = nodes.min(self.budget.left());
        let mut unpaid = 0;
        let verdict = loop {
            if unpaid == BATCH {
                self.budget.spend(std::mem::take(&mut unpaid));
                left = left.min(self.budget.left());
            }
            if left == 0 {
                break Verdict::Unknown;
            }
            (left, unpaid) = (left - 1, unpaid + 1);
            step = match step {
                Err(DeadEnd(involved)) => match self.jump_back(involved) {
                    Some(choice) => self.orient(choice),
                    None => break Verdict::Impossible,
                },
                Ok(()) if self.cursor.unsettled < self.runners.len() => self.settle_next_room(),
                Ok(()) => match self.end_turn() {
                    Ok(()) if self.is_done(&query) => {
                        break Verdict::Found(self.schedule.plan(self.cursor.turn));
                    }
                    moved => moved.map(|()| self.add_arrivals(&query)),
                },
            };
        };
        self.budget.spend(unpaid);
        verdict
    }

    fn restart(&mut self, query: Query, strategy: Strategy) {
        self.go_back(self.start);
        self.choice_points.clear();
        self.schedule.begin_with(query.first);
        self.strategy = strategy;
        self.must_finish = query.survive.is_none();
        if let Some(Command::Rotate(pos, spin)) = query.first {
            let info = self.board.edit(RoomId::at(pos));
            info.room = info.room.turned(spin);
            self.grant_credit(RoomId::at(pos), 1);
        }
        self.add_arrivals(&query);
    }

    /// Adds the rocks that appear after this turn's command.
    fn add_arrivals(&mut self, query: &Query) {
        for arrival in &query.arrivals[self.cursor.arrived..] {
            if arrival.turn > self.cursor.turn as usize + 1 {
                break;
            }
            let number = MAX_ROCKS + self.cursor.arrived;
            self.runners.push(Runner::rock(number, RoomId::OUTSIDE, arrival.rock));
            self.cursor.arrived += 1;
        }
    }

    /// Chooses an orientation for the next runner's next room, and notes any others for later.
    fn settle_next_room(&mut self) -> Result<(), DeadEnd> {
        let runner = &mut self.runners[self.cursor.unsettled];
        let info = self.board.info(runner.to.room_id());
        runner.involves |= info.visitors;
        let runner = *runner;
        if runner.is_indy() {
            self.cursor.credit -= info.credit;
        }
        if info.free_from > self.cursor.turn {
            self.cursor.unsettled += 1;
            return if runner.is_indy() { self.check_indy() } else { Ok(()) };
        }

        let mut untried = self.choices(runner, info);
        untried.reverse();
        let Some(choice) = untried.pop() else { return Err(DeadEnd(runner.involves)) };
        if !untried.is_empty() {
            self.choice_points.push(ChoicePoint {
                checkpoint: self.checkpoint(),
                untried,
                involved: 0,
            });
        }
        self.orient(choice)
    }

    /// The orientations to try for a runner's next room, in order.
    fn choices(&mut self, runner: Runner, info: RoomInfo) -> Choices {
        let need = |choice: &Orientation| self.bound.need_with(runner.to, *choice);
        let mut choices = Choices::new();
        for choice in info.orientations() {
            if !runner.is_indy() || !self.must_finish || need(choice) < HOPELESS {
                choices.push(*choice);
            }
        }
        if runner.is_indy() && choices.len() > 1 {
            choices.sort_unstable_by_key(need);
            if self.strategy.shuffles_routes {
                let first = self.rng.below(choices.len());
                choices.rotate_left(first);
            }
        } else if self.strategy.diverted_first & runner.itself != 0 {
            choices.rotate_left(1);
        }
        choices
    }

    /// Books the turns that give the next runner's next room this orientation.
    #[inline(always)]
    fn orient(&mut self, choice: Orientation) -> Result<(), DeadEnd> {
        let runner = self.runners[self.cursor.unsettled];
        let (room_id, turn) = (runner.to.room_id(), self.cursor.turn);
        let info = self.board.edit(room_id);
        let free_from = info.free_from;
        (info.room, info.free_from) = (choice.room, turn + 1);
        for _ in 0..choice.quarters {
            self.cursor.spenders |= runner.itself;
            if !self.schedule.book(room_id, choice.spin, free_from, turn) {
                return Err(DeadEnd(runner.involves | self.cursor.spenders));
            }
        }
        if !runner.is_indy() && choice.quarters > 0 {
            self.grant_credit(room_id, choice.quarters);
        }
        self.cursor.unsettled += 1;
        self.check_indy()
    }

    /// Allows for quarter turns that the bound does not know of, and that Indy may have needed.
    fn grant_credit(&mut self, room_id: RoomId, quarters: Turns) {
        if self.bound.is_on_a_route(room_id) {
            self.board.edit(room_id).credit += quarters;
            self.cursor.credit += quarters;
        }
    }

    /// Checks that Indy gets through his next room, with enough turns left for those beyond it.
    #[inline(always)]
    fn check_indy(&self) -> Result<(), DeadEnd> {
        let indy = self.runners[self.cursor.indy];
        let Some(beyond) = self.board.next(indy.to) else { return Err(DeadEnd(indy.involves)) };
        let spare = self.schedule.free_turns(self.cursor.turn) + 1 + self.cursor.credit;
        if self.must_finish && indy.to.room_id() != self.exit && self.bound.need(beyond) > spare {
            return Err(DeadEnd(indy.involves | self.cursor.spenders));
        }
        Ok(())
    }

    fn end_turn(&mut self) -> Result<(), DeadEnd> {
        let (first, next) = (self.cursor.indy, self.runners.len());
        self.cursor =
            Cursor { turn: self.cursor.turn + 1, indy: next, unsettled: next, ..self.cursor };
        move_everyone(&mut self.runners, first, &mut self.board, self.cursor.turn)
    }

    fn is_done(&self, query: &Query) -> bool {
        self.runners[self.cursor.indy].from == self.exit
            || query.survive == Some(self.cursor.turn as usize)
    }

    /// Backjumps to the latest relevant choice point with an untried orientation, and returns that.
    fn jump_back(&mut self, mut involved: RockSet) -> Option<Orientation> {
        loop {
            let point = self.choice_points.last_mut()?;
            let runner = self.runners[point.checkpoint.cursor.unsettled];
            if runner.is_indy() || runner.itself & (involved | self.strategy.suspects) != 0 {
                point.involved |= involved;
                involved = point.involved;
                if let Some(choice) = point.untried.pop() {
                    let checkpoint = point.checkpoint;
                    self.go_back(checkpoint);
                    return Some(choice);
                }
            }
            self.choice_points.pop();
        }
    }

    fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            cursor: self.cursor,
            runners: self.runners.len(),
            changes: self.board.changes(),
            bookings: self.schedule.bookings(),
        }
    }

    fn go_back(&mut self, to: Checkpoint) {
        self.cursor = to.cursor;
        self.runners.truncate(to.runners);
        self.board.undo_to(to.changes);
        self.schedule.undo_to(to.bookings);
    }
}

#[cfg(test)]
mod tests {
    use super::Search;
    use crate::bot::search::{Budget, Plan, Query, Verdict};
    use crate::game::{Command, Pos, Spin};
    use crate::referee::Level;

    #[test]
    fn a_plan_may_begin_by_turning_a_room_that_does_not_change() {
        let state = Level::builder(&[[3, 0], [3, 1]]).unwrap().build().unwrap().opening();
        let budget = Budget::of_nodes(1000);
        for y in [0, 1] {
            let first = Command::Rotate(Pos { x: 1, y }, Spin::Left);
            let query = Query { first: Some(first), ..Query::default() };
            let verdict = Search::new(&state, &budget).solve(query, 100);
            assert_eq!(verdict, Verdict::Found(Plan::from_iter([first])));
        }
    }
}
