//! What is drawn of one turn: the board once the command is carried out, and before anyone moves.

use super::shape::{Opening, entry, way_out};
use super::words;
use crate::game::{Command, Grid, Loss, Mover, Outcome, Pos, Spin, State};
use crate::referee::{Answer, Ending, Game, Turn};
use crate::text::printable;
use serde::Serialize;

/// These keep the page of a long game in proportion to its length.
const MOST_ROOMS_AHEAD: usize = 24;
const MOST_PLANNED: usize = 30;

pub type Place = [i16; 2];

pub fn place(pos: Pos) -> Place {
    [pos.x, pos.y]
}

/// The board after the last move. Those who met head-on are left facing each other.
pub fn end_state(game: &Game) -> Option<State> {
    let mut end = game.aftermath.clone()?;
    if let Ending::Played(Outcome::Lost(Loss::MetHeadOn(pos))) = game.ending {
        let before = &game.turns[game.last_turn].state;
        end.indy = before.indy;
        end.rocks.retain(|rock| rock.pos != before.indy.pos);
        end.rocks.extend(before.rocks.iter().copied().filter(|rock| rock.pos == pos));
    }
    Some(end)
}

#[derive(Serialize)]
pub struct Frame {
    indy: Figure,
    rocks: Vec<Rock>,
    /// The rooms that differ from the frame before.
    changes: Vec<Change>,
    #[serde(flatten)]
    said: Option<Said>,
}

/// A mover's room, where it came in, and where it will leave, if it does.
#[derive(Serialize)]
struct Figure(Place, Opening, Option<Opening>);

#[derive(Serialize)]
struct Rock {
    figure: Figure,
    /// Where it rolls if nothing more is turned.
    ahead: Vec<Figure>,
}

#[derive(Serialize)]
struct Change {
    #[serde(flatten)]
    rotation: Rotation,
    room: u8,
}

#[derive(Serialize)]
pub struct Rotation {
    at: Place,
    /// Clockwise.
    quarters: i8,
}

impl Rotation {
    pub fn of(command: Command) -> Option<Rotation> {
        let Command::Rotate(pos, spin) = command else { return None };
        Some(Rotation { at: place(pos), quarters: if spin == Spin::Right { 1 } else { -1 } })
    }
}

/// What the player answered on a turn, and why.
#[derive(Serialize)]
struct Said {
    answer: String,
    turned: Option<Rotation>,
    predicted: Option<Place>,
    stderr: Vec<String>,
    decision: Option<Reasons>,
}

#[derive(Serialize)]
struct Reasons {
    purpose: String,
    /// The rock or the entrance that the purpose names.
    about: Option<Place>,
    prospects: String,
    is_safe: bool,
    planned: Vec<Planned>,
    more_planned: usize,
}

#[derive(Serialize)]
struct Planned {
    turn: usize,
    command: String,
    #[serde(flatten)]
    rotation: Rotation,
}

/// A frame for each turn that was played, and one for the end if anyone moved after the last.
pub fn frames(game: &Game) -> Vec<Frame> {
    let turns = game.played_turns().iter().map(|turn| (turn.state_after_rotation(), Some(turn)));
    let mut drawn = game.level.grid.clone();
    let frame = |(state, turn): (State, Option<&Turn>)| {
        let figure = |mover: Mover| {
            Figure(
                place(mover.pos),
                entry(mover.side),
                way_out(state.grid.room(mover.pos), mover.side),
            )
        };
        let rock = |&rock: &Mover| {
            let lane = std::iter::successors(state.heading(rock), |&rock| state.grid.next(rock));
            let ahead = lane.take_while(|&rock| state.grid.admits(rock)).take(MOST_ROOMS_AHEAD);
            let Figure(at, from, to) = figure(rock);
            Rock {
                figure: Figure(at, from, state.heading(rock).and(to)),
                ahead: ahead.map(figure).collect(),
            }
        };
        let changes = changes(&drawn, &state.grid, turn.and_then(Turn::command));
        drawn.clone_from(&state.grid);
        Frame {
            indy: figure(state.indy),
            rocks: state.rocks.iter().map(rock).collect(),
            changes,
            said: turn.map(said),
        }
    };
    turns.chain(end_state(game).map(|end| (end, None))).map(frame).collect()
}

/// The command's rotation. Bare input has none, and there its rooms tell what was turned.
fn changes(before: &Grid, after: &Grid, command: Option<Command>) -> Vec<Change> {
    let rotations = match command {
        Some(command) => Vec::from_iter(Rotation::of(command)),
        None => Vec::from_iter(
            after.positions().filter(|&pos| before.room(pos) != after.room(pos)).map(|pos| {
                let turned = |spin| before.room(pos).turned(spin) == after.room(pos);
                let quarters = if turned(Spin::Right) {
                    1
                } else if turned(Spin::Left) {
                    -1
                } else {
                    2
                };
                Rotation { at: place(pos), quarters }
            }),
        ),
    };
    let change = |rotation: Rotation| {
        let [x, y] = rotation.at;
        Change { rotation, room: after.room(Pos { x, y }).number() }
    };
    rotations.into_iter().map(change).collect()
}

fn said(turn: &Turn) -> Said {
    let decision = turn.decision.as_ref().map(|decision| {
        let later = (decision.turn..).zip(&decision.plan).skip(1);
        let mut planned =
            later.filter_map(|(turn, &command)| Some((turn, command, Rotation::of(command)?)));
        let planned_now = |(turn, command, rotation): (_, Command, _)| Planned {
            turn,
            command: command.to_string(),
            rotation,
        };
        Reasons {
            purpose: decision.purpose.to_string(),
            about: words::subject(decision.purpose).map(place),
            prospects: decision.prospects(),
            is_safe: decision.is_safe(),
            planned: planned.by_ref().take(MOST_PLANNED).map(planned_now).collect(),
            more_planned: planned.count(),
        }
    });
    Said {
        answer: words::answer(turn),
        turned: turn.command().and_then(Rotation::of),
        predicted: match turn.answer {
            Some(Answer::Room(pos)) => Some(place(pos)),
            _ => None,
        },
        stderr: turn.stderr.iter().map(|line| printable(line)).collect(),
        decision,
    }
}
