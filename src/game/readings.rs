//! A turn as the referee plays it: with new rocks, and under any reading of the unsettled rules.

use super::command::Command;
use super::grid::Mover;
use super::turn::{Loss, Outcome, Rules, State};

impl State {
    /// Plays the command, everyone's move, then the `new_rocks`. `None` while the game goes on.
    pub fn play(&mut self, command: Command, new_rocks: &[Mover], rules: Rules) -> Option<Outcome> {
        let moved = self.rotate_and_move(command, rules);
        if !matches!(moved, Err(Loss::IllegalRotation(..))) {
            self.rocks.extend_from_slice(new_rocks);
        }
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
