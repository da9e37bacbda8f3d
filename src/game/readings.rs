//! A turn as the referee plays it: with new rocks, and under any reading of the unsettled rules.
//! It is made of the same steps as `State::advance`, which is all that the bot needs.

use super::command::Command;
use super::grid::Mover;
use super::room::Passage;
use super::turn::{Loss, Outcome, State};

/// The rules that no recording settles. The default, all `false`, is our reading.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Rules {
    /// A rock that enters by a stuck side is gone at once, not listed there for a turn.
    pub stuck_rocks_vanish: bool,
    /// Rocks that trade rooms head-on pass each other unharmed.
    pub trading_rocks_pass: bool,
    /// Rocks that meet in a room are gone at once, not listed there for a turn.
    pub crashed_rocks_vanish: bool,
    /// Indy survives trading rooms with a rock, and entering the exit together with one.
    pub indy_slips_past: bool,
}

impl State {
    /// Plays the command, everyone's move, then the `new_rocks`. `None` while the game goes on.
    pub fn play(&mut self, command: Command, new_rocks: &[Mover], rules: Rules) -> Option<Outcome> {
        if let Err(loss) = self.obey(command) {
            return Some(Outcome::Lost(loss));
        }
        self.move_rocks();
        if rules.stuck_rocks_vanish {
            self.rocks.retain(|rock| self.grid.passage(*rock) != Passage::Stuck);
        }
        let moved = self.move_indy();
        if !rules.trading_rocks_pass {
            self.destroy_traded_rocks();
        }
        self.rocks.extend_from_slice(new_rocks);

        let outcome = match moved {
            Err(loss @ Loss::MetHeadOn(_)) if !rules.indy_slips_past => Some(Outcome::Lost(loss)),
            Ok(()) | Err(Loss::MetHeadOn(_)) => match self.indy.pos == self.grid.exit() {
                true if rules.indy_slips_past => Some(Outcome::Won),
                _ => self.outcome(),
            },
            Err(loss) => return Some(Outcome::Lost(loss)),
        };
        if rules.crashed_rocks_vanish {
            let is_alone = |rock: &Mover| self.rocks_in(rock.pos) == 1;
            self.rocks = self.rocks.iter().copied().filter(is_alone).collect();
        }
        outcome
    }
}
