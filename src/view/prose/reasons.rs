//! Why a command is played and what is known of its plan, in sentences that need no manual.

use super::phrases::{deed, fate, harm, listed, rock_now, threat};
use crate::bot::{Decision, Outlook, Risk};
use crate::explain::{Change, Collision, Effect, Motive, Omission, Postponed, Reason, Shift};
use crate::game::State;
use crate::text::count;

/// With more than so many, the rest are only counted.
const MOST_SHIFTS: usize = 4;

/// What the command does, and what for.
pub fn purpose(decision: &Decision, reason: &Reason) -> String {
    let culprit = reason.culprit().map(rock_now).unwrap_or_default();
    let aim = match reason {
        Reason::Waits(_) => String::new(),
        Reason::Undoes(turn) => format!(", back to how it stood on turn {turn}"),
        Reason::Needed { effect, .. } => match effect {
            Effect::Route { .. } => ", to build Indy's route".to_owned(),
            Effect::Stops => format!(", to stop {culprit}"),
            Effect::StopsByOthers => format!(", so that other rocks stop {culprit}"),
            Effect::Steers(rock, None) => format!(", to send {} another way", rock_now(rock)),
            Effect::Steers(rock, Some(Collision { pos, victim })) => {
                format!(
                    ", to send {} into {}. They destroy each other at {pos}",
                    rock_now(rock),
                    rock_now(victim)
                )
            }
        },
        Reason::Guards { witness, .. } => format!(", to guard against {}", threat(witness)),
        Reason::Idle { .. } => ", as a precaution".to_owned(),
    };
    format!("{} {}{aim}.", decision.command, deed(decision.command))
}

/// What would go wrong without the command or, for a `WAIT`, why it can.
pub fn why(reason: &Reason) -> String {
    match reason {
        Reason::Waits(None) => "The plan has no more rotations.".to_owned(),
        Reason::Waits(Some(Postponed { command, turn, refusal, doom })) => {
            let obstacle = match (refusal, doom) {
                (Some(refusal), _) => {
                    format!("That room {refusal} now, so it cannot be turned yet.")
                }
                (None, Some(doom)) => format!("If it were played now, {}.", fate(doom)),
                (None, None) => "That is soon enough.".to_owned(),
            };
            format!("The next rotation, {command}, is planned for turn {turn}. {obstacle}")
        }
        Reason::Undoes(turn) => format!(
            "It only takes back the rotation of turn {turn}. Nobody has come to that room since."
        ),
        Reason::Needed { effect: Effect::Route { is_blocked: true }, omission, doom } => {
            format!("{}, even with no rocks, {}.", without(*omission), fate(doom))
        }
        Reason::Needed { omission, doom, .. } => format!("{}, {}.", without(*omission), fate(doom)),
        Reason::Guards { omission, witness } => {
            let rescue = if witness.is_harmless {
                ""
            } else {
                " With it, there would still be a way to win."
            };
            format!(
                "{}, and with {}, {}.{rescue}",
                without(*omission),
                threat(witness),
                harm(witness)
            )
        }
        Reason::Idle { wins: true } => {
            "The plan wins without it too, and no new rock was found that it saves Indy from."
                .to_owned()
        }
        Reason::Idle { wins: false } => "Indy would live no shorter without it.".to_owned(),
    }
}

fn without(omission: Omission) -> String {
    match omission {
        Omission::Command => "Without it".to_owned(),
        Omission::Pair(turn) => format!("Without it and its undoing on turn {turn}"),
        Omission::Room => "With that room left alone".to_owned(),
        Omission::HalfTurn(turn) => format!("Without the half turn that began on turn {turn}"),
    }
}

/// What is known of the plan.
pub fn prospects(decision: &Decision, state: &State) -> String {
    let turns = count(decision.plan.len(), "turn");
    let exit = format!("If no new rock comes, Indy reaches the exit in {turns}.");
    let life = match decision.plan.len() {
        0 => "He does not survive this turn.".to_owned(),
        _ => format!("Its plan only keeps him alive for {turns}."),
    };
    let unproved = "The bot could not prove that he would survive a new rock.";
    let prospects = match decision.outlook {
        Outlook::Safe { unbeatable: 0 } => {
            format!("{exit} If any one new rock rolls in, there is still a way to win.")
        }
        Outlook::Safe { .. } => format!(
            "{exit} Some new rocks cannot be survived, whatever is played. If any other single \
             rock rolls in, there is still a way to win."
        ),
        Outlook::Win(None) => format!("{exit} {unproved}"),
        Outlook::Win(Some(Risk { lost, futures })) => format!(
            "{exit} {unproved} It tried this command against {} with new rocks, and lost {lost} \
             of them.",
            count(futures, "imagined future")
        ),
        Outlook::NoWinExists => {
            let unless =
                if state.rocks.is_empty() { "" } else { ", unless a new rock changes things" };
            format!("The bot has proved that Indy can no longer reach the exit{unless}. {life}")
        }
        Outlook::NoWinFound => {
            format!("The bot's search ended before it found a way to the exit for Indy. {life}")
        }
    };
    prospects + if decision.out_of_time { " The clock cut its thinking short." } else { "" }
}

/// Which rocks are new, how the plan has changed, and for what.
pub fn news(Change { new_rocks, shifts, motive }: &Change, decision: &Decision) -> String {
    let places = listed(new_rocks.iter().map(|rock| rock.pos));
    let appeared = match new_rocks.len() {
        0 => String::new(),
        1 => format!("A new rock has appeared at {places}. "),
        _ => format!("New rocks have appeared at {places}. "),
    };
    let shift = |&Shift { command, from, to }: &Shift| match (from, to) {
        (Some(from), Some(to)) if from < to => {
            format!("{command} is put off from turn {from} to turn {to}")
        }
        (Some(from), Some(to)) => {
            format!("{command} is brought forward from turn {from} to turn {to}")
        }
        (None, Some(to)) => format!("{command} is added on turn {to}"),
        (_, None) => format!("{command} is dropped"),
    };
    let more = shifts.len().checked_sub(MOST_SHIFTS + 1).map(|more| format!("{} more", more + 1));
    let shifts_told = listed(shifts.iter().take(MOST_SHIFTS).map(shift).chain(more));
    let motive = match motive {
        _ if shifts.is_empty() => return appeared + "The plan stays as it was.",
        Motive::Beaten(doom) => format!("Under the old one, {}.", fate(doom)),
        Motive::ThisCommand => {
            format!("That gives this turn to {}, which {}.", decision.command, decision.aim())
        }
        Motive::Guards(witness) => {
            format!("Under the old one, with {}, {}.", threat(witness), harm(witness))
        }
        Motive::Simpler => "It wins without that too.".to_owned(),
        Motive::Unknown => {
            "The old one would win too, and no new rock was found that beats only that.".to_owned()
        }
    };
    format!("{appeared}The plan has changed: {shifts_told}. {motive}")
}
