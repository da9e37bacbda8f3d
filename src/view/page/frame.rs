//! What is drawn of one turn: the board once the command is carried out, and before anyone moves.

use crate::bot::status::Outlook;
use crate::explain::{Claim, Commentary, Fate, Position, Rock, Trace, Trail};
use crate::game::{Command, Grid, Mover, Pos, Spin};
use crate::referee::{Answer, Game, Turn};
use crate::text::printable;
use crate::view::marks::Marks;
use crate::view::prose::{answer, deed, sentence, sentences};
use crate::view::shape::{entry, leading_to};
use itertools::Itertools;
use serde_json::{Value, json};

/// These keep the page of a long game in proportion to its length.
const MOST_PLANNED: usize = 12;
const MOST_ROOMS_AHEAD: usize = 64;

pub fn place(pos: Pos) -> [i16; 2] {
    [pos.x, pos.y]
}

/// A mover's room, the opening by which it came in, and the one by which it leaves, if it does.
fn figure(mover: Mover, next: Option<Mover>) -> Value {
    json!([place(mover.pos), entry(mover.side), next.map(|next| leading_to(next.side))])
}

fn figures(trail: &Trail) -> impl Iterator<Item = Value> + '_ {
    let next = trail.way.iter().skip(1).copied().map(Some).chain([trail.barred]);
    trail.way.iter().zip(next).map(|(&mover, next)| figure(mover, next))
}

/// Quarter turns count clockwise.
pub fn rotation(command: Command) -> Option<Value> {
    let Command::Rotate(pos, spin) = command else { return None };
    Some(json!({ "at": place(pos), "quarters": if spin == Spin::Right { 1 } else { -1 } }))
}

/// The rooms to outline, and the named rocks that are not in view.
pub fn highlights(marks: &Marks) -> Value {
    let rooms = marks.rooms.iter().copied().chain(marks.rocks.iter().map(|(_, at)| at.pos));
    let absent = |&(rock, at): &(Rock, Mover)| (rock.to_string(), figure(at, None));
    json!({
        "turn": marks.position.turn,
        "rooms": rooms.unique().map(place).collect_vec(),
        "absent": marks.absent_rocks().map(absent).collect_vec(),
    })
}

/// A frame for each turn that was played, and one for the end if anyone moved after the last.
pub fn frames(game: &Game) -> Vec<Value> {
    let positions = Position::all(game);
    let end = Position::at_the_end(game, &positions);
    let turns = positions.iter().zip(game.played_turns().iter().map(Some));
    let (mut drawn, mut last_route) = (game.level.grid.clone(), Vec::new());
    let frame = |(position, turn): (&Position, Option<&Turn>)| {
        let state = turn.map_or(position.state.clone(), Turn::state_after_rotation);
        let (ahead, new_rocks) = (turn.map(|_| ahead(game, position)), position.new_rocks());
        let rock = |(rock, mover): (Rock, Mover)| {
            let way = ahead.iter().flat_map(|it| it.trail(rock)).flat_map(figures);
            json!({
                "letter": rock.to_string(),
                "is_new": new_rocks.contains(&rock),
                "figure": figure(mover, state.heading(mover)),
                "ahead": way.skip(1).take(MOST_ROOMS_AHEAD).collect_vec(),
            })
        };
        let mut frame = turn.map_or(json!({}), said);
        frame["indy"] = figure(state.indy, state.grid.next(state.indy));
        frame["rocks"] = position.rocks().map(rock).collect();
        frame["changes"] = changes(&drawn, &state.grid, turn.and_then(Turn::command));
        drawn = state.grid;
        let old_route = std::mem::take(&mut last_route);
        if let Some((commentary, ahead)) = turn.and(Commentary::of(game, position)).zip(ahead) {
            frame["decision"] = decision(game, position, &commentary);
            last_route = figures(&ahead.indy).take(commentary.decision.plan.len() + 1).collect();
            // The route is left out where it is the rest of the previous turn's.
            frame["decision"]["route"] =
                json!((old_route.get(1..) != Some(&last_route)).then_some(&last_route));
        }
        frame
    };
    turns.chain(end.iter().map(|end| (end, None))).map(frame).collect()
}

/// Where everyone goes from here: under our bot's plan, or else in this game.
fn ahead(game: &Game, position: &Position) -> Trace {
    let later = Rock::appearing(&game.level, position.turn + 1, usize::MAX);
    match &game.turns[position.turn].decision {
        Some(decision) => Trace::new(position, &decision.plan, &[]),
        None => Trace::new(position, &game.commands_from(position.turn), &later),
    }
}

/// The rooms that differ from the frame before. Bare input has no commands, and there the room
/// types tell how each was turned.
fn changes(before: &Grid, after: &Grid, command: Option<Command>) -> Value {
    let is_turned = |&pos: &Pos| {
        before.room(pos) != after.room(pos) || command.and_then(Command::room) == Some(pos)
    };
    let change = |pos| {
        let gives = |&spin: &Spin| before.room(pos).turned(spin) == after.room(pos);
        let inferred =
            [Spin::Right, Spin::Left].into_iter().find(gives).map(|it| Command::Rotate(pos, it));
        let half_turn = json!({ "at": place(pos), "quarters": 2 });
        let mut change = command.or(inferred).and_then(rotation).unwrap_or(half_turn);
        change["room"] = after.room(pos).number().into();
        change
    };
    after.positions().filter(is_turned).map(change).collect()
}

/// What the player answered on a turn.
fn said(turn: &Turn) -> Value {
    json!({
        "answer": answer(turn),
        "deed": turn.command().map(deed),
        "took_ms": turn.took.map(|took| took.as_micros() as f64 / 1000.0),
        "is_cut_off": turn.is_cut_off,
        "turned": turn.command().and_then(rotation),
        "predicted": if let Some(Answer::Room(pos)) = turn.answer { Some(place(pos)) } else { None },
        "stderr": turn.said().map(|line| printable(line)).collect_vec(),
    })
}

fn decision(game: &Game, position: &Position, commentary: &Commentary) -> Value {
    let Commentary { decision, claims, .. } = commentary;
    let later = (decision.turn..).zip(&decision.plan).skip(1);
    let mut later = later.filter_map(|(turn, command)| Some((turn, place(command.room()?))));
    let planned = |(turn, at)| json!({ "turn": turn, "at": at, "purpose": sentence(&commentary.planned(turn)) });
    // The way that the dangerous rock would take without the command.
    let averted = match commentary.reason() {
        Claim::Needed { fate: Fate { culprit: Some((_, trail)), .. }, .. } => Some(trail),
        _ => None,
    };
    json!({
        "reason": sentence(commentary.reason()),
        "news": sentences(commentary.news()),
        "highlights": highlights(&Marks::of(&sentences(claims), claims, position, &game.level)),
        "averted": averted.into_iter().flat_map(figures).take(MOST_ROOMS_AHEAD).collect_vec(),
        "prospects": decision.prospects(),
        "is_safe": decision.outlook == Outlook::Safe { unbeatable: 0 },
        "planned": later.by_ref().take(MOST_PLANNED).map(planned).collect_vec(),
        "more_planned": later.count(),
    })
}
