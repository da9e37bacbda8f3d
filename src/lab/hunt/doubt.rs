//! Whether a game's result depends on the four unsettled rules.

use crate::game::{Rules, State};
use crate::referee::{
    Ending, Failure, Game, Level, Referee, Reply, Unsettled, readings, rules_with,
};
use anyhow::Result;

/// The fewest rules whose other reading ends the level otherwise than `game` ends: with no win, or
/// not with the same loss. Most readings change nothing that the player sees, so `play` is asked
/// only for the others. It may be unable to say.
pub fn deciding_rules(
    game: &Game,
    level: &Level,
    play: impl Fn(Rules) -> Result<Option<Game>>,
) -> Result<Vec<&'static Unsettled>> {
    let mut others = Vec::new();
    for reading in readings().skip(1) {
        let rules = rules_with(&reading);
        if !others.iter().chain([game]).any(|known| is_unchanged(known, level, rules)) {
            match play(rules)? {
                Some(other) if has_same_end(&other, game) => others.push(other),
                _ => return Ok(reading),
            }
        }
    }
    Ok(Vec::new())
}

fn has_same_end(a: &Game, b: &Game) -> bool {
    let end = |game: &Game| {
        (!game.is_won()).then(|| (game.last_turn, game.ending.cause(), game.ending.place()))
    };
    end(a) == end(b)
}

/// Whether the same answers give the same inputs and the same end under these rules.
fn is_unchanged(game: &Game, level: &Level, rules: Rules) -> bool {
    let failure =
        if let Ending::Failed(failure) = &game.ending { failure } else { &Failure::TimedOut(None) };
    let mut answers = game.turns.iter().map_while(|turn| turn.answer.clone());
    let mut player = |_: &State| answers.next().map_or(failure.clone().into(), Reply::from);
    let again = Referee { rules, ..Referee::default() }.play(level, &mut player);
    again.is_ok_and(|again| again.turns == game.turns && has_same_end(&again, game))
}
