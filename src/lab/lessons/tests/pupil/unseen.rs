//! Allows for rocks that have not appeared yet, by imagining one at each entrance on each turn.

use super::plans::{Plan, is_on_route};
use super::world::{RockId, World};
use super::{Mind, REHEARSALS};
use crate::game::{Command, Mover, Pos, Side, Spin};
use itertools::Itertools;
use std::iter::once;

/// A rock that cannot be blocked once it is seen counts as this many that can.
const FATAL: usize = 10;
const IMAGINED: RockId = (usize::MAX, 0);

impl Mind<'_> {
    fn entrances(&self, world: &World) -> Vec<Mover> {
        let rock = |x, y, side| Mover { pos: Pos { x, y }, side };
        let mut rocks = Vec::from_iter((0..self.grid.width()).map(|x| rock(x, 0, Side::Top)));
        for y in 0..self.grid.height() {
            rocks.extend([rock(0, y, Side::Left), rock(self.grid.width() - 1, y, Side::Right)]);
        }
        rocks.retain(|&rock| self.grid.is_locked(rock.pos) && self.ahead(world, rock).is_some());
        rocks
    }

    /// Counts the imagined rocks that would spoil the plan.
    fn risk(&self, plan: &Plan, world: &World) -> usize {
        let (entrances, mut world, mut risk) = (self.entrances(world), world.clone(), 0);
        self.rehearsals_left.set(REHEARSALS);
        while plan.iter().any(|goal| goal.turn > world.turn) {
            self.apply(self.due(plan, &world), &mut world);
            if self.step(&mut world).is_err() {
                break;
            }
            for &rock in &entrances {
                world.rocks.push((IMAGINED, rock));
                if self.rehearse(plan, &world).is_err() {
                    risk += self.mend(plan.clone(), &world, 0, 0).map_or(FATAL, |_| 1);
                }
                world.rocks.pop();
            }
        }
        risk
    }

    /// Sets the plan against those of the other routes, and against other blocks on the first.
    pub fn safest(&self, plan: Plan, routes: &[Plan], world: &World) -> Plan {
        let mut starts = routes.to_vec();
        if let Err(crash) = self.rehearse(&routes[0], world) {
            let blocks = self.blocks(&routes[0], &crash);
            starts.extend(blocks.into_iter().map(|block| self.with(&routes[0], block)));
        }
        if starts.len() == 1 {
            return plan;
        }
        let mut plans = vec![plan];
        plans.extend(starts.into_iter().filter_map(|start| self.mend(start, world, 0, 0)));
        plans.into_iter().min_by_key(|plan| self.risk(plan, world)).unwrap()
    }

    /// The rotation that lowers the risk most, of those at each entrance's first free room.
    pub fn prepare(&self, plan: &Plan, world: &World) -> Command {
        let is_free = |&pos: &Pos| {
            self.grid.is_rotatable(pos)
                && !is_on_route(plan, pos)
                && pos != world.indy.pos
                && world.rocks_in(pos) == 0
        };
        let first_room = |rock| self.lane(world, rock).map(|rock| rock.pos).find(is_free);
        let comes_in_time = |&rock: &Mover| {
            let mut lane = (world.turn..).zip(self.lane(world, rock));
            lane.any(|(turn, rock)| {
                plan.iter().any(|it| it.mover.pos == rock.pos && it.turn > turn)
            })
        };
        let threats = self.entrances(world).into_iter().filter(comes_in_time);
        let rooms = threats.filter_map(first_room).unique().collect_vec();
        if rooms.is_empty() || self.rehearse(plan, world).is_err() {
            return Command::Wait;
        }
        // The rocks in view are left out of the risk, or this would make up for a missed block.
        let risk_after = |&command: &Command| {
            let mut world = world.clone();
            self.apply(command, &mut world);
            self.rehearse(plan, &world)
                .map_or(usize::MAX, |()| self.risk(plan, &world.without_rocks()))
        };
        let rotations = rooms.into_iter().cartesian_product([Spin::Left, Spin::Right]);
        let rotations = rotations.map(|(pos, spin)| Command::Rotate(pos, spin));
        once(Command::Wait).chain(rotations).min_by_key(risk_after).unwrap()
    }
}
