//! How does a game go? The local referee plays a `level` with any [`Player`], and gives its
//! `record`. Begin at `play`.
//!
//! ```
//! use crusade::bot::{Bot, Purpose};
//! use crusade::game::{Command, Loss, Outcome, Pos, Side, State};
//! use crusade::referee::{Ending, Level, Referee};
//!
//! //  ║        Indy falls down the left column,
//! //  ║        and a rock rolls in from the right.
//! //  ║
//! //  ╠═──══ O
//! //  ║
//! let rooms = [[-3, 0, 0], [-3, 0, 0], [-3, 0, 0], [-7, 2, -2], [-3, 0, 0]];
//! let level = Level::builder(&rooms)?.start(0, 0, Side::Top).rock(2, 3, Side::Right, 1).exit(0).build()?;
//!
//! // One decision of our bot, and a whole game.
//! let decision = Bot::default().decide(&level.opening());
//! assert_eq!(decision.purpose, Purpose::ClosesLane(Pos { x: 2, y: 3 }));
//! assert!(Referee::default().play(&level, &mut Bot::default())?.is_won());
//!
//! // A player of your own is a closure, or any type that implements `Player`.
//! let game = Referee::default().play(&level, &mut |_: &State| Command::Wait)?;
//! assert_eq!(game.turns()[2].state.rocks[0].pos, Pos { x: 1, y: 3 });
//! let crushed = Outcome::Lost(Loss::Crushed(Pos { x: 0, y: 3 }));
//! assert_eq!((game.last_turn(), game.ending()), (2, &Ending::Played(crushed)));
//! # Ok::<(), anyhow::Error>(())
//! ```

mod judge;
mod level;
mod play;
mod player;
mod readings;
mod record;

pub(crate) use judge::{judge, shown_outcome};
pub use level::{Level, LevelBuilder, LevelError};
pub use play::{Limits, Referee};
pub use player::{Input, Player, Reply};
pub(crate) use player::{Program, stop_all_programs};
pub(crate) use readings::{UNSETTLED, Unsettled, readings, rules_with};
pub(crate) use record::{
    ANSWER, Excerpt, FAILURE, INPUT, MALFORMED, NEW_ROCK, STDERR, summary_opening,
};
pub use record::{Answer, Cause, Crash, Ending, Failure, Game, Turn};
