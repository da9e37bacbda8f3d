//! The last turn on which a lost game could still be won, and the game that wins from there.

use super::deadline::{Deadline, Slack};
use super::mishap::Mishap;
use super::mistake::{Fork, Mistake};
use super::oversight::{Oversight, trimmed};
use crate::bot::{Plan, Verdict};
use crate::explain::facts::win_after;
use crate::game::{Arrival, Command, State};
use crate::referee::{Answer, Game, Level, Referee};
use std::cell::OnceCell;

/// The search nodes for one game and kind of knowledge, shared evenly by its turns.
const NODES: u64 = 16_000_000;

/// When and how a lost game could still have been won.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Advice {
    /// For a player who knows the rocks listed on that turn.
    pub in_view: LastWinnable,
    /// For one who also knows all that come later.
    pub hindsight: LastWinnable,
    /// The game as it was up to the chance in hindsight, and then won.
    pub winning_line: Option<Game>,
    pub(crate) mishap: Option<Mishap>,
    pub(crate) oversight: Option<Oversight>,
}

/// What a search backwards through a lost game found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LastWinnable {
    /// The last turn on which a win was found.
    pub chance: Option<Chance>,
    /// Whether the search proved every later turn lost. If not, the true answer is unknown.
    pub is_certain: bool,
}

/// A turn on which the game could be won.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Chance {
    /// Counted from 0.
    pub turn: usize,
    /// An answer that keeps the win.
    pub answer: Answer,
    /// Whether that is the player's answer, so that only a rock not yet seen can have beaten it.
    pub was_played: bool,
    /// From that turn on. It begins with the answer, unless that `was_played`.
    pub(crate) plan: Plan,
    pub(crate) lesson: Lesson,
}

/// What the answer of a chance does that the player's did not, and why it had to be then.
#[derive(Clone, Debug, Default)]
pub struct Lesson {
    pub mistake: Option<Mistake>,
    pub deadline: Option<Deadline>,
    pub slack: Option<Slack>,
}

impl Chance {
    /// Picks the plainest win for a player who knows the `arrivals`, and draws the lesson from it.
    fn explain(&mut self, game: &Game, arrivals: &[Arrival], nodes: u64) {
        let turn = &game.turns[self.turn];
        if self.was_played || !game.episode.has_commands() {
            return;
        }
        // Where waiting wins, the rotation that was played did the harm.
        let played = turn.command().and_then(Command::room);
        let waiting =
            played.and_then(|_| win_after(&turn.state, &[Command::Wait], arrivals, nodes).plan());
        self.plan = trimmed(&turn.state, waiting.as_ref().unwrap_or(&self.plan), arrivals);
        self.answer = Answer::Command(self.plan[0]);
        let fork = Fork::new(game, self.turn, &self.plan, arrivals);
        let deadline = Deadline::of(&fork);
        let slack = played.zip(deadline.as_ref()).and_then(|(pos, due)| Slack::of(&fork, pos, due));
        self.lesson = Lesson { mistake: Mistake::of(&fork, turn.command()), deadline, slack };
    }
}

impl Advice {
    /// `None` unless the game is known to be lost on one of its inputs. The `level` may have more
    /// rocks than the game lived to see.
    pub fn of(game: &Game, level: &Level) -> Option<Advice> {
        Advice::within(game, level, NODES)
    }

    fn within(game: &Game, level: &Level, nodes: u64) -> Option<Advice> {
        if !game.ending.is_loss() || game.last_turn == game.turns.len() {
            return None;
        }
        let turns = game.played_turns();
        let nodes = nodes / turns.len() as u64;
        // Once no more rocks come, hindsight adds nothing, so these serve both.
        let verdicts = vec![OnceCell::new(); turns.len()];
        let in_view = |turn: usize| {
            verdicts[turn]
                .get_or_init(|| game.episode.solve(&turns[turn].state, &[], nodes))
                .clone()
        };
        let mut hindsight = last_winnable(game, |turn| match &level.arrivals_after(turn)[..] {
            [] => in_view(turn),
            arrivals => game.episode.solve(&turns[turn].state, arrivals, nodes),
        });
        let mut in_view = last_winnable(game, in_view).crediting_the_player(game, nodes);
        in_view.chance.iter_mut().for_each(|chance| chance.explain(game, &[], nodes));
        let arrivals = hindsight
            .chance
            .as_ref()
            .map_or(Vec::new(), |chance| level.arrivals_after(chance.turn));
        hindsight.chance.iter_mut().for_each(|chance| chance.explain(game, &arrivals, nodes));
        let is_all_known =
            |chance: &Chance| chance.was_played && level.arrivals_after(chance.turn).is_empty();
        if in_view.chance.as_ref().is_some_and(is_all_known) {
            hindsight = in_view.clone();
        }
        let winning_line =
            hindsight.chance.as_ref().and_then(|chance| winning_line(game, level, chance));
        let fork = hindsight
            .chance
            .as_ref()
            .map(|chance| Fork::new(game, chance.turn, &chance.plan, &arrivals));
        let mishap = Mishap::of(game, fork.as_ref());
        let sound =
            in_view.chance.as_ref().filter(|chance| chance.was_played && in_view.is_certain);
        let oversight = sound
            .zip(fork)
            .and_then(|(sound, fork)| Oversight::of(game, level, &fork, sound.turn + 1));
        Some(Advice { in_view, hindsight, winning_line, mishap, oversight })
    }
}

impl LastWinnable {
    /// As [`Advice::in_view`], with so many `nodes` for the whole game.
    pub(crate) fn in_view(game: &Game, nodes: u64) -> LastWinnable {
        let turns = game.played_turns();
        let nodes = nodes / turns.len() as u64;
        last_winnable(game, |turn| game.episode.solve(&turns[turn].state, &[], nodes))
            .crediting_the_player(game, nodes)
    }

    /// Takes the player's own command for the answer, if that beats the rocks in view too.
    fn crediting_the_player(mut self, game: &Game, nodes: u64) -> LastWinnable {
        if let Some(chance) = &mut self.chance
            && let Some(command) = game.turns[chance.turn].command()
        {
            match win_after(&game.turns[chance.turn].state, &[command], &[], nodes) {
                Verdict::Found(_) => {
                    (chance.answer, chance.was_played) = (Answer::Command(command), true)
                }
                Verdict::Impossible => {}
                Verdict::Unknown => self.is_certain = false,
            }
        }
        self
    }
}

fn last_winnable(game: &Game, solve: impl Fn(usize) -> Verdict) -> LastWinnable {
    let mut is_certain = true;
    let chance = game.played_turns().iter().enumerate().rev().find_map(|(turn, played)| {
        let verdict = solve(turn);
        is_certain &= verdict != Verdict::Unknown;
        let plan = verdict.plan()?;
        Some(Chance {
            turn,
            answer: game.episode.answer(plan[0], &played.state),
            was_played: false,
            plan,
            lesson: Lesson::default(),
        })
    });
    LastWinnable { chance, is_certain }
}

fn winning_line(game: &Game, level: &Level, chance: &Chance) -> Option<Game> {
    let mut plan = chance.plan.iter().copied();
    let mut player =
        |state: &State| game.episode.answer(plan.next().unwrap_or(Command::Wait), state);
    let (before, state) =
        (game.turns[..chance.turn].to_vec(), game.turns[chance.turn].state.clone());
    let referee = Referee { episode: game.episode, ..Referee::default() };
    referee.resume(level, before, state, &mut player).ok().filter(Game::is_won)
}

#[cfg(test)]
mod tests {
    use super::{Advice, NODES};
    use crate::game::{Command, State};
    use crate::referee::{Level, Referee};

    #[test]
    fn a_search_out_of_budget_is_no_proof() {
        let level = Level::builder(&[[3], [2], [3]]).unwrap().build().unwrap();
        let game = Referee::default().play(&level, &mut |_: &State| Command::Wait).unwrap();
        let [starved, fed] = [0, NODES].map(|nodes| Advice::within(&game, &level, nodes).unwrap());
        assert!(!starved.hindsight.is_certain && starved.hindsight.chance.is_none());
        assert!(fed.hindsight.is_certain && fed.winning_line.is_some());
    }
}
