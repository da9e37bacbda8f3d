//! Where another player answers differently from the recorded one.

use crate::explain::Bot;
use crate::game::Command;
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

/// Shows our bot each recorded state, so the board follows the recorded commands and not its
/// own. Where a recorded status line has the same command and plan length as its move, that
/// move is attached to the turn, so that the views can explain it.
pub fn from_our_bot(game: &mut Game) -> Vec<Difference> {
    let (mut bot, episode) = (Bot::default(), game.episode);
    let played = game.played_turns().len();
    let turns = game.turns[..played].iter_mut().enumerate();
    let differences = turns.filter_map(|(number, turn)| {
        let reply = bot.reply(&Input { turn: number, state: &turn.state, episode, limit: None });
        if let Some(chosen) = reply.our_move
            && let Some(at) = turn.stderr.iter().position(|line| {
                plan_length(line, number, chosen.command()) == Some(chosen.plan.len())
            })
        {
            turn.old_status =
                Some(turn.stderr.remove(at)).filter(|line| *line != chosen.to_string());
            turn.our_move = Some(chosen);
        }
        difference(number, turn, reply.answer.as_ref().ok())
    });
    differences.collect()
}

/// Whether the recorded player was some release of our bot, by its status lines.
pub fn is_by_our_bot(game: &Game) -> bool {
    game.turns.iter().enumerate().any(|(number, turn)| {
        let is_status = |line: &String| {
            turn.command().and_then(|command| plan_length(line, number, command)).is_some()
        };
        turn.our_move.is_some() || turn.stderr.iter().any(is_status)
    })
}

/// Reads a status line by its form, `turn N: COMMAND ...; ... LENGTH`, whatever its words are.
fn plan_length(line: &str, turn: usize, command: Command) -> Option<usize> {
    let (_, prospects) = line.strip_prefix(&format!("turn {turn}: {command}"))?.split_once(';')?;
    prospects.split([' ', ';']).find_map(|word| word.parse().ok())
}

/// The first difference in a fresh game of the same level. After it the two boards differ.
pub fn departure(recorded: &Game, fresh: &Game) -> Option<Difference> {
    let mut pairs = recorded.played_turns().iter().zip(fresh.played_turns()).enumerate();
    pairs.find_map(|(turn, (recorded, fresh))| difference(turn, recorded, fresh.answer.as_ref()))
}
