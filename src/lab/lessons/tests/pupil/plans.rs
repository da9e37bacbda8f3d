//! A plan is a list of goals by deadline. It is rehearsed, and mended where a rock spoils it.

use super::world::{RockId, World};
use super::{Flaw, Mind, REHEARSALS};
use crate::game::{Command, Mover, Passage, Pos, Side, Spin};
use std::iter::successors;

/// What a room must be like when `mover` enters it, with the command of `turn`.
#[derive(Clone, Copy)]
pub struct Goal {
    pub turn: usize,
    pub mover: Mover,
    pub want: Want,
}

#[derive(Clone, Copy)]
pub enum Want {
    /// It sends Indy on, to enter his next room by this side.
    Way(Side),
    /// It has this type, because of this rock.
    Type(u8, RockId),
}

impl Goal {
    fn rock(&self) -> Option<RockId> {
        if let Want::Type(_, rock) = self.want { Some(rock) } else { None }
    }
}

pub type Plan = Vec<Goal>;

pub struct Crash {
    turn: usize,
    killer: Option<RockId>,
    /// Each room that a rock came to, with the type that it had then.
    trail: Vec<Goal>,
}

fn route(plan: &Plan) -> impl Iterator<Item = &Goal> {
    plan.iter().filter(|goal| goal.rock().is_none())
}

pub fn is_on_route(plan: &Plan, pos: Pos) -> bool {
    route(plan).any(|goal| goal.mover.pos == pos)
}

impl Mind<'_> {
    /// The plan with one more goal, which comes before Indy's of the same turn.
    pub fn with(&self, plan: &Plan, goal: Goal) -> Plan {
        let (before, after) = plan.split_at(plan.partition_point(|it| it.turn < goal.turn));
        [before, &[goal], after].concat()
    }

    /// These flaws act after the planning, as a rehearsal would find a way round them.
    pub fn as_played(&self, plan: &Plan, world: &World) -> Plan {
        let (mut plan, route) = (plan.clone(), || Plan::from_iter(route(plan).copied()));
        if self.has(Flaw::BlocksOnlyWhileTheRouteIsUnfinished)
            && self.due(&route(), world) == Command::Wait
        {
            return route();
        }
        if self.has(Flaw::BlocksTheNearestHitFirst) {
            let killer = self.rehearse(&route(), world).err().and_then(|crash| crash.killer);
            plan.retain(|goal| goal.rock().is_none() || goal.rock() == killer);
        }
        if self.has(Flaw::BlocksEveryRock) {
            plan = self.with_all_rocks_blocked(&plan, world);
        }
        if self.has(Flaw::RouteFirst) || self.has(Flaw::RocksFirst) {
            plan.sort_by_key(|goal| goal.rock().is_some() == self.has(Flaw::RouteFirst));
        }
        if self.has(Flaw::FarthestFirst) {
            plan.reverse();
        }
        plan
    }

    pub fn spins_for(&self, world: &World, mover: Mover, want: Want) -> Option<&'static [Spin]> {
        let after = |spins| self.pupil.tables.after(world.room(mover.pos), spins);
        let mut choices = self.spin_choices(mover.pos).iter().copied();
        choices.find(|&spins| self.meets(after(spins), mover, want))
    }

    /// The rotation for the first goal that needs one, and whose room is free.
    pub fn due(&self, plan: &Plan, world: &World) -> Command {
        let horizon = if self.has(Flaw::TurnsOnlyTheNextTwoRooms) { 2 } else { usize::MAX / 2 };
        let open = plan.iter().filter(|it| (world.turn..world.turn + horizon).contains(&it.turn));
        for (index, &Goal { mover, want, .. }) in open.clone().enumerate() {
            if let Some(&[spin, ..]) = self.spins_for(world, mover, want)
                && (world.rocks_in(mover.pos) == 0 || self.has(Flaw::TurnsRoomsThatHoldRocks))
                && mover.pos != world.indy.pos
                && open.clone().take(index).all(|earlier| earlier.mover.pos != mover.pos)
            {
                return Command::Rotate(mover.pos, spin);
            }
        }
        Command::Wait
    }

    pub fn rehearse(&self, plan: &Plan, world: &World) -> Result<(), Crash> {
        let (start, mut world, mut trail) = (world.turn, world.clone(), Vec::new());
        while let Some(goal) = route(plan).find(|goal| goal.turn == world.turn) {
            let turn = world.turn;
            if self.has(Flaw::Follows10MovesOfARock) && turn == start + 10 {
                world.rocks.clear();
            }
            self.apply(self.due(plan, &world), &mut world);
            trail.extend(world.rocks.iter().filter_map(|&(id, rock)| {
                let mover = self.ahead(&world, rock)?;
                Some(Goal { turn, mover, want: Want::Type(world.room(mover.pos), id) })
            }));
            let is_open = self.ahead(&world, world.indy) == Some(goal.mover)
                && self.meets(world.room(goal.mover.pos), goal.mover, goal.want);
            let feared = (world.rocks.iter())
                .find(|it| self.has(Flaw::FearsRocksOnTheRoute) && is_on_route(plan, it.1.pos));
            let outcome = match feared {
                Some(&(id, _)) => Err(Some(id)),
                None if is_open => self.step(&mut world),
                None => Err(None),
            };
            if let Err(killer) = outcome {
                return Err(Crash { turn, killer, trail });
            }
        }
        Ok(())
    }

    /// The goals that might avert the crash, the killer's first.
    pub fn blocks(&self, plan: &Plan, crash: &Crash) -> Vec<Goal> {
        let may_turn = |seen: &&Goal| self.spin_choices(seen.mover.pos).len() > 1;
        let mut rooms = Vec::from_iter(crash.trail.iter().filter(may_turn));
        let is_first = |seen: &Goal, rooms: &[&Goal]| {
            rooms.iter().all(|other| other.rock() != seen.rock() || other.turn >= seen.turn)
        };
        let all_rooms = rooms.clone();
        rooms.retain(|seen| match crash.killer {
            None => !self.has(Flaw::ForgetsThatRocksWillHoldRooms),
            Some(killer) => {
                !(self.has(Flaw::BlocksOnlyTheKiller) && seen.rock() != Some(killer)
                    || self.has(Flaw::BlocksInTheFirstRoomOnly) && !is_first(seen, &all_rooms)
                    || self.has(Flaw::NeverBlocksOnTheRoute) && is_on_route(plan, seen.mover.pos))
            }
        });
        if self.pupil.ties.blocks_late {
            rooms.reverse();
        }
        rooms.sort_by_key(|seen| seen.rock() != crash.killer);
        let is_a_block = |pos| crash.killer.is_some() && !is_on_route(plan, pos);
        let goals =
            rooms.into_iter().flat_map(|&seen| self.other_types(seen, is_a_block(seen.mover.pos)));
        let one_will_do = |goal: &Goal| self.serves_indy_too(plan, goal);
        goals.filter(|it| !self.has(Flaw::GivesEachRoomOneOrientation) || one_will_do(it)).collect()
    }

    /// Whether the block's orientation also leads Indy on, if its room is on his route.
    fn serves_indy_too(&self, plan: &Plan, block: &Goal) -> bool {
        let Want::Type(room, _) = block.want else { return true };
        let mut visits = route(plan).filter(|goal| goal.mover.pos == block.mover.pos);
        visits.all(|goal| self.meets(room, goal.mover, goal.want))
    }

    fn other_types(&self, seen: Goal, is_a_block: bool) -> Vec<Goal> {
        let Want::Type(room, id) = seen.want else { return Vec::new() };
        let (tables, mut goals) = (&self.pupil.tables, Vec::<Goal>::new());
        for (index, spins) in self.spin_choices(seen.mover.pos).iter().enumerate() {
            let turned = tables.after(room, spins);
            let rolls_on = matches!(tables.passage(turned, seen.mover.side), Passage::Onward(_));
            let is_overlooked = self.has(Flaw::BlocksWithOneSpin) && index != 1
                || self.has(Flaw::NeverDivertsARock) && rolls_on;
            let is_new =
                turned != room && !goals.iter().any(|it| self.meets(turned, it.mover, it.want));
            if is_new && !(is_a_block && is_overlooked) {
                goals.push(Goal { want: Want::Type(turned, id), ..seen });
            }
        }
        goals
    }

    /// Adds blocks until the plan wins. Each must keep Indy alive beyond the turn that he has
    /// `reached` so far, but for a few `setbacks`, as it can take several rooms to steer one rock.
    pub fn mend(&self, plan: Plan, world: &World, reached: usize, setbacks: u8) -> Option<Plan> {
        self.rehearsals_left.set(self.rehearsals_left.get().checked_sub(1)?);
        let Err(crash) = self.rehearse(&plan, world) else { return Some(plan) };
        let is_progress = crash.turn >= reached;
        let setbacks = if is_progress { setbacks } else { setbacks.checked_sub(1)? };
        let reached = reached.max(crash.turn + 1);
        let mut blocks = self.blocks(&plan, &crash).into_iter();
        blocks.find_map(|block| self.mend(self.with(&plan, block), world, reached, setbacks))
    }

    pub fn beat_the_rocks(&self, routes: &[Plan], world: &World) -> Option<Plan> {
        self.rehearsals_left.set(REHEARSALS);
        let mut attempts = (0..3).flat_map(|setbacks| routes.iter().map(move |it| (it, setbacks)));
        attempts.find_map(|(route, setbacks)| self.mend(route.clone(), world, 0, setbacks))
    }

    /// The rooms ahead of a rock. The limit is for wrong tables, in which it may roll for ever.
    pub fn lane<'a>(&'a self, world: &'a World, rock: Mover) -> impl Iterator<Item = Mover> + 'a {
        let rooms = successors(Some(rock), |&rock| self.ahead(world, rock));
        rooms.skip(1).take(100).filter(|&rock| self.passage(world, rock) != Passage::Wall)
    }

    /// Adds a block for each rock that the plan leaves alone, whether or not it is a threat.
    fn with_all_rocks_blocked(&self, plan: &Plan, world: &World) -> Plan {
        let block = |&(id, rock): &(RockId, Mover)| {
            let mut lane = (world.turn..).zip(self.lane(world, rock));
            let (turn, mover) = lane.find(|(_, it)| self.grid.is_rotatable(it.pos))?;
            let seen = Goal { turn, mover, want: Want::Type(world.room(mover.pos), id) };
            let is_free = plan.iter().all(|goal| goal.mover.pos != mover.pos);
            self.other_types(seen, true).first().copied().filter(|_| is_free)
        };
        world.rocks.iter().filter_map(block).fold(plan.clone(), |plan, it| self.with(&plan, it))
    }
}
