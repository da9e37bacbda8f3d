//! The last turn on which a lost game could still be won, and the commands that win from there.

use crate::bot::search::{Plan, Verdict};
use crate::explain::claim::{HalfTurn, Role, Step};
use crate::explain::experiment::Experiment;
use crate::explain::position::{Position, rock_at_the_end};
use crate::explain::trace::Trace;
use crate::game::{Command, Playout, Rock, State};
use crate::referee::{Game, Level, Referee};
use itertools::Itertools;

/// The node budget for one search backwards through a game, shared evenly by its turns.
pub const NODES: u64 = 16_000_000;

/// What a search backwards through a lost game found.
#[derive(Clone, Debug)]
pub struct LastWinnable {
    /// From the last turn on which one was found.
    pub win: Option<Win>,
    /// Whether the bot's own command on that turn kept a win too.
    pub was_sound: bool,
    /// Whether the search proved every later turn lost. If not, the true answer is unknown.
    pub is_certain: bool,
}

#[derive(Clone, Debug)]
pub struct Win {
    pub start: Position,
    /// A command for each turn from the start to the exit.
    pub plan: Plan,
    /// The rocks that appear after the start, as far as the win is known to beat them.
    pub later: Vec<Rock>,
    /// The last turn whose rocks it is known to beat, if the level has more after that.
    pub rocks_until: Option<usize>,
}

impl LastWinnable {
    /// Goes back through the game's `positions`. On each turn, the player knows the level's rocks up
    /// to the turn that `foresight` gives.
    pub fn search(
        game: &Game,
        level: &Level,
        positions: &[Position],
        foresight: impl Fn(usize) -> usize,
        nodes: u64,
    ) -> LastWinnable {
        let (nodes, mut is_certain, mut was_sound) = (nodes / positions.len() as u64, true, false);
        let mut found = |verdict: Verdict| {
            is_certain &= verdict != Verdict::Unknown;
            verdict.plan()
        };
        let win = positions.iter().rev().find_map(|start| {
            let until = foresight(start.turn);
            let later = level.rocks(start.turn + 1, until);
            let any = found(game.episode.solve(&start.state, &start.arrivals(&later), nodes))?;
            let played = game.turns[start.turn].command();
            let sound = played.and_then(|played| found(start.win_after(&[played], &later, nodes)));
            was_sound = sound.is_some();
            // Where a `WAIT` wins, the rotation that was played did the harm.
            let waiting = || {
                played?.room()?;
                start.win_after(&[Command::Wait], &later, nodes).plan()
            };
            let plan = sound.or_else(waiting).unwrap_or(any);
            // If the win turns that room the other way, it is clearest on the same turn.
            let other_way = plan
                .iter()
                .find(|it| it.room().is_some() && it.room() == played.and_then(Command::room));
            let other_way = other_way.filter(|&&it| plan[0] == Command::Wait && Some(it) != played);
            let sooner = other_way.and_then(|&it| start.win_after(&[it], &later, nodes).plan());
            let plan = sooner.unwrap_or(plan);
            let rocks_until = level.arrivals.last().filter(|last| last.turn > until).map(|_| until);
            Some(
                Win { start: start.clone(), plan, later, rocks_until }
                    .trimmed(usize::from(was_sound)),
            )
        });
        LastWinnable { win, was_sound, is_certain }
    }
}

impl Win {
    /// Leaves alone each room that it can, and keeps its first `kept` commands.
    fn trimmed(mut self, kept: usize) -> Win {
        let arrivals = self.start.arrivals(&self.later);
        for at in (kept..self.plan.len()).rev() {
            let Some(pos) = self.plan.get(at).and_then(|command| command.room()) else { continue };
            let mut fewer = self.plan.clone();
            fewer[kept..]
                .iter_mut()
                .filter(|it| it.room() == Some(pos))
                .for_each(|it| *it = Command::Wait);
            let mut game = Playout::new(&self.start.state, &fewer, &arrivals);
            if game.wins() {
                let turns = game.turns;
                fewer.resize(turns, Command::Wait);
                self.plan = fewer;
            }
        }
        self
    }

    /// A win against all the level's rocks, if one begins with the same command. As much of this
    /// one is kept as can be, since that is what the rocks of the lost game call for.
    pub fn widened(self, level: &Level) -> Win {
        let Some(until) = self.rocks_until else { return self };
        let later = level.rocks(self.start.turn + 1, usize::MAX);
        let prefixes = [self.plan.len(), (until + 1 - self.start.turn).min(self.plan.len()), 1];
        let win_after = |kept| self.start.win_after(&self.plan[..kept], &later, NODES / 8).plan();
        match prefixes.into_iter().dedup().find_map(win_after) {
            Some(plan) => Win { plan, later, rocks_until: None, ..self }.trimmed(1),
            None => self,
        }
    }

    /// What each rotation does, and what a rock would do without it. `lost` is the game that it betters.
    pub fn steps(&self, lost: &Game) -> Vec<Step> {
        let (mut steps, killer) = (Vec::<Step>::new(), rock_at_the_end(lost));
        for (at, &command) in self.plan.iter().enumerate() {
            let Some(mut experiment) = Experiment::new(&self.start, &self.plan, at) else {
                continue;
            };
            experiment.suspect = killer;
            let (mut role, mut need) = experiment.result(&self.plan, &self.later);
            // What a lone quarter would spoil says nothing of why the half turn is made.
            if role.is_some_and(|role| role.half == Some(HalfTurn::Begins))
                && let whole @ (Some(_), _) =
                    experiment.of_the_half_turn().result(&self.plan, &self.later)
            {
                (role, need) = whole;
            }
            let before = steps.iter().rfind(|step| step.command.room() == command.room());
            let is_second = before.and_then(|step| step.role?.half) == Some(HalfTurn::Begins);
            if is_second {
                role =
                    before.and_then(|step| Some(Role { half: Some(HalfTurn::Ends), ..step.role? }));
            }
            let says_enough = is_second || role.is_some_and(Role::is_only_for_indy);
            let need = need.filter(|need| need.fate.rock().is_some() || !says_enough);
            steps.push(Step { turn: self.start.turn + at, command, role, need });
        }
        steps
    }

    /// The rocks that come to a room which it turns, or run into another rock.
    pub fn rocks_met(&self) -> Vec<Rock> {
        let trace = Trace::new(&self.start, &self.plan, &self.later);
        let rooms = || self.plan.iter().filter_map(|command| command.room());
        let met = trace.rocks.iter().filter(|(rock, trail)| {
            rooms().any(|pos| trace.visit(trail, pos).is_some()) || trace.collision(*rock).is_some()
        });
        met.map(|&(rock, _)| rock).collect()
    }

    /// The whole game that it makes of the `lost` one, with only the rocks that it is known to beat.
    pub fn game(&self, lost: &Game, level: &Level) -> Option<Game> {
        let mut level = level.clone();
        level.arrivals.retain(|arrival| self.rocks_until.is_none_or(|last| arrival.turn <= last));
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

#[cfg(test)]
mod tests {
    use super::{Command, LastWinnable, Level, NODES, Position, Referee, State};

    #[test]
    fn a_search_out_of_budget_is_no_proof() {
        let level = Level::builder(&[[3], [2], [3]]).unwrap().build().unwrap();
        let game = Referee::default().play(&level, &mut |_: &State| Command::Wait).unwrap();
        let search =
            |nodes| LastWinnable::search(&game, &level, &Position::all(&game), |now| now, nodes);
        let [starved, fed] = [0, NODES].map(search);
        assert!(!starved.is_certain && starved.win.is_none());
        assert!(fed.is_certain && fed.win.is_some());
    }
}
