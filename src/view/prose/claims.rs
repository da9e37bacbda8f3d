//! The one wording of each claim. The past tense is only for what happened in the game.

use crate::explain::{Beyond, Claim, Effect, Fate, HalfTurn, Need, Partner, Role, Step};
use crate::game::{Command, Loss, Refusal, Rock, Side, Spin};
use crate::text::{Phrase, phrase};

pub fn sentences(claims: &[Claim]) -> Phrase {
    Phrase::joined(claims.iter().map(sentence), " ")
}

pub fn sentence(claim: &Claim) -> Phrase {
    let sentence = match *claim {
        Claim::Rotates { command, role, ref need } => rotates(plays(command, role), need.as_ref()),
        Claim::Guards { command, role, ref need, ref unseen, replans } => {
            let helps = if replans { leaves_a_win(command, role) } else { plays(command, role) };
            phrase!("Suppose {}. {}", supposed(unseen), rotates(helps, Some(need)))
        }
        Claim::Precaution { command, role } => {
            phrase!("{}. It was chosen against rocks that may yet come.", plays(command, role))
        }
        Claim::Waits { next: None, .. } => "This turn's plan has no more rotations.".into(),
        Claim::Waits { next: Some((command, turn)), ref if_now } => {
            let why = if_now.as_ref().map(|fate| phrase!(" If it came now, {}.", would(fate)));
            phrase!(
                "In this turn's plan, the next rotation is {}, on turn {}.{}",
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
        Claim::DeadEnd { indy, room, is_exit } => {
            let place = if is_exit { phrase!("the exit at {}", indy.pos) } else { indy.pos.into() };
            let template =
                "Indy came to {} from the {} when it was type {}, which has no way on from there.";
            phrase!(template, place, side(indy.side), usize::from(room.number()))
        }
        Claim::WasTurned { turn, pos, spin, from } => {
            let [from, to] = [from, from.turned(spin)].map(|room| usize::from(room.number()));
            let template = "Earlier, on {}, {} had changed {} from type {} to type {}.";
            phrase!(template, Phrase::turn(turn), Command::Rotate(pos, spin), pos, from, to)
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
        Claim::TookTheWin(ref rocks) => {
            let template = "{} appeared on {}, and then no commands could beat the rocks in view.";
            phrase!(template, Phrase::listed(rocks.clone()), Phrase::turn(rocks[0].arrival.turn))
        }
        Claim::LosesToLaterRocks { until } => {
            phrase!(
                "This level brings more rocks after turn {}, and the commands shown lose to them.",
                until
            )
        }
        Claim::SearchGaveUp => "The search for a win gave up, so no win is shown.".into(),
    };
    sentence.capitalised()
}

/// A rotation of the win, as sentences that stand alone.
pub fn step_in_full(Step { turn, command, role, need }: &Step) -> Phrase {
    rotates(phrase!("On turn {} of the win, {}", *turn, plays(*command, *role)), need.as_ref())
}

/// The same, for the row of a table that has its turn and its command.
pub fn step_in_brief(Step { command, role, need, .. }: &Step) -> Phrase {
    let does = match role {
        Some(role) if role.half == Some(HalfTurn::Ends) && role.is_only_for_indy() => {
            "ends the half turn".into()
        }
        _ => does(*command, *role),
    };
    Phrase::joined([does].into_iter().chain(need.as_ref().map(without)), "; ")
}

fn rotates(clause: Phrase, need: Option<&Need>) -> Phrase {
    let clauses = [clause].into_iter().chain(need.map(without));
    Phrase::joined(clauses.map(|clause| phrase!("{}.", clause).capitalised()), " ")
}

fn without(Need { fate, along_with }: &Need) -> Phrase {
    let what = match *along_with {
        None => "it".into(),
        Some(Partner::Undoing(turn)) => phrase!("it and the rotation back on turn {}", turn),
        Some(Partner::SecondQuarter) => "the half turn".into(),
    };
    phrase!("without {}, {}", what, would(fate))
}

fn supposed(rocks: &[Rock]) -> Phrase {
    Phrase::listed(rocks.iter().map(|&rock| {
        phrase!("a {} enters at {} on turn {}", rock, rock.arrival.rock.pos, rock.arrival.turn)
    }))
}

fn leaves_a_win(command: Command, role: Option<Role>) -> Phrase {
    let how = role.map(|role| phrase!(" that {}", effects(role))).unwrap_or_default();
    phrase!("The plan would then change, and {} leaves a way to win{}", command, how)
}

/// A command and what it does, as a clause.
pub fn plays(command: Command, role: Option<Role>) -> Phrase {
    phrase!("{} {}", command, does(command, role))
}

/// Without a role it says only how the room turns.
fn does(command: Command, role: Option<Role>) -> Phrase {
    let Some(role) = role else {
        return match command {
            Command::Wait => "turns no room".into(),
            Command::Rotate(pos, Spin::Left) => phrase!("turns {} anticlockwise", pos),
            Command::Rotate(pos, Spin::Right) => phrase!("turns {} clockwise", pos),
        };
    };
    let half = match role.half {
        Some(HalfTurn::Begins) => "begins a half turn that ",
        Some(HalfTurn::Ends) => "ends a half turn that ",
        None => "",
    };
    let proviso = if role.is_beyond_the_loss { ", if he lives to get there" } else { "" };
    phrase!("{}{}{}", half, effects(role), proviso)
}

fn effects(Role { effect, also, .. }: Role) -> Phrase {
    Phrase::listed([effect].into_iter().chain(also).map(|effect| match effect {
        Effect::SendsIndy(side) => phrase!("sends Indy {}", way(side)),
        Effect::LetsIndyPass => "lets Indy pass".into(),
        Effect::Stops(rock) => phrase!("stops {}", rock),
        Effect::KeepsOut(rock) => phrase!("keeps {} out", rock),
        Effect::Sends(rock, side) => phrase!("sends {} {}", rock, way(side)),
        Effect::Collides(rock, other, at) => phrase!("sends {} into {} at {}", rock, other, at),
    }))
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
