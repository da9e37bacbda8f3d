//! Reads a recorded game, and works out what happened in a game.
//!
//! | Part | Job |
//! |---|---|
//! | `paste` | Finds the protocol's lines in whatever was copied, by their `tags`, or in a `test_run` |
//! | `notes`, `silence` | The other lines, and what they say of a timeout |
//! | `recording` | Reads them as one game's `turns`, with no `gaps`, or as `bare` input |
//! | `agreement` | Compares each turn with our rules |
//! | `advice` | The last turn on which a lost game could be won, and how |
//! | `consequence` | What comes of a plan without one of its commands |
//! | `differences` | Where another player answers differently |
//! | `review` | All of that for one recording |

mod advice;
mod agreement;
mod bare;
mod consequence;
mod differences;
mod gaps;
mod notes;
mod paste;
mod recording;
mod review;
mod silence;
mod tags;
mod test_run;
mod turns;

pub(crate) use advice::keeps_win;
pub use advice::{Advice, Chance, LastWinnable};
pub(crate) use agreement::{Disagreement, ends_by_unsettled_rule};
pub(crate) use consequence::{Culprit, Danger, Doom, Moment, with_first};
pub(crate) use differences::Difference;
pub use recording::Recording;
pub(crate) use recording::has_tags;
pub(crate) use review::Review;
