//! Whether a game's result depends on the four unsettled rules.

use crate::game::{Rules, State};
use crate::referee::{Failure, Game, Level, Referee, Reply, readings, rules_with};
use anyhow::Result;

/// Whether the level has the result of `game` under every reading. Most readings change nothing
/// that the player sees, so `play` is asked only for the others. It may be unable to say.
pub fn is_settled(
    game: &Game,
    level: &Level,
    play: impl Fn(Rules) -> Result<Option<Game>>,
) -> Result<bool> {
    let mut others = Vec::new();
    for rules in readings().skip(1).map(|reading| rules_with(&reading)) {
        if !others.iter().chain([game]).any(|known| is_unchanged(known, level, rules)) {
            match play(rules)? {
                Some(other) if other.is_won() == game.is_won() => others.push(other),
                _ => return Ok(false),
            }
        }
    }
    Ok(true)
}

/// Whether the same answers give the same inputs and the same result under these rules.
fn is_unchanged(game: &Game, level: &Level, rules: Rules) -> bool {
    let mut answers = game.turns.iter().map_while(|turn| turn.answer.clone());
    let mut player = |_: &State| answers.next().map_or(Failure::TimedOut(None).into(), Reply::from);
    let again = Referee { rules, ..Referee::default() }.play(level, &mut player);
    again.is_ok_and(|again| again.turns == game.turns && again.is_won() == game.is_won())
}
