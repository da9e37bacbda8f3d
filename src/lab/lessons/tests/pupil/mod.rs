//! A bot that can be given flaws and tie-breaks. It shares no code with our planner, so that it
//! shows what the lessons ask of other people's bots.
//!
//! It lists Indy's `routes` as if there were no rocks, mends one until it beats the rocks in view
//! (`plans`), and allows for `unseen` rocks. All of that runs on its own copy of the rules (`world`).

mod flaw;
mod plans;
mod routes;
mod unseen;
mod world;

pub use flaw::{FLAWS, Flaw, flaws_of};

use crate::game::{Command, Grid, Pos, Side, Spin, State};
use crate::referee::{Game, Level, Referee};
use plans::Plan;
use std::cell::Cell;
use world::{Tables, World};

/// The work allowed for one search. No clock is read, so every run gives the same games.
const REHEARSALS: usize = 20_000;

/// How a bot chooses among plans that are all good.
#[derive(Clone, Copy, Debug)]
pub struct TieBreak {
    /// The ways out of a room, by the side on which the next room is entered.
    ways: [Side; 3],
    pub prefers: Preference,
    spin: Spin,
    blocks_late: bool,
    replans_every_turn: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preference {
    FirstWay,
    UnturnedRooms,
    TurnedRooms,
    FewRotations,
    ShortRoutes,
    LongRoutes,
}

/// Twelve: each preference twice, with the other choices made in opposite ways.
pub fn tie_breaks() -> impl Iterator<Item = TieBreak> {
    use Preference::{FewRotations, FirstWay, LongRoutes, ShortRoutes, TurnedRooms, UnturnedRooms};
    let preferences = [FirstWay, UnturnedRooms, TurnedRooms, FewRotations, ShortRoutes, LongRoutes];
    let ways = [[Side::Top, Side::Left, Side::Right], [Side::Right, Side::Left, Side::Top]];
    (0..12).map(move |number| {
        let (pair, half) = (number / 2, number % 2);
        TieBreak {
            ways: ways[half],
            prefers: preferences[pair],
            spin: [Spin::Left, Spin::Right][(half + pair) % 2],
            blocks_late: (half + pair / 2) % 2 == 1,
            replans_every_turn: (half + pair / 3) % 2 == 1,
        }
    })
}

#[derive(Clone)]
pub struct Pupil {
    /// A bit for each `Flaw`.
    flaws: u64,
    ties: TieBreak,
    pub tables: Tables,
}

impl Pupil {
    pub fn new(flaws: &[Flaw], ties: TieBreak) -> Pupil {
        let bits = flaws.iter().fold(0, |bits, &flaw| bits | 1 << flaw as u64);
        Pupil { flaws: bits, ties, tables: Tables::with(flaws) }
    }

    pub fn wins(&self, level: &Level) -> bool {
        self.play(level).is_won()
    }

    pub fn play(&self, level: &Level) -> Game {
        let mind = Mind { pupil: self, grid: &level.grid, rehearsals_left: Cell::new(0) };
        let (mut world, mut plan) = (World::of(&level.grid, level.start), Plan::new());
        let mut player = |state: &State| mind.answer(state, &mut world, &mut plan);
        Referee::default().play(level, &mut player).unwrap()
    }
}

/// A pupil during one game.
struct Mind<'a> {
    pupil: &'a Pupil,
    /// As it was sent before the first turn.
    grid: &'a Grid,
    rehearsals_left: Cell<usize>,
}

impl Mind<'_> {
    fn has(&self, flaw: Flaw) -> bool {
        self.pupil.flaws >> flaw as u64 & 1 == 1
    }

    /// Like any program, it is told only where Indy and the rocks are, and keeps its own grid.
    fn answer(&self, state: &State, world: &mut World, plan: &mut Plan) -> Command {
        self.observe(state, world);
        plan.retain(|goal| goal.turn >= world.turn);
        let is_on_course =
            plan.iter().any(|goal| Some(goal.mover) == self.ahead(world, world.indy));
        if self.pupil.ties.replans_every_turn
            || !is_on_course
            || !world.rocks.is_empty() && self.rehearse(plan, world).is_err()
        {
            *plan = self.make_plan(world);
        }
        let command = self.choose(plan, world);
        if !self.has(Flaw::ForgetsRotations) {
            self.apply(command, world);
        }
        world.turn += 1;
        match command {
            Command::Rotate(Pos { x, y }, spin) if self.has(Flaw::SwapsXAndY) => {
                Command::Rotate(Pos { x: y, y: x }, spin)
            }
            Command::Wait if self.has(Flaw::NeverWaits) => {
                Command::Rotate(self.grid.exit(), Spin::Left)
            }
            _ => command,
        }
    }

    fn observe(&self, state: &State, world: &mut World) {
        // A rock keeps its name from turn to turn, as the plan's goals refer to it.
        let named = |(index, rock)| {
            let old = world.rocks.iter().find(|old| self.ahead(world, old.1) == Some(rock));
            (old.map_or((world.turn, index), |old| old.0), rock)
        };
        let mut rocks = Vec::from_iter(state.rocks.iter().copied().enumerate().map(named));
        if self.has(Flaw::IgnoresRocks) {
            rocks.clear();
        } else if self.has(Flaw::IgnoresNewRocks) {
            rocks.retain(|&((first_turn, _), _)| first_turn == 0);
        } else if self.has(Flaw::ReadsOneRock) {
            rocks.truncate(1);
        }
        (world.indy, world.rocks) = (state.indy, rocks);
    }

    fn make_plan(&self, world: &World) -> Plan {
        let routes = self.routes(world);
        let Some(first) = routes.first() else { return Plan::new() };
        let has_no_choice = routes.len() == 1 && world.rocks.is_empty();
        // A route that fails without rocks is played too, or rehearsing would hide the search's flaw.
        if has_no_choice || self.rehearse(first, &world.without_rocks()).is_err() {
            return first.clone();
        }
        match self.beat_the_rocks(&routes, world) {
            Some(plan) if self.has(Flaw::TakesAnyWinningPlan) => plan,
            Some(plan) => self.safest(plan, &routes, world),
            None if self.has(Flaw::FearsRocksOnTheRoute) => Plan::new(),
            None => first.clone(),
        }
    }

    fn choose(&self, plan: &Plan, world: &World) -> Command {
        let can_wait = || {
            let mut later = world.clone();
            self.step(&mut later).is_ok() && self.rehearse(plan, &later).is_ok()
        };
        if self.has(Flaw::OnlyWaits) || self.has(Flaw::PutsRotationsOff) && can_wait() {
            return Command::Wait;
        }
        let plan = self.as_played(plan, world);
        match self.due(&plan, world) {
            Command::Wait if !self.has(Flaw::LeavesEntrancesOpen) => self.prepare(&plan, world),
            command => command,
        }
    }
}
