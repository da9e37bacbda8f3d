//! What does a lost game prove? A `Diagnostic` has its `group`, a `win` to set beside it, and at most
//! two claims. A `crash` is named by what the program wrote.

mod crash;
mod group;
mod win;

pub use crash::CrashError;
pub use group::Group;
pub use win::{LastWinnable, Win};

use crate::bot::search::Verdict;
use crate::explain::claim::{Beyond, Claim};
use crate::explain::effect::Effect;
use crate::explain::position::{Position, rock_at_the_end};
use crate::explain::trace::Trace;
use crate::game::{Command, Loss, Outcome, Playout, Room, Rules};
use crate::referee::{Cause, Ending, Game, Level, Unsettled, readings, rules_with};
use crate::text::Rock;
use win::NODES;

/// A lost game as one value, which the terminal, the page and the JSON all render.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub group: Group,
    /// What ended the game, and what the first command of the win would have done.
    pub facts: Vec<Claim>,
    /// It beats at least the rocks that appeared in the game.
    pub win: Option<Win>,
    /// The turn that matters, before its command. A bot that fell silent while it could win has none.
    pub board: Option<Position>,
    /// For a player who knows only the rocks in view, and for one who knows all that will come.
    /// A game that was lost on an input which it does not show has none.
    pub last_winnable: Option<[LastWinnable; 2]>,
    /// The fewest unsettled rules that, read the other way, let the same commands survive the last turn.
    pub avoided_by: Vec<&'static Unsettled>,
}

impl Diagnostic {
    /// `None` unless the game is known to be lost. The `level` may have more rocks than the game
    /// lived to see.
    pub fn of(game: &Game, level: &Level) -> Option<Diagnostic> {
        if !game.ending.is_loss() {
            return None;
        }
        let (positions, last_input) = (Position::all(game), game.turns.len() - 1);
        let played = &positions[..game.played_turns().len()];
        let search = |foresight: &dyn Fn(usize) -> usize| {
            LastWinnable::search(game, level, played, foresight, NODES)
        };
        // A search is not made again where it would know of no more rocks.
        let knowing = |first, last, known: &LastWinnable| {
            if level.rocks(first, last).is_empty() { known.clone() } else { search(&|_| last) }
        };
        let in_view = search(&|now| now);
        let seen = knowing(1, last_input, &in_view);
        let hindsight = knowing(last_input + 1, usize::MAX, &seen);

        let killer = rock_at_the_end(game).filter(|_| game.ending.cause() == Cause::Rock);
        let group = group(game, killer, &in_view, &hindsight);
        let is_about_commands = matches!(game.ending, Ending::Played(_));
        // Until a bot that falls silent has given up the game, it has no command to be bettered.
        let is_worth_showing = |win: &Win| is_about_commands || win.start.turn + 1 < played.len();
        let win = seen.win.map(|win| win.widened(level)).or(hindsight.win.clone());
        let win = win.filter(is_worth_showing);
        let board = match (&win, group) {
            (Some(win), _) => Some(&win.start),
            (None, Group::NoWin) => played.first(),
            (None, _) => played.last().filter(|_| is_about_commands || group == Group::WrongRoom),
        };

        let first_command = win.as_ref().and_then(|win| first_command(game, win));
        let stopped = match first_command {
            Some(Claim::WouldHave { effect, .. } | Claim::LeftAlone { effect, .. }) => {
                effect.rock()
            }
            _ => None,
        };
        let is_late = |rock: &Rock| {
            board.is_some_and(|board| (board.turn + 1..=last_input).contains(&rock.arrival.turn))
        };
        let late_rock = killer.or(stopped.filter(|_| group == Group::UnseenRock)).filter(is_late);
        let ending = match (killer, &in_view.win, late_rock) {
            (Some(_), Some(last), _) if group == Group::WallOrEdge => {
                Some(Claim::NoRouteAfter(last.start.turn))
            }
            (_, _, Some(rock)) => {
                Some(Claim::Appeared { rock, on_indy: rock.arrival.turn > game.last_turn })
            }
            _ => last_room(game),
        };
        let until = level.arrivals.last().map_or(0, |last| last.turn);
        let no_win = (group == Group::NoWin && game.episode.has_commands())
            .then_some(Claim::NoWin { until });
        Some(Diagnostic {
            group,
            facts: ending.into_iter().chain(first_command.or(no_win)).collect(),
            board: board.cloned(),
            win,
            last_winnable: (game.last_turn <= last_input).then_some([in_view, hindsight]),
            avoided_by: kinder_reading(game),
        })
    }
}

fn group(
    game: &Game,
    killer: Option<Rock>,
    in_view: &LastWinnable,
    hindsight: &LastWinnable,
) -> Group {
    if let Some(error) = Group::of_error(game.ending.cause()) {
        return error;
    }
    // The bot gave up a win if that is proved of its command, or if no new rock came to take the win away.
    let is_given_up = |Win { start, .. }: &&Win| {
        in_view.is_certain && !in_view.was_sound || game.level.arrivals_after(start.turn).is_empty()
    };
    match (in_view.win.as_ref().filter(is_given_up), &hindsight.win) {
        _ if game.ending.cause() == Cause::WrongRoom => Group::WrongRoom,
        (_, None) if hindsight.is_certain => Group::NoWin,
        (Some(Win { start, .. }), _) => match killer {
            None => Group::WallOrEdge,
            // A later rock may only have come first, to a game that a wall was sure to end.
            Some(rock) if start.place_of(rock).is_none() && loses_the_route(game, start) => {
                Group::WallOrEdge
            }
            Some(_) => Group::RockInView,
        },
        (None, Some(_)) if in_view.is_certain => Group::UnseenRock,
        (None, _) => Group::Unknown,
    }
}

/// Whether it is proved that this turn's command leaves no way to the exit, even with no rocks.
fn loses_the_route(game: &Game, position: &Position) -> bool {
    let played = &game.commands_from(position.turn)[..1];
    position.without(|_| true).win_after(played, &[], NODES) == Verdict::Impossible
}

/// What the room did in which Indy's way ended, or of which episode 1 gave the wrong answer.
fn last_room(game: &Game) -> Option<Claim> {
    let state = game.turns.get(game.last_turn)?.state_after_rotation();
    let (indy, room) = (state.indy, state.grid.room(state.indy.pos));
    let next = state.grid.next(indy);
    let leads_to = |beyond| Some(Claim::LeadsTo { indy, room, to: next?.side, beyond });
    match game.ending {
        Ending::WrongRoom { .. } => leads_to(Beyond::AnotherRoom),
        Ending::Played(Outcome::Lost(Loss::LeftGrid(_))) => leads_to(Beyond::Edge),
        Ending::Played(Outcome::Lost(Loss::HitWall(pos) | Loss::Stuck(pos))) => {
            match state.grid.room(pos) {
                Room::SOLID => leads_to(Beyond::Stone),
                room => Some(Claim::DeadEnd { indy: next.unwrap_or(indy), room }),
            }
        }
        _ => None,
    }
}

/// Sets the win beside the bot's own commands, in the room where the two part.
fn first_command(game: &Game, win: &Win) -> Option<Claim> {
    let (turn, command) = (win.start.turn, win.plan[0]);
    let turns = game.played_turns()[turn..].iter();
    let played = Vec::from_iter(turns.map(|turn| turn.command().unwrap_or(Command::Wait)));
    let pos = command.room().or(played[0].room()).filter(|_| command != played[0])?;
    let [ours, theirs] =
        [&win.plan[..], &played].map(|plan| Trace::new(&win.start, plan, &win.later));
    let effect = Effect::all(pos, &ours, &theirs).find_map(|(due, effect)| {
        let (turns, commands): (Vec<_>, Vec<_>) = ours.rotations(pos, due).into_iter().unzip();
        match commands[..] {
            [] => Some(Claim::LeftAlone { pos, turn, effect }),
            [command] => Some(Claim::WouldHave { command, turns, effect }),
            [command, second] if command == second => {
                Some(Claim::WouldHave { command, turns, effect })
            }
            _ => None,
        }
    });
    effect.or_else(|| {
        let &(later, _) = theirs.rotations(pos, game.last_turn).first()?;
        let mut effects = Effect::all(pos, &ours, &Trace::new(&win.start, &[], &win.later));
        let effect =
            effects.find(|&(due, _)| ours.rotations(pos, due).len() == 1).map(|(_, effect)| effect);
        (later > turn).then_some(Claim::CameLater { command, turn, effect, later })
    })
}

fn kinder_reading(game: &Game) -> Vec<&'static Unsettled> {
    let (opening, commands) = (game.level.opening(), game.commands_from(0));
    let survives = |rules: Rules| {
        let mut again = Playout::new(&opening, &commands, &game.level.arrivals);
        again.rules = rules;
        again.by_ref().take(commands.len()).for_each(drop);
        !matches!(again.outcome, Some(Outcome::Lost(_)))
    };
    if !matches!(game.ending, Ending::Played(_)) || survives(Rules::default()) {
        return Vec::new();
    }
    readings().find(|reading| survives(rules_with(reading))).unwrap_or_default()
}

#[cfg(test)]
mod tests;
