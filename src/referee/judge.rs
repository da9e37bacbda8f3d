//! The one place where a game's end is worked out, whether it is played here or read from a recording.

use super::level::Level;
use super::record::{Answer, Ending, Game, Turn};
use crate::game::{Episode, Loss, Mover, Outcome, Passage, Rules, State};

/// Plays one answer on `state`. Returns the ending if the game is over.
pub fn judge(
    state: &mut State,
    answer: &Answer,
    new_rocks: &[Mover],
    episode: Episode,
    rules: Rules,
) -> Option<Ending> {
    match episode.command(answer, state) {
        Ok(command) => state.play(command, new_rocks, rules).map(Ending::Played),
        Err(ending) => Some(ending),
    }
}

/// The outcome that an input shows by itself. CodinGame sends one more input after Indy is crushed,
/// and may do so after he gets stuck.
pub fn shown_outcome(state: &State, turn: usize) -> Option<Outcome> {
    let is_stuck = turn > 0 && state.grid.passage(state.indy) == Passage::Stuck;
    is_stuck.then_some(Outcome::Lost(Loss::Stuck(state.indy.pos))).or(state.outcome())
}

impl Game {
    /// Works out how these turns ended. There must be at least one. `last_event` is why there are
    /// no more turns, and is the ending only if the rules had not ended the game by then.
    pub(crate) fn concluded(
        episode: Episode,
        rules: Rules,
        mut level: Level,
        turns: Vec<Turn>,
        last_event: Ending,
    ) -> Game {
        let last = turns.len() - 1;
        let Turn { state, answer, .. } = &turns[last];
        let (last_turn, aftermath, ending) = match (shown_outcome(state, last), answer) {
            (Some(outcome), _) => {
                (last.saturating_sub(1), (last > 0).then(|| state.clone()), Ending::Played(outcome))
            }
            (None, None) => (last, None, last_event),
            (None, Some(answer)) => {
                let (mut after, unseen) = (state.clone(), level.rocks_new_on(last + 1));
                let ending = judge(&mut after, answer, &unseen, episode, rules);
                // No input lists these, so they are no part of the game.
                after.rocks.retain(|rock| !unseen.contains(rock));
                match (ending, last_event) {
                    (Some(ending), _) => (last, ending.follows_a_move().then_some(after), ending),
                    (None, failure @ Ending::Failed(_)) => (last + 1, Some(after), failure),
                    (None, _) => (last, Some(after), Ending::Unfinished),
                }
            }
        };
        level.arrivals.retain(|arrival| arrival.turn <= last);
        Game { episode, level, turns, last_turn, aftermath, ending }
    }
}
