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
//!
//! The forks are kept on a stack of our own, since a large game has many thousands in one line.

use super::board::{Board, Cell, Door, Orientation, RockSet, Turn};
use super::bound::{Bound, HOPELESS};
use super::budget::Budget;
use super::rng::Rng;
use super::schedule::{Plan, Schedule};
use crate::game::{Arrival, Command, MAX_ROCKS, Passage, Pos, State};
use arrayvec::ArrayVec;
use smallvec::SmallVec;

/// The rooms that Indy enters, a room a turn.
pub type Route = SmallVec<[Cell; 64]>;

/// What a search found out.
#[derive(Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "plans stay off the heap")]
pub enum Verdict {
    /// These commands reach the goal.
    Found(Plan),
    /// No commands do.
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
    /// Commands that the plan must begin with.
    pub script: &'a [Command],
    /// Rocks still to come, sorted by turn. The present turn is turn 0.
    pub arrivals: &'a [Arrival],
    /// Settle for staying alive for this many turns.
    pub survive: Option<Turn>,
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

/// Indy or a rock, on the way from one room to the next.
#[derive(Clone, Copy)]
struct Runner {
    from: Cell,
    to: Door,
    /// The rock as a set of one; empty for Indy.
    identity: RockSet,
    /// Itself, and the rocks that were before it in the rotatable rooms on its way.
    involves: RockSet,
}

/// Where the search stands in one line of play.
#[derive(Clone, Copy, Default)]
struct Cursor {
    turn: Turn,
    /// Where this turn's runners begin in `Search::runners`. The first is Indy.
    indy: usize,
    /// The first runner whose next room is not settled yet.
    unsettled: usize,
    /// How many of the query's arrivals are in play.
    arrived: usize,
    /// The sum of the credit in rooms that Indy has not entered.
    credit: Turn,
    /// The rocks for which turns were booked.
    spenders: RockSet,
}

/// A choice of orientations for a runner's next room, and how to come back to it.
struct Fork {
    cursor: Cursor,
    runners: usize,
    changes: usize,
    booked: usize,
    /// The next to try comes last.
    untried: ArrayVec<Orientation, 4>,
    /// The rocks involved in the dead ends found beyond this fork.
    involved: RockSet,
}

/// A dead end, and the rocks involved in it.
struct DeadEnd(RockSet);

/// Searches from one state, as often as asked. Its lists are reused, so nodes allocate nothing.
pub struct Search {
    pub budget: Budget,
    pub rng: Rng,
    board: Board,
    bound: Bound,
    schedule: Schedule,
    exit: Cell,
    /// The runners of every turn of the present line, one turn after another.
    runners: Vec<Runner>,
    /// The lengths of `runners` and of the board's changes at the start. No runners: Indy is lost.
    start: (usize, usize),
    forks: Vec<Fork>,
    cursor: Cursor,
    order: Order,
    must_finish: bool,
}

impl Search {
    pub fn new(state: &State, budget: Budget) -> Search {
        let mut board = Board::new(&state.grid);
        let mut runners = Vec::with_capacity(256);
        let mut place = |from, to: Option<_>, identity| {
            let from = Cell::at(from);
            board.hold(from, 1, identity);
            runners.extend(to.map(|to| Runner {
                from,
                to: Door::of(to),
                identity,
                involves: identity,
            }));
        };
        let first_step = state.grid.next(state.indy);
        if first_step.is_some() && state.outcome().is_none() {
            place(state.indy.pos, first_step, 0);
            for (number, &rock) in state.rocks.iter().enumerate() {
                place(rock.pos, state.heading(rock), rock_set(number));
            }
        }
        let exit = Cell::at(state.grid.exit());
        Search {
            budget,
            rng: Rng::new(0),
            bound: Bound::new(&board, runners.first().map(|indy| indy.to), exit),
            schedule: Schedule::new(),
            exit,
            start: (runners.len(), board.changes()),
            board,
            runners,
            forks: Vec::with_capacity(64),
            cursor: Cursor::default(),
            order: Order::default(),
            must_finish: true,
        }
    }

    /// One depth-first pass of at most `nodes` nodes. Its `Impossible` is a proof only if every
    /// rock was a suspect.
    pub fn dfs(&mut self, query: Query, order: Order, nodes: u64) -> Verdict {
        let (runners, changes) = self.start;
        if runners == 0 {
            return Verdict::Impossible;
        }
        self.runners.truncate(runners);
        self.board.undo_to(changes);
        self.schedule.restart(query.script);
        self.forks.clear();
        self.cursor = Cursor::default();
        self.order = order;
        self.must_finish = query.survive.is_none();

        let mut step = self.begin_turn(query);
        for _ in 0..nodes {
            if !self.budget.spend() {
                break;
            }
            step = match step {
                Err(DeadEnd(involved)) if !self.jump_back(involved) => return Verdict::Impossible,
                Err(_) => self.try_next_orientation(),
                Ok(()) if self.cursor.unsettled < self.runners.len() => self.settle_next_room(),
                Ok(()) => {
                    let moved = self.move_everyone();
                    let turn = self.cursor.turn;
                    if moved.is_ok() && (self.has_reached_exit() || query.survive == Some(turn)) {
                        return Verdict::Found(self.schedule.plan(turn));
                    }
                    moved.and_then(|()| self.begin_turn(query))
                }
            };
        }
        Verdict::Unknown
    }

    /// Indy's route on the line found last.
    pub fn route(&self) -> Route {
        let indies = self.runners.iter().filter(|runner| runner.identity == 0);
        indies.skip(1).map(|indy| indy.from).collect()
    }

    /// Whether some route from here to the exit passes through this room.
    pub fn may_visit(&self, pos: Pos) -> bool {
        self.bound.is_on_a_route(Cell::at(pos))
    }

    /// Whether the line found last ends in the exit.
    pub fn has_reached_exit(&self) -> bool {
        self.runners[self.cursor.indy].from == self.exit
    }

    /// Carries out the turn's scripted command, and lines up the rocks that appear after it.
    fn begin_turn(&mut self, query: Query) -> Result<(), DeadEnd> {
        let turn = self.cursor.turn;
        if let Some(Command::Rotate(pos, spin)) = self.schedule.scripted(turn) {
            let cell = Cell::at(pos);
            let slot = self.board.slot(cell);
            if slot.free_from > turn {
                return Err(DeadEnd(slot.visitors));
            }
            self.board.edit(cell).room = slot.room.turned(spin);
            self.grant_credit(cell, 1);
        }
        while let Some(arrival) = query.arrivals.get(self.cursor.arrived) {
            if arrival.turn > turn as usize + 1 {
                break;
            }
            let identity = rock_set(MAX_ROCKS + self.cursor.arrived);
            self.runners.push(Runner {
                from: Cell::OUTSIDE,
                to: Door::of(arrival.rock),
                identity,
                involves: identity,
            });
            self.cursor.arrived += 1;
        }
        Ok(())
    }

    /// Forks on the next runner's next room, if it can still be turned.
    fn settle_next_room(&mut self) -> Result<(), DeadEnd> {
        let runner = &mut self.runners[self.cursor.unsettled];
        let slot = self.board.slot(runner.to.cell);
        runner.involves |= slot.visitors;
        let runner = *runner;
        let is_indy = runner.identity == 0;
        if is_indy {
            self.cursor.credit -= slot.credit;
        }
        if slot.free_from > self.cursor.turn || self.schedule.scripted(self.cursor.turn).is_some() {
            self.cursor.unsettled += 1;
            return if is_indy { self.check_indy() } else { Ok(()) };
        }

        let mut untried = slot.orientations();
        if is_indy {
            if self.must_finish {
                untried.retain(|choice| self.bound.need_with(runner.to, *choice) < HOPELESS);
            }
            untried.sort_unstable_by_key(|choice| self.bound.need_with(runner.to, *choice));
            if self.order.wander && untried.len() > 1 {
                let first = self.rng.below(untried.len());
                untried.rotate_left(first);
            }
        } else if self.order.eager & runner.identity != 0 {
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

    /// Books and makes the next rotation that the latest fork offers.
    fn try_next_orientation(&mut self) -> Result<(), DeadEnd> {
        let runner = self.runners[self.cursor.unsettled];
        let Some(choice) = self.forks.last_mut().and_then(|fork| fork.untried.pop()) else {
            return Err(DeadEnd(runner.involves));
        };
        let (cell, turn) = (runner.to.cell, self.cursor.turn);
        let from = self.board.slot(cell).free_from;
        for _ in 0..choice.quarters {
            self.cursor.spenders |= runner.identity;
            if !self.schedule.book(cell, choice.spin, from, turn) {
                return Err(DeadEnd(runner.involves | self.cursor.spenders));
            }
        }
        let slot = self.board.edit(cell);
        slot.room = choice.room;
        slot.free_from = turn + 1;
        if runner.identity != 0 && choice.quarters > 0 {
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
        if self.must_finish && indy.to.cell != self.exit && self.bound.need(beyond) > spare {
            return Err(DeadEnd(indy.involves | self.cursor.spenders));
        }
        Ok(())
    }

    /// Moves everyone into their settled rooms. This is the fast twin of `State::play`.
    fn move_everyone(&mut self) -> Result<(), DeadEnd> {
        let turn = self.cursor.turn + 1;
        let mut entering: SmallVec<[Runner; MAX_ROCKS + 1]> = SmallVec::new();
        for &runner in &self.runners[self.cursor.indy..] {
            let room = self.board.slot(runner.to.cell).room;
            if room.passage(runner.to.side) == Passage::Wall && runner.from != Cell::OUTSIDE {
                self.board.hold(runner.to.cell, turn, runner.involves);
            } else {
                entering.push(runner);
            }
        }

        let entering = entering.as_slice();
        let trade = |a: &Runner, b: &Runner| a.to.cell == b.from && b.to.cell == a.from;
        let indy = &entering[0];
        for rock in &entering[1..] {
            if rock.to.cell == indy.to.cell || trade(indy, rock) {
                return Err(DeadEnd(indy.involves | rock.involves));
            }
        }

        self.cursor.turn = turn;
        self.cursor.indy = self.runners.len();
        self.cursor.unsettled = self.runners.len();
        let traded = |runner: &Runner| entering.iter().any(|other| trade(runner, other));
        for runner in entering.iter().filter(|runner| !traded(runner)) {
            let cell = runner.to.cell;
            self.board.hold(cell, turn + 1, runner.involves);
            let is_here = |other: &&Runner| other.to.cell == cell && !traded(other);
            let alone = entering.iter().filter(is_here).count() == 1;
            if let Some(to) = self.board.next(runner.to).filter(|_| alone) {
                let from = cell;
                self.runners.push(Runner { from, to, ..*runner });
            }
        }
        Ok(())
    }

    /// Goes back to the latest fork that has something to try and may help. `false` if none has.
    fn jump_back(&mut self, mut involved: RockSet) -> bool {
        while let Some(fork) = self.forks.last_mut() {
            let identity = self.runners[fork.cursor.unsettled].identity;
            if identity == 0 || identity & (involved | self.order.suspects) != 0 {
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

fn rock_set(number: usize) -> RockSet {
    1 << (number % RockSet::BITS as usize)
}
