//! What a hunt tells its caller, while it runs and when it is over.

use super::find::Find;
use crate::lab::batch::Losses;

/// Follows a hunt, and may end it early. `()` does neither.
pub trait Watcher: Sync {
    /// The suspect has played so many games.
    fn played(&self, _games: usize) {}

    /// This find is being shrunk, and is its fault's smallest so far.
    fn found(&self, _find: &Find) {}

    /// Once this holds, the games under way are not counted, so they may be cut short.
    fn wants_to_stop(&self) -> bool {
        false
    }
}

impl Watcher for () {}

/// What a hunt came to.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// The first of the `finds`, unless the suspect loses that at random.
    pub find: Option<Find>,
    /// One for each fault. The one that matters most comes first, and without `finds_all` only
    /// that is shrunk.
    pub finds: Vec<Find>,
    /// All that the suspect played.
    pub games: usize,
    /// The levels that were searched, one game each.
    pub levels: usize,
    /// The suspect's losses on those.
    pub losses: Losses,
    /// Losses that did not happen again.
    pub unrepeated: usize,
    /// What came of the recipe's `like` level itself.
    pub like: Option<Like>,
}

/// What came of the level that a hunt was to be like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Like {
    /// The suspect loses it, so the first find is that level, shrunk.
    Lost,
    /// The suspect won it, so variants were tried.
    Won,
    /// The suspect lost it, but not every time, so variants were tried.
    LostAtTimes,
    /// Our bot loses it too, so variants were tried.
    LostByBoth,
}
