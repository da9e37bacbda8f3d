//! The local referee: levels, and playing them with any [`Player`].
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

mod answer;
mod builder;
mod ending;
mod episode;
mod excerpt;
mod game;
mod judge;
mod level;
mod level_file;
mod play;
mod player;
mod program;
mod stderr;
pub(crate) mod transcript;

pub use answer::Answer;
pub use builder::{LevelBuilder, LevelError};
pub use ending::{Cause, Ending, Failure};
pub(crate) use excerpt::Excerpt;
pub use game::{Game, Turn};
pub(crate) use judge::{judge, shown_outcome};
pub use level::Level;
pub use play::{Limits, Referee, play};
pub use player::{Input, Player, Reply};
pub use program::Program;
