//! What is drawn of one turn: the board once the command is carried out, and before anyone moves.

use crate::bot::status::{Move, Outlook};
use crate::explain::{Account, Commentary, Position, Trace, Trail, planned};
use crate::game::{Command, Grid, Mover, Pos, Rock, Spin};
use crate::referee::{Answer, Game, Turn};
use crate::text::{Name, Phrase, phrase, printable};
use crate::view::marks::Marks;
use crate::view::prose::{answer, plays, sentence, sentences};
use crate::view::shape::{entry, leading_to};
use itertools::Itertools;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

/// These keep the page of a long game in proportion to its length.
const MOST_PLANNED: usize = 12;
const MOST_ROOMS_AHEAD: usize = 64;

pub fn place(pos: Pos) -> [i16; 2] {
    [pos.x, pos.y]
}

/// Plain words are a string. A name is an object that says what it stands for.
impl Serialize for Phrase {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|(text, name)| match *name {
            None => json!(text),
            Some(Name::Rock(rock)) => json!({ "text": text, "rock": rock.to_string(), "room": place(rock.arrival.rock.pos) }),
            Some(Name::Room(pos)) => json!({ "text": text, "room": place(pos) }),
            Some(Name::Command(command)) => json!({ "text": text, "is_code": true, "room": command.room().map(place) }),
            Some(Name::Turn(turn)) => json!({ "text": text, "turn": turn }),
        }))
    }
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
pub fn frames(account @ Account { game, .. }: &Account) -> Vec<Value> {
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
        let chosen = turn.and_then(|turn| turn.our_move.as_ref());
        if let (Some(chosen), Some(commentary), Some(ahead)) =
            (chosen, account.commentary(position.turn), ahead)
        {
            frame["decision"] = decision(position, chosen, commentary);
            last_route = figures(&ahead.indy).take(chosen.plan.len() + 1).collect();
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
    let later = game.level.rocks(position.turn + 1, usize::MAX);
    match &game.turns[position.turn].our_move {
        Some(chosen) => Trace::new(position, &chosen.plan, &[]),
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
        "deed": turn.command().map(|command| phrase!("{}.", plays(command, None))),
        "took_ms": turn.took.map(|took| took.as_micros() as f64 / 1000.0),
        "is_cut_off": turn.is_cut_off,
        "turned": turn.command().and_then(rotation),
        "predicted": if let Some(Answer::Room(pos)) = turn.answer { Some(place(pos)) } else { None },
        "stderr": turn.said().map(|line| printable(line)).collect_vec(),
    })
}

fn decision(
    position: &Position,
    chosen: &Move,
    Commentary { reason, news, .. }: &Commentary,
) -> Value {
    let later = (chosen.turn..).zip(&chosen.plan).skip(1);
    let mut later = later.filter_map(|(turn, command)| Some((turn, place(command.room()?))));
    let with_words = |(turn, at)| (turn, at, sentence(&planned(position, &chosen.plan, turn)));
    let planned = later.by_ref().take(MOST_PLANNED).map(with_words).collect_vec();
    // The way that the dangerous rock would take without the command.
    let averted = reason.need().and_then(|need| need.fate.culprit.as_ref()).map(|(_, trail)| trail);
    let (reason, news) = (sentence(reason), sentences(news));
    let words = [&reason, &news].into_iter().chain(planned.iter().map(|(.., words)| words));
    json!({
        "highlights": highlights(&Marks::of(position, words)),
        "reason": reason,
        "news": news,
        "averted": averted.into_iter().flat_map(figures).take(MOST_ROOMS_AHEAD).collect_vec(),
        "prospects": chosen.outlook.describe(chosen.plan.len()),
        "is_safe": chosen.outlook == Outlook::Safe { unbeatable: 0 },
        "planned": planned,
        "more_planned": later.count(),
    })
}
