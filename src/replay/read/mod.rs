//! Which game is in this text? Begin at `recording`, which takes these steps:
//!
//! 1. The JSON of a `test_run` is turned into the text that the IDE's `console` would show.
//! 2. The `protocol` lines are picked out, by their `tags` if they have any.
//! 3. They are grouped into `turns`. Input lines lost to the IDE's `cuts` are worked out, and a text
//!    with `gaps` between its turns is refused.
//! 4. What follows the last turn may give a reason for the bot's `silence`.

mod console;
mod cuts;
mod gaps;
mod protocol;
mod recording;
mod silence;
mod tags;
mod test_run;
mod turns;

pub use recording::{Recording, has_tags};
