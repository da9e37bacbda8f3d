//! Where another player answers differently from the recorded one.

use crate::bot::Bot;
use crate::referee::{Answer, Game, Input, Player, Turn};

pub struct Difference {
    pub turn: usize,
    pub recorded: Answer,
    /// `None` if the other player gave none.
    pub other: Option<Answer>,
}

fn difference(turn: usize, recorded: &Turn, other: Option<&Answer>) -> Option<Difference> {
    let answer = recorded.answer.as_ref()?;
    let is_same = other.is_some_and(|other| other.is_like(answer, &recorded.state));
    (!is_same).then(|| Difference { turn, recorded: answer.clone(), other: other.cloned() })
}

/// Shows today's bot each recorded state, so the board follows the recorded commands and not its
/// own. A turn that has that bot's very status line gets the whole decision in its place.
pub fn from_our_bot(game: &mut Game) -> Vec<Difference> {
    let (mut bot, episode) = (Bot::default(), game.episode);
    let played = game.played_turns().len();
    let turns = game.turns[..played].iter_mut().enumerate();
    let differences = turns.filter_map(|(number, turn)| {
        let reply = bot.reply(&Input { turn: number, state: &turn.state, episode, limit: None });
        let status = reply.decision.as_ref().map(ToString::to_string);
        if let Some(at) = turn.stderr.iter().position(|line| Some(line) == status.as_ref()) {
            turn.stderr.remove(at);
            turn.decision = reply.decision;
        }
        difference(number, turn, reply.answer.as_ref().ok())
    });
    differences.collect()
}

/// The first difference in a fresh game of the same level. After it the two boards differ.
pub fn departure(recorded: &Game, fresh: &Game) -> Option<Difference> {
    let mut pairs = recorded.played_turns().iter().zip(fresh.played_turns()).enumerate();
    pairs.find_map(|(turn, (recorded, fresh))| difference(turn, recorded, fresh.answer.as_ref()))
}
