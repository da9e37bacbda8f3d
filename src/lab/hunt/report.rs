//! What a hunt tells its caller, while it runs and when it is over.

use super::find::Find;
use crate::lab::batch::Losses;

/// Follows a hunt, and may end it early. `()` does neither.
pub trait Watcher: Sync {
    /// Called after each game of the suspect, with the number that it has played so far.
    fn played(&self, _games: usize) {}

    /// Called when the shrinking of a find begins, and again each time that it gets smaller.
    fn found(&self, _find: &Find) {}

    /// Return `true` to end the hunt. Games in progress are then ignored, so their bots may be killed.
    fn wants_to_stop(&self) -> bool {
        false
    }
}

impl Watcher for () {}

/// The results of a hunt.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// The first of the `finds`, unless the suspect loses it only some of the time.
    pub find: Option<Find>,
    /// One for each fault. The one that matters most comes first, and without `finds_all` only
    /// that is shrunk.
    pub finds: Vec<Find>,
    /// How many games the suspect played, including those for checking and shrinking.
    pub games: usize,
    /// How many levels were searched.
    pub levels: usize,
    /// The suspect's losses on those levels.
    pub losses: Losses,
    /// How many losses did not happen again when their level was replayed.
    pub unrepeated: usize,
    /// The result on the recipe's `like` level, if it has one.
    pub like: Option<Like>,
}

/// The result on the recipe's `like` level, which a hunt plays before any variant of it.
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
