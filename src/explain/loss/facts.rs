//! What a diagnostic says beside its board and its win.

use super::group::Group;
use super::win::{LastWinnable, NODES, Win};
use crate::bot::search::Verdict;
use crate::explain::claim::{Beyond, Claim};
use crate::explain::position::Position;
use crate::game::{Command, Loss, Outcome, Rock, Room};
use crate::referee::{Ending, Game, Level};

/// What ended the game, and which rocks decided it without being on the `board`.
pub fn of_the_end(
    game: &Game,
    played: &[Position],
    group: Group,
    killer: Option<Rock>,
    in_view: &LastWinnable,
    board: Option<&Position>,
) -> Vec<Claim> {
    let last_chance = in_view.win.as_ref().map(|win| win.start.turn);
    if let (Group::WallOrEdge, Some(_), Some(turn)) = (group, killer, last_chance) {
        return vec![Claim::NoRouteAfter(turn)];
    }
    let too_late = last_chance.and_then(|turn| played.get(turn + 1));
    let spoilers =
        too_late.filter(|_| group == Group::UnseenRock).map(spoilers).unwrap_or_default();
    let is_late = |rock: &Rock| {
        board.is_some_and(|board| (board.turn + 1..game.turns.len()).contains(&rock.arrival.turn))
    };
    let late_killer = killer.filter(|rock| is_late(rock) && !spoilers.contains(rock));
    let appeared =
        |rock: Rock| Claim::Appeared { rock, on_indy: rock.arrival.turn > game.last_turn };
    let took_the_win = (!spoilers.is_empty()).then_some(Claim::TookTheWin(spoilers));
    [last_room(game), took_the_win, late_killer.map(appeared)].into_iter().flatten().collect()
}

/// The new rocks of a position that has no win, without those that make no difference to that.
fn spoilers(position: &Position) -> Vec<Rock> {
    let (new, mut harmless) = (position.new_rocks(), Vec::new());
    for &rock in &new {
        let fewer = position.without(|it| it == rock || harmless.contains(&it));
        if fewer.win_after(&[], &[], NODES / 16) == Verdict::Impossible {
            harmless.push(rock);
        }
    }
    new.into_iter().filter(|rock| !harmless.contains(rock)).collect()
}

/// What the bot had done, before the table begins, to the first room that the win turns.
pub fn earlier_rotation(game: &Game, win: &Win) -> Option<Claim> {
    let room = win.plan.iter().find_map(|command| command.room())?;
    game.turns[..win.start.turn].iter().enumerate().rev().find_map(|(turn, played)| {
        let Command::Rotate(pos, spin) = played.command()? else { return None };
        let from = played.state.grid.room(pos);
        (pos == room && from.turned(spin) != from).then_some(Claim::WasTurned {
            turn,
            pos,
            spin,
            from,
        })
    })
}

/// Why no win is shown, or why the one that is shown does not win the level.
pub fn of_the_search(game: &Game, level: &Level, group: Group, win: Option<&Win>) -> Option<Claim> {
    let until = level.arrivals.last().map_or(0, |last| last.turn);
    match (win, group) {
        (Some(win), _) => win.rocks_until.map(|until| Claim::LosesToLaterRocks { until }),
        (None, Group::NoWin) => game.episode.has_commands().then_some(Claim::NoWin { until }),
        (None, _) => matches!(game.ending, Ending::Played(_)).then_some(Claim::SearchGaveUp),
    }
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
                room => Some(Claim::DeadEnd {
                    indy: next.unwrap_or(indy),
                    room,
                    is_exit: pos == state.grid.exit(),
                }),
            }
        }
        _ => None,
    }
}
