//! A bot, as something that plays whole levels.

use crate::lab::generate::Recipe;
use crate::referee::{Game, Level};
use anyhow::Result;

/// Plays a whole game of the given level with a new player. Several run at once.
pub type Contestant<'a> = &'a (dyn Fn(&Level) -> Result<Game> + Sync);

/// Tries the bot on two small levels. If it gives no answer in either, returns the second game.
pub fn silent_game(play: Contestant) -> Result<Option<Game>> {
    let mut silent = None;
    for number in 0..2 {
        let game = play(&Recipe::default().simplest_first(number)?)?;
        if game.turns[0].answer.is_some() {
            return Ok(None);
        }
        silent = Some(game);
    }
    Ok(silent)
}
