//! Which game is in this text? Begin at `recording`.
//!
//! | Part | Job |
//! |---|---|
//! | `paste` | Finds the protocol's lines in whatever was copied, by their `tags`, or in a `test_run` |
//! | `turns` | Reads those as one game, with no `gaps`, or as `bare` input |
//! | `notes`, `silence` | The other lines, and what they say of a bot that stopped answering |

mod bare;
mod gaps;
mod notes;
mod paste;
mod recording;
mod silence;
mod tags;
mod test_run;
mod turns;

pub use recording::{Recording, has_tags};
