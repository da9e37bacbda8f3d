//! Plays one level under the real time limits.

use super::game::input;
use super::{Contestant, Ending, Game, Level, Turn, judge};
use crate::game::{Episode, Loss, MAX_ROCKS, Outcome, Rules, State};
use anyhow::{Result, ensure};
use std::time::Duration;

const FIRST_TURN_LIMIT: Duration = Duration::from_millis(1000);
const TURN_LIMIT: Duration = Duration::from_millis(150);

/// Plays a level of episode 2 or 3 with our bot, which a busy machine cannot make lose on time.
pub fn play(level: &Level, rules: Rules) -> Result<Game> {
    let (game, _) = play_with(level, Episode::TwoOrThree, rules, Contestant::OurBotUntimed)?;
    Ok(game)
}

/// Returns the game, and the time that each answer took.
pub fn play_with(
    level: &Level,
    episode: Episode,
    rules: Rules,
    contestant: Contestant,
) -> Result<(Game, Vec<Duration>)> {
    ensure!(
        episode == Episode::TwoOrThree || level.arrivals.is_empty(),
        "the level has rocks, and episode 1 has none"
    );
    let mut player = contestant.start(episode)?;
    let mut times = Vec::new();
    let mut turns: Vec<Turn> = Vec::new();
    let mut ask = |state: &State| -> Result<Result<String, Ending>> {
        let turn = turns.len();
        ensure!(
            state.rocks.len() <= MAX_ROCKS,
            "the level puts more than {MAX_ROCKS} rocks in view on turn {turn}"
        );
        let limit = if turn == 0 { FIRST_TURN_LIMIT } else { TURN_LIMIT };
        let mut reply = player.ask(state, input(state, turn, episode), limit);
        if reply.took > limit && !matches!(contestant, Contestant::OurBotUntimed) {
            reply.answer = Err(Ending::TimedOut(limit));
        }
        times.push(reply.took);
        turns.push(Turn { state: state.clone(), answer: reply.answer.clone().ok() });
        Ok(reply.answer)
    };

    let mut state = level.opening();
    let mut last_turn = 0;
    let mut aftermath = None;
    let ending = loop {
        // Only a level's opening can be over before it is played.
        if let Some(outcome) = state.outcome() {
            break Ending::Played(outcome);
        }
        let answer = match ask(&state)? {
            Ok(answer) => answer,
            Err(ending) => break ending,
        };
        let new_rocks = level.rocks_new_on(last_turn + 1);
        if let Some(ending) = judge(&mut state, &answer, &new_rocks, episode, rules) {
            aftermath = ending.follows_a_move().then(|| state.clone());
            break ending;
        }
        last_turn += 1;
    };
    if let Ending::Played(Outcome::Lost(Loss::Crushed(_))) = ending {
        // CodinGame still sends this input and reads an answer, which changes nothing.
        let _ = ask(&state)?;
    } else if let Some(aftermath) = &mut aftermath {
        // No input lists these, so they are no part of the game.
        let unseen = level.rocks_new_on(last_turn + 1);
        aftermath.rocks.retain(|rock| !unseen.contains(rock));
    }

    if turns.is_empty() {
        // Indy starts in the exit.
        let answer = None;
        turns.push(Turn { state, answer });
    }

    let mut level = level.clone();
    level.arrivals.retain(|arrival| arrival.turn < turns.len());
    let game = Game { episode, level, turns, last_turn, aftermath, ending };
    Ok((game, times))
}
