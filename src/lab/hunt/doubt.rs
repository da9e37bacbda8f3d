//! A find is doubtful if another reading of the four unsettled rules could change its result, since
//! CodinGame's referee may follow that reading.

use super::find::Find;
use super::tester::Tester;
use crate::explain::play;
use crate::game::{Rules, State};
use crate::referee::{
    Ending, Failure, Game, Level, Referee, Reply, Unsettled, readings, rules_with,
};
use anyhow::Result;

/// Marks the find as doubtful if our win, or else the suspect's loss, depends on an unsettled rule.
pub fn note_doubts(find: &mut Find, tester: &Tester) -> Result<()> {
    let level = find.level();
    let suspect =
        |rules| if tester.is_before(tester.end()) { tester.play(level, rules) } else { Ok(None) };
    let mut rules = deciding_rules(&find.ours.game, level, |rules| Ok(play(level, rules).ok()))?;
    if rules.is_empty() {
        rules = deciding_rules(&find.theirs.game, level, suspect)?;
    }
    find.doubts = rules;
    Ok(())
}

/// The fewest rules that, read the other way, make the level end differently from `game`.
///
/// Most readings change nothing that the player sees, so `play` is called only for the rest. If it
/// gives no game, the ending counts as different.
fn deciding_rules(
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
