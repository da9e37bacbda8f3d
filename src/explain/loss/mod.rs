//! What does a lost game prove? A `Diagnostic` has its `group`, a `win` to set beside it, and the
//! `facts` that those do not show. A `crash` is named by what the program wrote.

mod crash;
mod facts;
mod group;
mod win;

pub use crash::CrashError;
pub use group::Group;
pub use win::{LastWinnable, Win};

use crate::bot::search::Verdict;
use crate::explain::claim::Claim;
use crate::explain::position::{Position, rock_at_the_end};
use crate::game::{Outcome, Playout, Rock, Rules};
use crate::referee::{Cause, Ending, Game, Level, Unsettled, readings, rules_with};
use win::NODES;

/// A lost game as one value, which the terminal, the page and the JSON all render.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub group: Group,
    /// What ended the game, and what the search for a win found out.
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
        let positions = Position::all(game);
        let played = &positions[..game.played_turns().len()];
        let [in_view, seen, hindsight] = searches(game, level, played);
        let killer = rock_at_the_end(game).filter(|_| game.ending.cause() == Cause::Rock);
        let group = group(game, killer, &in_view, &hindsight);

        // Until a bot that falls silent has given up the game, it has no command to be bettered.
        let is_about_commands = matches!(game.ending, Ending::Played(_));
        let win = seen.win.map(|win| win.widened(level)).or(hindsight.win.clone());
        let win = win.filter(|win| is_about_commands || win.start.turn + 1 < played.len());
        let board = match (&win, group) {
            (Some(win), _) => Some(&win.start),
            (None, Group::NoWin) => played.first(),
            (None, _) => played.last().filter(|_| is_about_commands || group == Group::WrongRoom),
        };

        let mut facts = facts::of_the_end(game, played, group, killer, &in_view, board);
        facts.extend(win.as_ref().and_then(|win| facts::earlier_rotation(game, win)));
        facts.extend(facts::of_the_search(game, level, group, win.as_ref()));
        Some(Diagnostic {
            group,
            facts,
            board: board.cloned(),
            win,
            last_winnable: (game.last_turn < game.turns.len()).then_some([in_view, hindsight]),
            avoided_by: kinder_reading(game),
        })
    }
}

/// The last winnable turn for a player who knows the rocks in view, for one who knows all that the
/// game came to see, and for one who knows the whole level.
fn searches(game: &Game, level: &Level, played: &[Position]) -> [LastWinnable; 3] {
    // A search is not made again where it would know of no more rocks.
    let knowing = |first, last, known: &LastWinnable| match level.rocks(first, last).is_empty() {
        true => known.clone(),
        false => LastWinnable::search(game, level, played, |_| last, NODES),
    };
    let last_input = game.turns.len() - 1;
    let in_view = LastWinnable::search(game, level, played, |now| now, NODES);
    let seen = knowing(1, last_input, &in_view);
    let hindsight = knowing(last_input + 1, usize::MAX, &seen);
    [in_view, seen, hindsight]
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
