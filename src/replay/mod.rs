//! Reads a recorded game, and works out what happened in it.
//!
//! | Part | Job |
//! |---|---|
//! | `paste` | Finds the protocol's lines in whatever was copied, and `test_run` in JSON |
//! | `recording` | Reads them as one game's `turns`, with no `gaps` |
//! | `check` | Compares each turn with our rules, and says how the game ended |
//! | `winnable` | The last turn on which a lost game could be won |
//! | `compare` | Where today's bot would answer differently |

mod check;
mod compare;
mod gaps;
mod paste;
mod recording;
mod test_run;
mod turns;
mod winnable;

pub(crate) use check::Disagreement;
pub(crate) use compare::{Difference, differences};
pub use recording::Recording;
pub(crate) use winnable::{Knowledge, LastWinnable, last_winnable};
