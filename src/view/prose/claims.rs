//! The one wording of each claim. The past tense is only for what happened in the game.
//!
//! A rock is always written as "rock A", a room as "(1, 2)" and a command as "1 2 LEFT". The boards
//! find what to mark by those forms, so nothing can be named and left unmarked.

use crate::explain::{Claim, Effect, Fate, HalfTurn, Obstacle, Rock};
use crate::game::{Arrival, Command, Loss, Mover, Passage, Room, Side, Spin};
use crate::text::{count, listed};
use itertools::Itertools;

const PRESENT: [&str; 2] = ["sends", "stops"];
const AFTER_WOULD_HAVE: [&str; 2] = ["sent", "stopped"];

pub fn sentences(claims: &[Claim]) -> String {
    claims.iter().map(sentence).join(" ")
}

pub fn sentence(claim: &Claim) -> String {
    match claim {
        Claim::Needed { command, half, unseen, replans, effect, taken_back, fate } => {
            let half = match half {
                _ if *replans => "leaves a way to win that ",
                Some(HalfTurn::Begins) => "begins a half turn that ",
                Some(HalfTurn::Ends) => "ends a half turn that ",
                None => "",
            };
            let too = clause(*taken_back, |turn| format!(" and the rotation back on turn {turn}"));
            let (suppose, does, would) = (suppose(unseen), does(*effect, PRESENT), would(fate));
            format!("{suppose}{command} {half}{does}. Without it{too}, {would}.")
        }
        Claim::Needless { command, taken_back } => {
            let is =
                taken_back.map_or("could be a WAIT".into(), |it| format!("is undone on turn {it}"));
            format!("{command} {is}, and no new rock was found that needs it.")
        }
        Claim::Waits { next: None, .. } => "The plan has no more rotations.".into(),
        Claim::Waits { next: Some((command, turn)), if_now } => {
            let why = clause(if_now.as_ref(), |fate| format!(" If it came now, {}.", would(fate)));
            format!("The next rotation is {command}, on turn {turn}.{why}")
        }
        Claim::Planned { turn, command, effect } => {
            let aim =
                effect.map_or("matters only if new rocks come".into(), |it| does(it, PRESENT));
            format!("On turn {turn}, {command} {aim}.")
        }

        Claim::Appeared(rocks) => format!("{} appeared on this turn.", subject(rocks)),
        Claim::OldPlanLoses { unseen, fate, has_win } => {
            let result = if *has_win { "so the plan changes" } else { "and no win is found" };
            format!("{}Under the old plan {}, {result}.", suppose(unseen), would(fate))
        }
        Claim::Rescued { rock, other, at, dropped } => {
            let result =
                dropped.map_or("there is a win again".into(), |it| format!("{it} is dropped"));
            format!("Rock {rock} will run into rock {other} at {at}, so {result}.")
        }
        Claim::GivesTurnTo(command) => {
            format!("The plan changes, so that {command} is played now.")
        }
        Claim::Drops(command) => format!("{command} is dropped, as the plan wins without it."),
        Claim::ChangedUnexplained => {
            "The plan or its outlook changes, and no cause was found for that.".into()
        }

        Claim::LeadsTo { room, from, to } => {
            format!("Type {}, entered from the {}, leads {}.", room.number(), side(*from), way(*to))
        }
        Claim::DeadEnd { indy, room, obstacle } => dead_end(*indy, *room, *obstacle),
        Claim::OnlyExit(exit) => format!("It is in the bottom row, but only {exit} is the exit."),
        Claim::OnlyWaited(entries) => {
            let entry = |&(room, from): &(Room, Side)| {
                format!("type {} from the {}", room.number(), side(from))
            };
            let entries = listed(entries.iter().map(entry));
            format!("The bot only waited. On the winning route, Indy enters {entries}.")
        }
        Claim::SameWithoutRocks => "With no rocks, the same commands lose in the same way.".into(),
        Claim::WinsWithoutRocks => "With no rocks, the bot wins this level.".into(),
        Claim::WrongWay { command, second_would_do, was_last_turn } => {
            let late = if *was_last_turn { ", but no turn was left for it" } else { "" };
            let second = format!(" A second {command} would also have done{late}.");
            let second = if *second_would_do { &second } else { "" };
            format!("{command} turned the room the wrong way round.{second}")
        }
        Claim::Spoiled { command, effect, was_sound: true } => {
            format!("Without {command}, that room would have {}.", does(*effect, AFTER_WOULD_HAVE))
        }
        Claim::Spoiled { command, effect, .. } => {
            let done = does(*effect, AFTER_WOULD_HAVE);
            format!(
                "{command} spoiled a room that was already correct: left alone, it would have {done}."
            )
        }
        Claim::UndoingCost { turn, rock } => {
            format!("Undoing that took turn {turn}, and left too few turns for rock {rock}.")
        }
        Claim::NoSpareTurn { rotations, by } => {
            format!("The win needs {rotations} rotations by turn {by}, so no turn was spare.")
        }
        Claim::CouldHaveWaited { played, turn, urgent } => {
            format!("{played} could have waited until turn {turn}, with {urgent} first.")
        }
        Claim::Held { rock, pos, turn } => {
            format!("Indy needed {pos} turned, but rock {rock} was in it on turn {turn}.")
        }
        Claim::DidNotStop { command, room, rock, entry } => {
            let why = match room.spins() {
                [] => "is the same after any turn".into(),
                _ => format!("is open from the {}", side(entry.side)),
            };
            format!("{command} did not keep rock {rock} out: type {} {why}.", room.number())
        }
        Claim::WouldHave { command, twice, effect, spare, hit } => {
            let twice = if *twice { " twice" } else { "" };
            let when = clause(*spare, |turn| format!(", instead of waiting on turn {turn},"));
            let away = clause(*hit, |rock| format!(", where rock {rock} would not have hit him"));
            format!("{command}{twice}{when} would have {}{away}.", does(*effect, AFTER_WOULD_HAVE))
        }
        Claim::NoBlockAt { rock, pos } => {
            format!("No block in {pos}, the first unlocked room ahead of rock {rock}, wins.")
        }
        Claim::Surprise { rocks, on_indy: true } => {
            format!("{} appeared only as Indy made his last move.", subject(rocks))
        }
        Claim::Surprise { rocks, .. } => {
            let turn = rocks[0].arrival.turn;
            format!("{} appeared on turn {turn}, too late to react.", subject(rocks))
        }
        Claim::ForcedGuess { turn, other } => {
            format!("Each command that wins on turn {turn} loses if instead {}.", enters(other))
        }
        Claim::NoWin { until: 0 } => "No commands win the level as it stands on turn 0.".into(),
        Claim::NoWin { until } => {
            format!("No commands at all win against the rocks that appear by turn {until}.")
        }
        Claim::LostEarlier { turn, by } => {
            format!("The {} came only after turn {turn}, the last with a win in view.", by.name())
        }
        Claim::NoRouteAfter(turn) => {
            format!("After turn {turn}, even with no rocks, no route was left.")
        }
        Claim::Unsettled => "No experiment settled the cause.".into(),
    }
}

fn clause<T>(fact: Option<T>, words: impl Fn(T) -> String) -> String {
    fact.map(words).unwrap_or_default()
}

fn does(effect: Effect, [sends, stops]: [&str; 2]) -> String {
    match effect {
        Effect::SendsIndy(side) => format!("{sends} Indy {}", way(side)),
        Effect::Stops(rock) => format!("{stops} rock {rock}"),
        Effect::Sends(rock, side) => format!("{sends} rock {rock} {}", way(side)),
        Effect::Collides(rock, other, at) => {
            format!("{sends} rock {rock} into rock {other} at {at}")
        }
    }
}

/// How a plan would lose, as a clause.
fn would(fate: &Fate) -> String {
    let who = fate.rock().map_or("Indy".into(), |rock| format!("rock {rock}"));
    let what = match fate.loss {
        Loss::HitWall(pos) => format!("hit a wall of {pos}"),
        Loss::Stuck(pos) => format!("get stuck in {pos}"),
        Loss::LeftGrid(pos) => format!("fall out of the grid from {pos}"),
        Loss::Crushed(pos) | Loss::MetHeadOn(pos) => format!("kill Indy at {pos}"),
        Loss::IllegalRotation(pos, _) => format!("keep {pos} from being turned"),
    };
    format!("{who} would {what} on turn {}", fate.turn)
}

/// The sentence that brings in imagined rocks, if there are any.
fn suppose(unseen: &[Rock]) -> String {
    clause(unseen.first(), |_| format!("Suppose {}. ", listed(unseen.iter().map(enters))))
}

fn enters(imagined: &Rock) -> String {
    let Arrival { turn, rock } = imagined.arrival;
    format!("a rock {imagined} enters at {} on turn {turn}", rock.pos)
}

fn dead_end(Mover { pos, side: entry }: Mover, room: Room, obstacle: Obstacle) -> String {
    let (number, from) = (room.number(), side(entry));
    let closed = format!("and type {number} lets nobody through from the {from}");
    let is_open = |&side: &Side| matches!(room.passage(side), Passage::Onward(_));
    let open = Side::ALL.into_iter().filter(is_open).map(side).join(" or the ");
    let fact = match obstacle {
        Obstacle::Exit if open.is_empty() => "is the exit, and no side of it takes Indy".into(),
        Obstacle::Exit => format!("is the exit, and takes Indy only from the {open}"),
        Obstacle::LeadsOut => format!("is type {number}, which from the {from} leads off the grid"),
        Obstacle::Fixed if room == Room::SOLID => "is solid stone".into(),
        Obstacle::Fixed => format!("cannot be turned, {closed}"),
        Obstacle::Turned(0) => format!("was never turned, {closed}"),
        Obstacle::Turned(times) => format!("got {}, {closed}", count(times, "quarter turn")),
    };
    format!("Room {pos} {fact}.")
}

fn subject(rocks: &[Rock]) -> String {
    listed(rocks.iter().map(|rock| format!("rock {rock}"))).replacen('r', "R", 1)
}

fn side(side: Side) -> String {
    side.name().to_lowercase()
}

/// The way that a mover goes who enters its next room by this side.
fn way(side: Side) -> &'static str {
    ["down", "right", "left"][side as usize]
}

/// What a command does, for a player who gives no reasons.
pub fn deed(command: Command) -> String {
    match command {
        Command::Wait => "WAIT turns no room.".into(),
        Command::Rotate(pos, Spin::Left) => format!("{command} turns {pos} anticlockwise."),
        Command::Rotate(pos, Spin::Right) => format!("{command} turns {pos} clockwise."),
    }
}
