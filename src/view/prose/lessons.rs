//! Why a game was lost, in the order in which a player asks: what happened, what the better move
//! does, why then, and what would have guarded against a rock that was not in view.

use super::note::Note;
use super::phrases::{listed, rock_now};
use crate::explain::{
    Chance, Collision, Deadline, Lesson, Mishap, Mistake, Oversight, Rock, Slack, Treatment,
    Visitor,
};
use crate::game::{Arrival, Command, Mover, Room};
use crate::referee::Game;
use crate::text::count;

/// With more than so many, the rotations that are due are only counted.
const MOST_LISTED: usize = 6;

/// A rock, for a reader who looks at no turn in particular.
fn rock_then(rock @ Rock { start, .. }: &Rock) -> String {
    if rock.is_in_view {
        format!("the rock that is at {} on turn {}", start.rock.pos, start.turn)
    } else {
        rock_now(rock)
    }
}

fn who(visitor: &Visitor) -> String {
    match visitor {
        Visitor::Indy => "Indy".to_owned(),
        Visitor::Rock(rock) => rock_then(rock),
    }
}

pub fn what_happened(mishap: &Mishap, game: &Game) -> String {
    match mishap {
        Mishap::Closed { missed_exit: Some(exit), .. } => {
            format!("That room is a dead end in the bottom row, where only {exit} is the exit.")
        }
        Mishap::Closed { room: Room::SOLID, .. } => "That room is solid stone.".to_owned(),
        Mishap::Closed { side, room, is_rotatable, turned, missing, .. } => {
            let (side, room) = (side.name().to_lowercase(), room.number());
            let state = match (is_rotatable, turned) {
                (false, _) => "cannot be turned".to_owned(),
                (true, 0) => "was never turned".to_owned(),
                (true, &turned) => format!("had been given {}", count(turned, "quarter turn")),
            };
            let short = match missing {
                Some(1) if *turned > 0 => " It needed one more.",
                Some(1) => " It needed a quarter turn.",
                Some(2) if *turned == 1 => " That was the wrong way round.",
                Some(2) => " It was a half turn off, which takes two turns.",
                _ => "",
            };
            format!(
                "That room {state}, and as type {room} it lets nobody through from the {side}.{short}"
            )
        }
        Mishap::MissedExit(exit) => {
            format!("That room is in the bottom row, but the exit is {exit}.")
        }
        Mishap::Rock { rock, .. } if rock.start.turn > game.last_turn => {
            "That rock appeared in the room just as Indy entered it.".to_owned()
        }
        Mishap::Rock { rock, behind } => {
            let behind = behind.map(|Arrival { turn, rock }| {
                format!(
                    " On turn {turn} it was behind Indy, at {}, in a higher row than his.",
                    rock.pos
                )
            });
            format!("It was {}.{}", rock_then(rock), behind.unwrap_or_default())
        }
    }
}

/// What the chance's answer does that the `played` command did not, and why it had to be then.
pub fn sentences(chance: &Chance, played: Option<Command>) -> Vec<String> {
    let Lesson { mistake, deadline, slack } = &chance.lesson;
    let slack = slack.as_ref().zip(played).map(|(Slack { visitor, turn, is_needed }, played)| {
        let comes = format!("{} comes to that room on turn {turn}", who(visitor));
        match is_needed {
            true => format!("{played} could have waited: {comes}."),
            false => {
                format!("{played} was not needed: {comes}, but the winning line leaves it alone.")
            }
        }
    });
    [mistake.as_ref().map(difference), deadline.as_ref().map(why_then), slack]
        .into_iter()
        .flatten()
        .collect()
}

fn difference(mistake: &Mistake) -> String {
    let Mistake { pos, visitor, is_on_route, better, played, collision } = mistake;
    let shared = if *is_on_route && matches!(visitor, Visitor::Rock(_)) {
        " Indy passes that room too."
    } else {
        ""
    };
    let turned = |treatment: &Treatment| {
        ["left alone", "turned clockwise", "given a half turn", "turned anticlockwise"]
            [treatment.quarters]
    };
    let way = |to: Mover, treatment: &Treatment| match treatment.leaves_grid {
        true => "out of the grid".to_owned(),
        false => format!("{} to {}", ["down", "right", "left"][to.side as usize], to.pos),
    };
    let (name, them) =
        (who(visitor), if matches!(visitor, Visitor::Indy) { "him" } else { "that rock" });
    let does = better
        .onward
        .map_or(format!("stops {name}"), |to| format!("sends {name} {}", way(to, better)));
    let collision = collision.as_ref().map(|Collision { pos, victim }| {
        format!(", so that it destroys {} at {pos}", rock_then(victim))
    });
    let did = played.as_ref().map(|played| {
        let did = played
            .onward
            .map_or(format!("stopped {them}"), |to| format!("sent {them} {}", way(to, played)));
        format!(" In the game, {}, it {did}.", turned(played))
    });
    format!(
        "In the winning line, room {pos}, {}, {does}{}.{}{shared}",
        turned(better),
        collision.unwrap_or_default(),
        did.unwrap_or_default()
    )
}

fn why_then(Deadline { rotations, turn, pos, visitor, holds }: &Deadline) -> String {
    let arrival = match visitor {
        Visitor::Rock(rock) if *holds => {
            format!("{} holds {pos} from turn {}", rock_then(rock), turn + 1)
        }
        _ => format!("{} comes to {pos} on turn {turn}", who(visitor)),
    };
    let which = if rotations.len() > MOST_LISTED {
        String::new()
    } else {
        format!(" ({})", listed(rotations))
    };
    match rotations.len() {
        1 => format!("It could not wait, as {arrival}."),
        due => format!(
            "No turn was spare: {due} rotations{which} are due by turn {turn}, as {arrival}."
        ),
    }
}

/// What would have guarded against the unseen rock. The `chance` is the one in hindsight.
pub fn foresight(oversight: &Oversight, chance: &Chance) -> Note {
    let Oversight { entrances, free_turn, extra_rotations, is_detour } = oversight;
    let (open, places) =
        (if entrances.len() == 1 { "entrance" } else { "entrances" }, listed(entrances));
    let free = match free_turn {
        Some(turn) => format!(
            "Turn {turn} was free: the bot waited, where {} would have kept a win.",
            chance.answer
        ),
        None => format!(
            "No free turn was found for it, so turn {} had to go to {}.",
            chance.turn, chance.answer
        ),
    };
    let cost = match (extra_rotations, is_detour) {
        (_, true) => "another route for Indy".to_owned(),
        (0, false) => "no extra rotation, only other ones or another order".to_owned(),
        (&extra, false) => count(extra, "extra rotation"),
    };
    Note::with(
        format!(
            "This is a failure to foresee, not a bug: the way from the {open} at {places} was open."
        ),
        [free, format!("Guarding against the rocks to come would have cost {cost}.")],
    )
}
