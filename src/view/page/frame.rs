//! What is drawn of one turn: the board once the command is carried out, and before anyone moves.

use super::pointers::{Figure, Place, Pointers, place};
use crate::bot::{Decision, Outlook};
use crate::explain::{Change, Reason};
use crate::explain::{Trace, Trail};
use crate::game::{Command, Grid, Mover, Playout, Pos, Spin, State};
use crate::referee::{Answer, Game, Turn};
use crate::text::printable;
use crate::view::prose::{deed, reasons, words};
use serde::Serialize;

/// This keeps the page of a long game in proportion to its length.
const MOST_PLANNED: usize = 30;

#[derive(Serialize)]
pub struct Frame {
    indy: Figure,
    rocks: Vec<Rolling>,
    /// The rooms that differ from the frame before.
    changes: Vec<Turned>,
    #[serde(flatten)]
    said: Option<Said>,
}

#[derive(Serialize)]
struct Rolling {
    figure: Figure,
    /// Where it rolls, under our bot's plan or else in this game, up to where it ends.
    ahead: Vec<Figure>,
}

#[derive(Serialize)]
struct Turned {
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
    /// What a command does, for a player who gives no reasons.
    deed: Option<String>,
    took_ms: Option<f64>,
    /// Whether that is only how long we waited.
    is_cut_off: bool,
    turned: Option<Rotation>,
    predicted: Option<Place>,
    stderr: Vec<String>,
    decision: Option<Grounds>,
}

#[derive(Serialize)]
struct Grounds {
    purpose: String,
    pointers: Pointers,
    reason: String,
    news: Option<String>,
    prospects: String,
    /// Whether every new rock is covered.
    is_safe: bool,
    /// Indy's planned route, unless it is the rest of the previous turn's.
    route: Option<Vec<Figure>>,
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
    let turns = game
        .played_turns()
        .iter()
        .enumerate()
        .map(|(number, turn)| (turn.state_after_rotation(), Some(number)));
    let (mut drawn, mut route) = (game.level.grid.clone(), Vec::new());
    let frame = |(state, number): (State, Option<usize>)| {
        let turn = number.map(|number| &game.turns[number]);
        let trails = number
            .filter(|_| !state.rocks.is_empty())
            .map_or(Vec::new(), |number| trails(game, number));
        let rock = |(number, &rock): (usize, &Mover)| Rolling {
            figure: Figure::of_rock(rock, &state),
            ahead: trails.get(number).map_or(Vec::new(), |trail| Figure::along(trail, 1)),
        };
        let changes = changes(&drawn, &state.grid, turn.and_then(Turn::command));
        drawn.clone_from(&state.grid);
        Frame {
            indy: Figure::new(state.indy, &state.grid),
            rocks: state.rocks.iter().enumerate().map(rock).collect(),
            changes,
            said: number.map(|number| said(game, number, &mut route)),
        }
    };
    turns.chain(game.end_state().map(|end| (end, None))).map(frame).collect()
}

fn trails(game: &Game, number: usize) -> Vec<Trail> {
    let Turn { state, decision, .. } = &game.turns[number];
    match decision {
        Some(decision) => Trace::new(state, &decision.plan, &[]).rocks,
        None => {
            Trace::new(state, &game.commands_from(number), &game.level.arrivals_after(number)).rocks
        }
    }
}

/// The command's rotation. Bare input has none, and there its rooms tell what was turned.
fn changes(before: &Grid, after: &Grid, command: Option<Command>) -> Vec<Turned> {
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
        Turned { rotation, room: after.room(Pos { x, y }).number() }
    };
    rotations.into_iter().map(change).collect()
}

/// Where Indy goes if the plan is played and no new rock comes.
fn planned_route(state: &State, decision: &Decision) -> Vec<Figure> {
    let mut game = Playout::new(state, &decision.plan, &[]);
    let mut route = vec![Figure::new(state.indy, &state.grid)];
    while game.turns < decision.plan.len()
        && let Some(indy) = game.next()
    {
        route.push(Figure::new(indy, &game.state.grid));
    }
    route
}

/// `last_route` is the previous turn's planned route, and becomes this turn's.
fn said(game: &Game, number: usize, last_route: &mut Vec<Figure>) -> Said {
    let (turn, old_route) = (&game.turns[number], std::mem::take(last_route));
    let decision = turn.decision.as_ref().map(|decision| {
        *last_route = planned_route(&turn.state, decision);
        let later = (decision.turn..).zip(&decision.plan).skip(1);
        let mut planned =
            later.filter_map(|(turn, &command)| Some((turn, command, Rotation::of(command)?)));
        let planned_now = |(turn, command, rotation): (_, Command, _)| Planned {
            turn,
            command: command.to_string(),
            rotation,
        };
        let reason = Reason::of(&turn.state, decision);
        Grounds {
            purpose: reasons::purpose(decision, &reason),
            pointers: Pointers::of_reason(&reason),
            reason: reasons::why(&reason),
            news: Change::of(game, number).map(|change| reasons::news(&change, decision)),
            prospects: reasons::prospects(decision, &turn.state),
            is_safe: decision.outlook == Outlook::Safe { unbeatable: 0 },
            route: (old_route.get(1..) != Some(last_route)).then(|| last_route.clone()),
            planned: planned.by_ref().take(MOST_PLANNED).map(planned_now).collect(),
            more_planned: planned.count(),
        }
    });
    Said {
        answer: words::answer(turn),
        deed: turn.command().map(|command| format!("{command} {}.", deed(command))),
        took_ms: turn.took.map(|took| took.as_micros() as f64 / 1000.0),
        is_cut_off: turn.is_cut_off,
        turned: turn.command().and_then(Rotation::of),
        predicted: match turn.answer {
            Some(Answer::Room(pos)) => Some(place(pos)),
            _ => None,
        },
        stderr: turn.said().map(|line| printable(line)).collect(),
        decision,
    }
}
