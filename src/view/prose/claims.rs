//! The one wording of each claim. The past tense is only for what happened in the game.

use crate::explain::{Beyond, Claim, Effect, Fate, HalfTurn, Need, Role};
use crate::game::{Command, Loss, Refusal, Side, Spin};
use crate::text::{Phrase, Rock, phrase};

const PRESENT: [&str; 3] = ["sends", "stops", "keeps"];
const AFTER_WOULD_HAVE: [&str; 3] = ["sent", "stopped", "kept"];

pub fn sentences(claims: &[Claim]) -> Phrase {
    Phrase::joined(claims.iter().map(sentence), " ")
}

pub fn sentence(claim: &Claim) -> Phrase {
    let sentence = match *claim {
        Claim::Rotates { command, role, need: None } => phrase!("{}.", plays(command, role)),
        Claim::Rotates { command, role, need: Some(ref need) } => needed(command, role, need),
        Claim::Waits { next: None, .. } => "The plan has no more rotations.".into(),
        Claim::Waits { next: Some((command, turn)), ref if_now } => {
            let why = if_now.as_ref().map(|fate| phrase!(" If it came now, {}.", would(fate)));
            phrase!(
                "The next rotation is {}, on turn {}.{}",
                command,
                turn,
                why.unwrap_or_default()
            )
        }
        Claim::Planned { turn, command, role } => {
            phrase!("On turn {}, {}.", turn, plays(command, role))
        }
        Claim::NewRocks(ref rocks) => {
            phrase!("{} appeared on this turn.", Phrase::listed(rocks.clone()))
        }
        Claim::OldPlanLoses { ref fate, has_win } => {
            let result =
                if has_win { "so the plan changes" } else { "and no other win is found for now" };
            phrase!("Under the old plan {}, {}.", would(fate), result)
        }
        Claim::Rescued { rock, other, at, dropped } => {
            let result =
                dropped.map_or("there is a win again".into(), |it| phrase!("{} is dropped", it));
            phrase!("In the new plan {} runs into {} at {}, so {}.", rock, other, at, result)
        }

        Claim::LeadsTo { indy, room, to, beyond } => {
            let beyond = match beyond {
                Beyond::AnotherRoom => "",
                Beyond::Stone => ", into solid stone",
                Beyond::Edge => ", off the grid",
            };
            let (kind, from) = (usize::from(room.number()), side(indy.side));
            let template = "Indy entered {} from the {}, and type {} leads {} from there{}.";
            phrase!(template, indy.pos, from, kind, way(to), beyond)
        }
        Claim::DeadEnd { indy, room } => {
            let template =
                "Indy came to {} from the {} when it was type {}, which has no way on from there.";
            phrase!(template, indy.pos, side(indy.side), usize::from(room.number()))
        }
        Claim::Appeared { rock, on_indy: true } => {
            phrase!("{} appeared only as Indy made his last move.", rock)
        }
        Claim::Appeared { rock, .. } => {
            phrase!("{} appeared on {}.", rock, Phrase::turn(rock.arrival.turn))
        }
        Claim::NoRouteAfter(turn) => {
            phrase!(
                "After {}, Indy had no way to the exit, even without rocks.",
                Phrase::turn(turn)
            )
        }
        Claim::NoWin { until: 0 } => "No commands win the level as it stands on turn 0.".into(),
        Claim::NoWin { until } => {
            phrase!("No commands win against the rocks that appear by turn {}.", until)
        }
        Claim::WouldHave { command, ref turns, effect } => {
            let when = Phrase::listed(turns.iter().map(|turn| format!("on turn {turn}")));
            phrase!("{} {} would have {}.", command, when, does(effect, AFTER_WOULD_HAVE))
        }
        Claim::LeftAlone { pos, turn, effect } => {
            let done = does(effect, AFTER_WOULD_HAVE);
            phrase!("Left as it stood on turn {}, room {} would have {}.", turn, pos, done)
        }
        Claim::CameLater { command, turn, effect, later } => {
            let which = effect
                .map(|effect| phrase!(", which {}", does(effect, PRESENT)))
                .unwrap_or_default();
            let template =
                "The win plays {} on turn {}{}, and the bot turned that room only on {}.";
            phrase!(template, command, turn, which, Phrase::turn(later))
        }
    };
    sentence.capitalised()
}

fn needed(
    command: Command,
    role: Option<Role>,
    Need { fate, unseen, replans, taken_back }: &Need,
) -> Phrase {
    let enters = |&rock: &Rock| {
        phrase!("a {} enters at {} on turn {}", rock, rock.arrival.rock.pos, rock.arrival.turn)
    };
    let suppose =
        unseen.first().map(|_| phrase!("Suppose {}. ", Phrase::listed(unseen.iter().map(enters))));
    let helps = match role {
        _ if !replans => plays(command, role),
        Some(Role { effect, .. }) => {
            phrase!("{} leaves a way to win that {}", command, does(effect, PRESENT))
        }
        None => phrase!("{} leaves a way to win", command),
    };
    let too = taken_back.map(|turn| phrase!(" and the rotation back on turn {}", turn));
    phrase!(
        "{}{}. Without it{}, {}.",
        suppose.unwrap_or_default(),
        helps,
        too.unwrap_or_default(),
        would(fate)
    )
}

/// What a command does, as a clause. Without a role it says only how the room turns.
pub fn plays(command: Command, role: Option<Role>) -> Phrase {
    let Some(Role { effect, half, is_beyond_the_loss }) = role else {
        return match command {
            Command::Wait => phrase!("{} turns no room", command),
            Command::Rotate(pos, Spin::Left) => phrase!("{} turns {} anticlockwise", command, pos),
            Command::Rotate(pos, Spin::Right) => phrase!("{} turns {} clockwise", command, pos),
        };
    };
    let half = match half {
        Some(HalfTurn::Begins) => "begins a half turn that ",
        Some(HalfTurn::Ends) => "ends a half turn that ",
        None => "",
    };
    let proviso = if is_beyond_the_loss { ", if he lives to get there" } else { "" };
    phrase!("{} {}{}{}", command, half, does(effect, PRESENT), proviso)
}

fn does(effect: Effect, [sends, stops, keeps]: [&str; 3]) -> Phrase {
    match effect {
        Effect::SendsIndy(side) => phrase!("{} Indy {}", sends, way(side)),
        Effect::Stops(rock) => phrase!("{} {}", stops, rock),
        Effect::KeepsOut(rock) => phrase!("{} {} out", keeps, rock),
        Effect::Sends(rock, side) => phrase!("{} {} {}", sends, rock, way(side)),
        Effect::Collides(rock, other, at) => phrase!("{} {} into {} at {}", sends, rock, other, at),
    }
}

/// How a plan would lose, as a clause.
fn would(fate @ &Fate { turn, loss, .. }: &Fate) -> Phrase {
    let who = fate.rock().map_or("Indy".into(), Phrase::from);
    let what = match loss {
        // A loss belongs to the turn before the rock is listed, which would put the effect before its cause.
        Loss::Crushed(pos) if fate.rock().is_some_and(|rock| rock.arrival.turn > turn) => {
            return phrase!("Indy would be in {} just as {} appears there", pos, who);
        }
        Loss::IllegalRotation(pos, Refusal::HoldsIndy | Refusal::HoldsRock) => {
            return phrase!(
                "{} could not be turned on turn {}, as {} would be in it",
                pos,
                turn,
                who
            );
        }
        Loss::IllegalRotation(pos, _) => return phrase!("{} could not be turned", pos),
        Loss::HitWall(pos) => phrase!("hit a wall of {}", pos),
        Loss::Stuck(pos) => phrase!("get stuck in {}", pos),
        Loss::LeftGrid(pos) => phrase!("fall out of the grid from {}", pos),
        Loss::Crushed(pos) | Loss::MetHeadOn(pos) => phrase!("kill Indy at {}", pos),
    };
    phrase!("{} would {} on turn {}", who, what, turn)
}

fn side(side: Side) -> String {
    side.name().to_lowercase()
}

/// The way that a mover goes who enters its next room by this side.
fn way(side: Side) -> &'static str {
    match side {
        Side::Top => "down",
        Side::Left => "right",
        Side::Right => "left",
    }
}
