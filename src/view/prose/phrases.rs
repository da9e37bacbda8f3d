//! The clauses that reasons and post-mortems are made of.

use crate::explain::{Doom, Rock, Witness};
use crate::game::{Arrival, Command, Loss, Spin};
use itertools::Itertools;
use std::fmt::Display;

/// What a command does, as the predicate of a sentence.
pub fn deed(command: Command) -> String {
    match command {
        Command::Wait => "turns no room".to_owned(),
        Command::Rotate(pos, Spin::Left) => format!("turns room {pos} anticlockwise"),
        Command::Rotate(pos, Spin::Right) => format!("turns room {pos} clockwise"),
    }
}

/// As in "a, b and c".
pub fn listed(items: impl IntoIterator<Item: Display>) -> String {
    let mut items = items.into_iter().map(|item| item.to_string()).collect_vec();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

/// A rock, for a reader who looks at the turn on which its line begins.
pub fn rock_now(Rock { start: Arrival { turn, rock }, is_in_view, .. }: &Rock) -> String {
    if *is_in_view {
        format!("the rock now at {}", rock.pos)
    } else {
        format!("the rock that enters at {} on turn {turn}", rock.pos)
    }
}

/// How a line would lose, as a clause.
pub fn fate(Doom { turn, loss, culprit }: &Doom) -> String {
    fate_by(*turn, *loss, culprit.as_ref(), &culprit.as_ref().map_or("Indy".to_owned(), rock_now))
}

fn fate_by(turn: usize, loss: Loss, culprit: Option<&Rock>, name: &str) -> String {
    match loss {
        Loss::HitWall(pos) => format!("Indy would hit a wall at {pos} on turn {turn}"),
        Loss::Stuck(pos) => format!("Indy would get stuck at {pos} on turn {turn}"),
        Loss::LeftGrid(pos) => format!("Indy would fall out of the grid from {pos} on turn {turn}"),
        Loss::Crushed(pos) if culprit.is_some_and(|rock| rock.start.turn > turn) => {
            format!("{name} would appear in {pos} just as Indy enters that room")
        }
        Loss::Crushed(pos) => format!("{name} would hit Indy at {pos} on turn {turn}"),
        Loss::MetHeadOn(pos) => format!("{name} would hit Indy head-on at {pos} on turn {turn}"),
        Loss::IllegalRotation(pos, _) => {
            format!(
                "{name} would be in room {pos} on turn {turn}, just when that room has to be turned"
            )
        }
    }
}

/// The new rocks, as in "a new rock at (0, 3) on turn 2".
pub fn threat(Witness { rocks, .. }: &Witness) -> String {
    let each = listed(
        rocks.iter().map(|Arrival { turn, rock }| format!("at {} on turn {turn}", rock.pos)),
    );
    format!("{} {each}", if rocks.len() == 1 { "a new rock" } else { "new rocks" })
}

/// What the new rocks would do to the worse line, as a clause.
pub fn harm(Witness { rocks, doom, is_hopeless, .. }: &Witness) -> String {
    let clause = match &doom.culprit {
        Some(rock) if !rock.is_in_view && rocks.len() == 1 => {
            fate_by(doom.turn, doom.loss, Some(rock), "that rock")
        }
        _ => fate(doom),
    };
    clause
        + match (is_hopeless, rocks.len()) {
            (false, _) => ", unless the plan were changed in time",
            (true, 1) => "; once the new rock was in view, nothing could save him",
            (true, _) => "; once the first new rock was in view, nothing could save him",
        }
}
