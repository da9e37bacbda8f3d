//! A win to set beside a lost game: the game's own commands up to some turn, and better ones after.

use crate::bot::search::Plan;
use crate::explain::claim::Claim;
use crate::explain::effect::Effect;
use crate::explain::position::{Position, Rock};
use crate::explain::trace::Trace;
use crate::game::{Command, Playout, Pos, State};
use crate::referee::{Game, Level, Referee};
use itertools::Itertools;

/// Which of the level's rocks a win is known to beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    NoRocks,
    /// Those that appear on this turn or before.
    Until(usize),
    AllRocks,
}

impl Scope {
    /// Whether it has the rocks that appear on this turn.
    fn has(self, turn: usize) -> bool {
        matches!(self, Scope::Until(last) if turn <= last) || self == Scope::AllRocks
    }

    /// The position without the rocks that do not count, and those that are still to come.
    pub fn narrow(self, position: &Position, level: &Level) -> (Position, Vec<Rock>) {
        let mut later = Rock::appearing(level, position.turn + 1, usize::MAX);
        later.retain(|rock| self.has(rock.arrival.turn));
        (position.without(|rock| !self.has(rock.arrival.turn)), later)
    }
}

#[derive(Clone, Debug)]
pub struct Win {
    pub start: Position,
    /// A command for each turn from the start to the exit.
    pub plan: Plan,
    pub scope: Scope,
    later: Vec<Rock>,
}

impl Win {
    /// Searches for a win that begins with `commands`, and drops the later rotations that it does
    /// not need.
    pub fn find(
        position: &Position,
        level: &Level,
        scope: Scope,
        commands: &[Command],
        nodes: u64,
    ) -> Option<Win> {
        let (start, later) = scope.narrow(position, level);
        let plan = start.win_after(commands, &later, nodes).plan()?;
        Some(Win { start, plan, scope, later }.trimmed(commands.len()))
    }

    /// The same for a `plan` that is known to win.
    pub fn of(position: &Position, level: &Level, scope: Scope, plan: &[Command]) -> Win {
        let (start, later) = scope.narrow(position, level);
        Win { start, plan: plan.into(), scope, later }.trimmed(0)
    }

    /// Leaves alone each room that it can, but for those of its first `kept` commands.
    fn trimmed(mut self, kept: usize) -> Win {
        let arrivals = self.start.arrivals(&self.later);
        for at in (kept..self.plan.len()).rev() {
            let room = self.plan.get(at).and_then(|command| command.room());
            let is_free = |pos: &Pos| !self.plan[..kept].iter().any(|it| it.room() == Some(*pos));
            let Some(mut fewer) = room.filter(is_free).map(|pos| self.without(pos)) else {
                continue;
            };
            let mut game = Playout::new(&self.start.state, &fewer, &arrivals);
            if game.wins() {
                let turns = game.turns;
                fewer.resize(turns, Command::Wait);
                self.plan = fewer;
            }
        }
        self
    }

    /// Says `AllRocks` if the plan wins against those too. The `positions` are the game's.
    pub fn widened(self, positions: &[Position], level: &Level) -> Win {
        let (start, later) = Scope::AllRocks.narrow(&positions[self.start.turn], level);
        let wins = Trace::new(&start, &self.plan, &later).fate.is_none();
        if wins { Win { scope: Scope::AllRocks, ..self } } else { self }
    }

    fn without(&self, pos: Pos) -> Plan {
        let kept =
            |&command: &Command| if command.room() == Some(pos) { Command::Wait } else { command };
        self.plan.iter().map(kept).collect()
    }

    pub fn trace(&self) -> Trace {
        self.trace_of(&self.plan)
    }

    /// Another plan, from the same start and with the same rocks.
    pub fn trace_of(&self, plan: &[Command]) -> Trace {
        Trace::new(&self.start, plan, &self.later)
    }

    /// What the win does with this room, where that takes one command, or the same one twice. The
    /// `spare` turn and the rock that `hit` Indy are passed on to the claim.
    pub fn role(
        &self,
        pos: Pos,
        spare: Option<usize>,
        hit: Option<Rock>,
    ) -> Option<(Claim, Effect)> {
        self.roles(pos, &self.without(pos), spare, hit).next()
    }

    /// The same for each thing that the room does in the win, and not in a `worse` plan.
    pub fn roles(
        &self,
        pos: Pos,
        worse: &[Command],
        spare: Option<usize>,
        hit: Option<Rock>,
    ) -> impl Iterator<Item = (Claim, Effect)> + use<'_> {
        let trace = self.trace();
        Effect::all(pos, &trace, &self.trace_of(worse)).filter_map(move |effect| {
            let before = self.plan.iter().take(effect.turn(pos, &trace)? + 1 - self.start.turn);
            let commands = before.filter(|command| command.room() == Some(pos));
            let (times, &command) = commands.dedup_with_count().exactly_one().ok()?;
            let twice = times == 2;
            (times <= 2)
                .then_some((Claim::WouldHave { command, twice, effect, spare, hit }, effect))
        })
    }

    /// The rock that would spoil the win if this room were left alone.
    pub fn danger_at(&self, pos: Pos) -> Option<Rock> {
        self.trace_of(&self.without(pos)).fate?.rock()
    }

    /// If it has several rotations that leave no turn to spare.
    pub fn no_spare_turn(&self) -> Option<Claim> {
        let by = self.deadline().filter(|&by| by > self.start.turn)?;
        Some(Claim::NoSpareTurn { rotations: by + 1 - self.start.turn, by })
    }

    /// The turn by which its first rotations are due, if they take every turn up to that one.
    pub fn deadline(&self) -> Option<usize> {
        let (trace, now) = (self.trace(), self.start.turn);
        let mut latest = now;
        for (at, command) in self.plan.iter().enumerate() {
            // A rotation can be put off only until somebody comes to its room.
            let visits = trace.visits(command.room()?);
            let in_time =
                visits.filter(|&turn| turn >= now + at && self.wins_if_put_off(at, turn - now));
            latest = latest.max(in_time.max()?);
            if latest == now + at {
                return Some(latest);
            }
        }
        None
    }

    /// Whether it wins with one rotation moved to a later turn, beside that turn's own command.
    fn wins_if_put_off(&self, from: usize, to: usize) -> bool {
        let (mut plan, arrivals) = (self.plan.clone(), self.start.arrivals(&self.later));
        let command = std::mem::replace(&mut plan[from], Command::Wait);
        let mut game = Playout::new(&self.start.state, &plan, &arrivals);
        game.by_ref().take(to).for_each(drop);
        game.state.allows(command) && {
            game.state.grid.apply(command);
            game.wins()
        }
    }

    /// The whole game that it makes of the `lost` one, with only the rocks of its scope.
    pub fn game(&self, lost: &Game, level: &Level) -> Option<Game> {
        let mut level = level.clone();
        level.arrivals.retain(|arrival| self.scope.has(arrival.turn));
        let played = lost.commands_from(0).into_iter().take(self.start.turn);
        let mut commands = played.chain(self.plan.iter().copied());
        let mut player =
            |state: &State| lost.episode.answer(commands.next().unwrap_or(Command::Wait), state);
        let referee = Referee { episode: lost.episode, ..Referee::default() };
        let mut game = referee.play(&level, &mut player).ok()?;
        // Nobody took any time over these answers.
        game.turns.iter_mut().for_each(|turn| turn.took = None);
        game.is_won().then_some(game)
    }
}
