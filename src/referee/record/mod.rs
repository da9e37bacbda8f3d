//! What happened in a game? Begin at `game`. `transcript` writes one as text.

mod answer;
mod ending;
mod excerpt;
mod game;
mod transcript;

pub use answer::Answer;
pub use ending::{Cause, Ending, Failure};
pub use excerpt::Excerpt;
pub use game::{Game, Turn};
pub use transcript::{ANSWER, FAILURE, INPUT, MALFORMED, NEW_ROCK, STDERR, summary_opening};
