//! The turn-limited DFS.
//!
//! It searches over rooms, not commands. Indy and the rocks step forward together, and the search
//! forks only when one of them comes to a room that can still be turned, on that room's
//! orientation. The `Schedule` finds turns for the rotations, and the `Bound` cuts off lines on
//! which Indy cannot afford his own.
//!
//! Most rocks have nothing to do with most dead ends. So each dead end names the rocks that were
//! involved, and the search jumps back over the forks of all others, unless the `Order` makes them
//! suspects. When every rock is a suspect, nothing is skipped and the search is complete.

use super::*;

// Nodes are paid for in batches, which keeps the budget out of the inner loop.
const BATCH: u64 = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "plans stay off the heap")]
pub enum Verdict {
    Found(Plan),
    Impossible,
    /// The budget ran out first.
    Unknown,
}

impl Verdict {
    pub fn plan(self) -> Option<Plan> {
        match self {
            Verdict::Found(plan) => Some(plan),
            Verdict::Impossible | Verdict::Unknown => None,
        }
    }
}

/// What to search for. The default is a win against the rocks in view.
#[derive(Clone, Copy, Default)]
pub struct Query<'a> {
    /// A legal command that the plan must begin with.
    pub first: Option<Command>,
    /// Rocks still to come, sorted by their turns from now.
    pub arrivals: &'a [Arrival],
    /// Settle for staying alive for this many turns.
    pub survive: Option<Turn>,
}

impl Query<'_> {
    pub fn win(first: Option<Command>, arrivals: &[Arrival]) -> Query<'_> {
        Query { first, arrivals, survive: None }
    }
}

/// What to try first, and what to try at all.
#[derive(Clone, Copy, Default)]
pub struct Order {
    /// Rocks whose forks are explored even for dead ends in which they had no part.
    pub suspects: RockSet,
    /// Rocks that are first turned aside, and only then left to roll.
    pub eager: RockSet,
    /// Whether Indy tries his routes in random order, not cheapest first.
    pub wander: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Who {
    Indy,
    Rock(u8),
}

impl Who {
    fn rock(number: usize) -> Who {
        Who::Rock((number % RockSet::BITS as usize) as u8)
    }

    fn as_set(self) -> RockSet {
        match self {
            Who::Indy => 0,
            Who::Rock(bit) => 1 << bit,
        }
    }
}

// Indy or a rock, on the way from one room to the next.
#[derive(Clone, Copy)]
struct Runner {
    from: Cell,
    to: Door,
    who: Who,
    // Itself, and the rocks that were before it in the rotatable rooms on its way.
    involves: RockSet,
}

// Where the search stands in one line of play.
#[derive(Clone, Copy, Default)]
struct Cursor {
    turn: Turn,
    // Where this turn's runners begin in `Search::runners`. The first is Indy.
    indy: usize,
    // The first runner whose next room is not settled yet.
    unsettled: usize,
    // How many of the query's arrivals are in play.
    arrived: usize,
    // The sum of the credit in rooms that Indy has not entered.
    credit: Turn,
    // The rocks for which turns were booked.
    spenders: RockSet,
}

/// A choice of orientations for a runner's next room.
struct Fork {
    cursor: Cursor,
    runners: usize,
    changes: usize,
    booked: usize,
    // The next to try comes last.
    untried: ArrayVec<Orientation, 4>,
    // The rocks involved in the dead ends found beyond this fork.
    involved: RockSet,
}

struct DeadEnd(RockSet);

/// Searches from one state, as often as asked. Nodes allocate nothing.
pub struct Search<'a> {
    pub budget: &'a Budget,
    pub rng: Rng,
    board: Board,
    bound: Bound,
    schedule: Schedule,
    exit: Cell,
    // The runners of every turn of the present line, one turn after another.
    runners: Vec<Runner>,
    // The lengths of `runners` and of the board's changes at the start. No runners: Indy is lost.
    start: (usize, usize),
    // A stack of our own, since a large game has many thousands in one line.
    forks: Vec<Fork>,
    cursor: Cursor,
    order: Order,
    must_finish: bool,
}

impl<'a> Search<'a> {
    pub fn new(state: &State, budget: &'a Budget) -> Search<'a> {
        let mut board = Board::new(&state.grid);
        let mut runners = Vec::new();
        let mut place = |from, to: Option<_>, who: Who| {
            let from = Cell::at(from);
            board.hold(from, 1, who.as_set());
            runners.extend(to.map(|to| Runner {
                from,
                to: Door::of(to),
                who,
                involves: who.as_set(),
            }));
        };
        let first_step = state.grid.next(state.indy);
        if first_step.is_some() && state.outcome().is_none() {
            place(state.indy.pos, first_step, Who::Indy);
            for (number, &rock) in state.rocks.iter().enumerate() {
                place(rock.pos, state.heading(rock), Who::rock(number));
            }
        }
        let exit = Cell::at(state.grid.exit());
        budget.spend(board.cell_count() as u64 / 2);
        Search {
            budget,
            rng: Rng::new(0),
            bound: Bound::new(&board, runners.first().map(|indy| indy.to), exit),
            schedule: Schedule::new(),
            exit,
            start: (runners.len(), board.changes()),
            board,
            runners,
            forks: Vec::new(),
            cursor: Cursor::default(),
            order: Order::default(),
            must_finish: true,
        }
    }

    /// One depth-first pass of at most `nodes` nodes. Its `Impossible` is a proof only if every
    /// rock was a suspect.
    pub fn dfs(&mut self, query: Query, order: Order, nodes: u64) -> Verdict {
        let runners = self.start.0;
        if runners == 0 {
            return Verdict::Impossible;
        }
        self.runners.truncate(runners);
        self.rewound_board();
        self.schedule.restart(query.first);
        self.forks.clear();
        self.cursor = Cursor::default();
        self.order = order;
        self.must_finish = query.survive.is_none();

        if let Some(cell) = query.first.and_then(|command| self.board.apply(command)) {
            self.grant_credit(cell, 1);
        }
        self.line_up_arrivals(query);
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
                Err(DeadEnd(involved)) if !self.jump_back(involved) => break Verdict::Impossible,
                Err(_) => self.try_next_orientation(),
                Ok(()) if self.cursor.unsettled < self.runners.len() => self.settle_next_room(),
                Ok(()) => {
                    let moved = self.move_everyone();
                    let turn = self.cursor.turn;
                    if moved.is_ok() && (self.has_reached_exit() || query.survive == Some(turn)) {
                        break Verdict::Found(self.schedule.plan(turn));
                    }
                    moved.map(|()| self.line_up_arrivals(query))
                }
            };
        };
        self.budget.spend(unpaid);
        verdict
    }

    pub fn rewound_board(&mut self) -> &mut Board {
        self.board.undo_to(self.start.1);
        &mut self.board
    }

    fn has_reached_exit(&self) -> bool {
        self.runners[self.cursor.indy].from == self.exit
    }

    fn line_up_arrivals(&mut self, query: Query) {
        let turn = self.cursor.turn;
        while let Some(arrival) = query.arrivals.get(self.cursor.arrived) {
            if arrival.turn > turn as usize + 1 {
                break;
            }
            let who = Who::rock(MAX_ROCKS + self.cursor.arrived);
            self.runners.push(Runner {
                from: Cell::OUTSIDE,
                to: Door::of(arrival.rock),
                who,
                involves: who.as_set(),
            });
            self.cursor.arrived += 1;
        }
    }

    fn settle_next_room(&mut self) -> Result<(), DeadEnd> {
        let runner = &mut self.runners[self.cursor.unsettled];
        let slot = self.board.slot(runner.to.cell());
        runner.involves |= slot.visitors;
        let runner = *runner;
        let is_indy = runner.who == Who::Indy;
        if is_indy {
            self.cursor.credit -= slot.credit;
        }
        if slot.free_from > self.cursor.turn {
            self.cursor.unsettled += 1;
            return if is_indy { self.check_indy() } else { Ok(()) };
        }

        let mut untried = slot.orientations();
        if is_indy {
            let need = |choice: &Orientation| self.bound.need_with(runner.to, *choice);
            untried.sort_unstable_by_key(need);
            if self.must_finish {
                untried.truncate(untried.partition_point(|choice| need(choice) < HOPELESS));
            }
            if self.order.wander && untried.len() > 1 {
                let first = self.rng.below(untried.len());
                untried.rotate_left(first);
            }
        } else if self.order.eager & runner.who.as_set() != 0 {
            untried.rotate_left(1);
        }
        untried.reverse();
        self.forks.push(Fork {
            cursor: self.cursor,
            runners: self.runners.len(),
            changes: self.board.changes(),
            booked: self.schedule.booked(),
            untried,
            involved: 0,
        });
        self.try_next_orientation()
    }

    fn try_next_orientation(&mut self) -> Result<(), DeadEnd> {
        let runner = self.runners[self.cursor.unsettled];
        let Some(choice) = self.forks.last_mut().and_then(|fork| fork.untried.pop()) else {
            return Err(DeadEnd(runner.involves));
        };
        let (cell, turn) = (runner.to.cell(), self.cursor.turn);
        let from = self.board.slot(cell).free_from;
        for _ in 0..choice.quarters {
            self.cursor.spenders |= runner.who.as_set();
            if !self.schedule.book(cell, choice.spin, from, turn) {
                return Err(DeadEnd(runner.involves | self.cursor.spenders));
            }
        }
        let slot = self.board.edit(cell);
        slot.room = choice.room;
        slot.free_from = turn + 1;
        if runner.who != Who::Indy && choice.quarters > 0 {
            self.grant_credit(cell, choice.quarters);
        }
        self.cursor.unsettled += 1;
        self.check_indy()
    }

    /// The bound was worked out before these quarter turns, which may have done Indy's work.
    fn grant_credit(&mut self, cell: Cell, quarters: Turn) {
        if self.bound.is_on_a_route(cell) {
            self.board.edit(cell).credit += quarters;
            self.cursor.credit += quarters;
        }
    }

    /// Checks that Indy gets through his next room, with enough turns left for those beyond it.
    fn check_indy(&self) -> Result<(), DeadEnd> {
        let indy = self.runners[self.cursor.indy];
        let beyond = self.board.next(indy.to).ok_or(DeadEnd(indy.involves))?;
        let spare = self.schedule.free_turns(self.cursor.turn) + 1 + self.cursor.credit;
        if self.must_finish && indy.to.cell() != self.exit && self.bound.need(beyond) > spare {
            return Err(DeadEnd(indy.involves | self.cursor.spenders));
        }
        Ok(())
    }

    /// Moves everyone into their settled rooms. This is the fast twin of `State::play`.
    fn move_everyone(&mut self) -> Result<(), DeadEnd> {
        let turn = self.cursor.turn + 1;
        let (first, end) = (self.cursor.indy, self.runners.len());
        let indy = self.runners[first];
        let trade = |a: &Runner, b: &Runner| a.to.cell() == b.from && b.to.cell() == a.from;
        // Those that get in are copied to the end of the list, as next turn's runners.
        let mut may_crash = false;
        for index in first..end {
            let runner = self.runners[index];
            let cell = runner.to.cell();
            if self.board.is_walled(runner.to) && runner.from != Cell::OUTSIDE {
                self.board.hold(cell, turn, runner.involves);
                continue;
            }
            if runner.who != Who::Indy && (cell == indy.to.cell() || trade(&indy, &runner)) {
                return Err(DeadEnd(indy.involves | runner.involves));
            }
            let meets = |other: &Runner| other.to.cell() == cell || trade(other, &runner);
            may_crash |= self.runners[end..].iter().any(meets);
            self.runners.push(runner);
        }

        let entering = if may_crash { &self.runners[end..] } else { &[] };
        let entering = SmallVec::<[Runner; MAX_ROCKS + 1]>::from(entering);
        let traded = |runner: &Runner| entering.iter().any(|other| trade(runner, other));
        let mut kept = end;
        for index in end..self.runners.len() {
            let runner = self.runners[index];
            let from = runner.to.cell();
            if traded(&runner) {
                continue;
            }
            self.board.hold(from, turn + 1, runner.involves);
            let is_here = |other: &&Runner| other.to.cell() == from && !traded(other);
            let is_alone = !may_crash || entering.iter().filter(is_here).count() == 1;
            if let Some(to) = self.board.next(runner.to).filter(|_| is_alone) {
                self.runners[kept] = Runner { from, to, ..runner };
                kept += 1;
            }
        }
        self.runners.truncate(kept);
        self.cursor.turn = turn;
        self.cursor.indy = end;
        self.cursor.unsettled = end;
        Ok(())
    }

    /// Goes back to the latest fork that has something to try and may help. `false` if none has.
    fn jump_back(&mut self, mut involved: RockSet) -> bool {
        while let Some(fork) = self.forks.last_mut() {
            let who = self.runners[fork.cursor.unsettled].who;
            if who == Who::Indy || who.as_set() & (involved | self.order.suspects) != 0 {
                fork.involved |= involved;
                involved = fork.involved;
                if !fork.untried.is_empty() {
                    self.cursor = fork.cursor;
                    self.runners.truncate(fork.runners);
                    self.board.undo_to(fork.changes);
                    self.schedule.undo_to(fork.booked);
                    return true;
                }
            }
            self.forks.pop();
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Line;

    #[test]
    fn a_plan_may_begin_by_turning_a_room_that_does_not_change() {
        let lines = ["2 2", "3 0", "3 1", "0", "0 0 TOP"].map(String::from);
        let mut reader = Reader::new(lines.map(|text| Line { number: 1, text }).into_iter());
        let grid = reader.grid().unwrap();
        let (indy, rocks) = (reader.indy(&grid).unwrap(), Rocks::new());
        let (state, budget) = (State { grid, indy, rocks }, Budget::of_nodes(1000));
        for y in [0, 1] {
            let first = Command::Rotate(Pos { x: 1, y }, Spin::Left);
            let verdict = Search::new(&state, &budget).solve(Query::win(Some(first), &[]), 100);
            assert_eq!(verdict, Verdict::Found(Plan::from_iter([first])));
        }
    }
}
