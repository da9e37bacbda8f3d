//! Losses to a rock that had not appeared yet when it could still be beaten.

use super::advice::Chance;
use super::inquiry::{Diagnostic, EXPERIMENT_NODES, Inquiry, unsettled};
use super::technique::Technique::{
    ChooseTheSaferRoute, CloseAnEntrance, ForcedGuess, KeepTurnsSpare, UnbeatableRock,
};
use super::win::{Scope, Win};
use crate::bot::search::Verdict;
use crate::explain::claim::Claim;
use crate::explain::decision::{play, threats};
use crate::explain::effect::Effect;
use crate::explain::position::Rock;
use crate::game::{Command, Rules};

/// How many of the bot's `WAIT`s are tried as the turn for a better command, the latest first.
const MOST_WAITS: usize = 8;
/// How many other unseen rocks are tried in showing that a guess was forced.
const MOST_RIVALS: usize = 60;

impl Inquiry<'_> {
    /// The bot's command on the turn `sound` kept a win, and the next turn's new rocks took it away.
    pub fn unseen(&self, sound: usize) -> Diagnostic {
        let new_rocks = self.positions.get(sound + 1).map_or(Vec::new(), |it| it.new_rocks());
        let found = self.last_winnable(sound, |_| Scope::Until(sound + 1));
        if new_rocks.is_empty() || !found.is_certain {
            return unsettled(found.chance.as_ref().filter(|it| !it.was_played).map(|it| &it.win));
        }
        let mut diagnostic = match found.chance {
            None => UnbeatableRock.because([Claim::NoWin { until: sound + 1 }], None),
            Some(Chance { win, .. }) => self
                .with_a_spare_turn(&win)
                .or_else(|| self.forced_guess(&win))
                .or_else(|| self.by_first_command(&win))
                .unwrap_or_else(|| unsettled(Some(&win))),
        };
        let on_indy = self.killer.is_some_and(|rock| rock.arrival.turn > self.game.last_turn);
        diagnostic.cause.insert(0, Claim::Surprise { rocks: new_rocks, on_indy });
        diagnostic
    }

    /// Whether the first command of the win could have gone on a turn when the bot waited.
    fn with_a_spare_turn(&self, last: &Win) -> Option<Diagnostic> {
        let waits = (0..=last.start.turn).rev().filter(|&turn| self.played(turn) == Command::Wait);
        waits.take(MOST_WAITS).find_map(|turn| {
            if turn == last.start.turn {
                return self.by_first_command(last);
            }
            let as_played = (turn + 1..=last.start.turn).map(|turn| self.played(turn));
            let commands = Vec::from_iter([last.plan[0]].into_iter().chain(as_played));
            self.by_first_command(&self.win(turn, last.scope, &commands)?)
        })
    }

    /// Names the technique by what the win's first command does.
    fn by_first_command(&self, win: &Win) -> Option<Diagnostic> {
        let now = win.start.turn;
        let pos = win.plan[0].room().or(self.played(now).room())?;
        let spare = (self.played(now) == Command::Wait).then_some(now);
        let is_unseen = |rock: Rock| rock.arrival.turn > now;
        // The bot may have turned the room for Indy too, but in a way that lets a new rock through.
        let keeps_out = || {
            let roles = win.roles(pos, &self.game.commands_from(now), spare, None);
            let is_turned = self.rotations_of(pos).any(|turn| turn >= now);
            roles.filter(|_| is_turned).find(|(_, effect)| effect.rock().is_some_and(is_unseen))
        };
        let (claim, effect) =
            self.spoiled(win).or_else(keeps_out).or_else(|| win.role(pos, spare, None))?;
        let is_on_own_route = self.keeps_the_route(win) && !self.parts_ways_at(win, pos);
        let technique = match effect {
            Effect::Collides(_, other, _) if is_unseen(other) => CloseAnEntrance,
            _ if effect.rock().is_some_and(is_unseen) => CloseAnEntrance,
            Effect::SendsIndy(_) if !is_on_own_route => ChooseTheSaferRoute,
            _ => KeepTurnsSpare,
        };
        Some(technique.because([claim], win))
    }

    /// Whether some other unseen rock, which the bot's command beats, beats every command that
    /// would have won. If our bot wins the level, an earlier turn may have avoided that choice.
    fn forced_guess(&self, win: &Win) -> Option<Diagnostic> {
        let Win { start, scope, .. } = win;
        let (played, (_, came)) = (self.played(start.turn), scope.narrow(start, &self.game.level));
        let after = |command, later: &[Rock]| start.win_after(&[command], later, EXPERIMENT_NODES);
        let [theirs, ours] = [played, win.plan[0]].map(|command| after(command, &[]).plan());
        let rivals = threats(start, [&theirs?, &ours?])?.concat().into_iter().take(MOST_RIVALS);
        let rivals = rivals.map(|arrival| start.imagine([arrival]));
        let loses = |command, rocks: &[Rock]| after(command, rocks) == Verdict::Impossible;
        let rivals =
            rivals.filter(|it| loses(win.plan[0], it) && after(played, it).plan().is_some());
        let rivals = Vec::from_iter(rivals);
        let ours_wins = || play(&self.game.level, Rules::default()).is_ok_and(|it| it.is_won());
        if rivals.is_empty() || start.turn > 0 && ours_wins() {
            return None;
        }

        let grid = &start.state.grid;
        let rotations =
            |pos| grid.room(pos).spins().iter().map(move |&spin| Command::Rotate(pos, spin));
        let commands = grid.positions().flat_map(rotations).chain([Command::Wait]);
        let winning = Vec::from_iter(commands.filter(|&command| !loses(command, &came)));
        let other = rivals.iter().find(|rival| winning.iter().all(|&it| loses(it, rival)))?[0];
        Some(ForcedGuess.because([Claim::ForcedGuess { turn: start.turn, other }], win))
    }
}
