//! Why did our bot play this command, and what does a lost game prove? Begin at `Account`, below.
//!
//! Every reason comes from one `experiment`: two plans are played under the plain rules (`trace`), and
//! the difference between them is what one room does (`effect`). The result is a typed `claim`,
//! which `view` puts into words. `view/tests` reads those words, and plays them out again.

mod claim;
mod decision;
mod effect;
mod experiment;
mod loss;
mod position;
mod trace;

pub use claim::{Beyond, Claim, HalfTurn, Need, Partner, Role, Step};
pub use decision::{Bot, Commentary, Decision, Purpose, planned, play};
pub use effect::Effect;
pub use loss::{CrashError, Diagnostic, Group, LastWinnable, Win};
pub use position::{Position, rock_at_the_end};
pub use trace::{Fate, Trace, Trail};

use crate::referee::{Game, Level};

/// A game, and all that the searches have found out about it. The views are handed one.
#[derive(Clone, Debug)]
pub struct Account {
    pub game: Game,
    /// It may have more rocks than the game lived to see.
    pub level: Level,
    /// For the level of a recording, the last turn whose rocks are known.
    pub rocks_known_to: Option<usize>,
    pub diagnostic: Option<Diagnostic>,
    /// By turn, for those that our bot played. It is empty until `explain_moves` is called.
    commentaries: Vec<Option<Commentary>>,
}

impl Account {
    /// Diagnoses the game, if it is lost.
    pub fn new(game: Game, level: &Level) -> Account {
        Account { diagnostic: Diagnostic::of(&game, level), ..Account::undiagnosed(game, level) }
    }

    pub fn undiagnosed(game: Game, level: &Level) -> Account {
        let level = level.clone();
        Account { game, level, rocks_known_to: None, diagnostic: None, commentaries: Vec::new() }
    }

    /// This may take as long as playing the game, so it is done only for a game that is shown turn by turn.
    pub fn explain_moves(&mut self) {
        self.commentaries.clear();
        for position in &Position::all(&self.game) {
            self.commentaries.push(Commentary::of(&self.game, position, &self.commentaries));
        }
    }

    pub fn commentary(&self, turn: usize) -> Option<&Commentary> {
        self.commentaries.get(turn)?.as_ref()
    }

    pub fn group(&self) -> Option<Group> {
        Some(self.diagnostic.as_ref()?.group)
    }

    pub fn win(&self) -> Option<&Win> {
        self.diagnostic.as_ref()?.win.as_ref()
    }
}
