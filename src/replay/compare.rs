//! Where today's bot would answer differently.

use crate::bot::{Bot, next_room};
use crate::game::{Command, Episode, Pos};
use crate::referee::Game;

pub struct Difference {
    pub turn: usize,
    pub recorded: String,
    pub today: String,
    /// Whether the clock had cut one of today's searches short, so that another run may differ.
    pub out_of_time: bool,
}

/// Shows the bot each recorded state, so the board follows the recorded commands and not its own.
pub fn differences(game: &Game) -> Vec<Difference> {
    let mut bot = Bot::default();
    let mut out_of_time = false;
    let turns = game.played_turns().iter().enumerate();
    let differences = turns.filter_map(|(turn, played)| {
        let (state, recorded) = (&played.state, played.answer.clone()?);
        let (today, is_same) = match game.episode {
            Episode::One => {
                let room = next_room(&state.grid, state.indy).answer();
                let is_same = Pos::parse(&recorded) == Pos::parse(&room);
                (room, is_same)
            }
            Episode::TwoOrThree => {
                let decision = bot.decide(state);
                out_of_time |= decision.out_of_time;
                let is_same = Command::parse(&recorded) == Some(decision.command);
                (decision.command.to_string(), is_same)
            }
        };
        (!is_same).then_some(Difference { turn, recorded, today, out_of_time })
    });
    differences.collect()
}
