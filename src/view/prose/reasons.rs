//! Why a command is played and what is known of its plan, in sentences that need no manual.

use crate::bot::{Decision, Outlook, Plan, Purpose, Risk};
use crate::explain::{Culprit, Danger, Doom, Moment, with_first};
use crate::game::{Command, Loss, Mover, Pos, Refusal, Rocks, Spin, State};
use crate::referee::Game;
use crate::text::count;

/// What a command does, as the predicate of a sentence.
pub fn deed(command: Command) -> String {
    match command {
        Command::Wait => "turns no room".to_owned(),
        Command::Rotate(pos, Spin::Left) => format!("turns room {pos} anticlockwise"),
        Command::Rotate(pos, Spin::Right) => format!("turns room {pos} clockwise"),
    }
}

/// The rock's room or the entrance that a purpose names.
pub fn subject(purpose: Purpose) -> Option<Pos> {
    match purpose {
        Purpose::StopsRock(pos) | Purpose::SteersRock(pos) | Purpose::ClosesLane(pos) => Some(pos),
        Purpose::Route | Purpose::Precaution | Purpose::NothingToDo => None,
    }
}

/// What the command does, and what for.
pub fn purpose(&Decision { command, purpose, .. }: &Decision) -> String {
    let aim = match purpose {
        Purpose::Route => ", to build Indy's route".to_owned(),
        Purpose::StopsRock(pos) => format!(", to stop the rock now at {pos}"),
        Purpose::SteersRock(pos) => format!(", to send the rock now at {pos} another way"),
        Purpose::ClosesLane(pos) => format!(", against rocks that may yet enter at {pos}"),
        Purpose::Precaution => ", as a precaution".to_owned(),
        Purpose::NothingToDo => String::new(),
    };
    format!("{command} {}{aim}.", deed(command))
}

/// What would go wrong without the command or, for a `WAIT`, why it can.
pub fn reason(state: &State, decision: &Decision) -> String {
    let (moment, plan) = (Moment::in_view(state, decision.turn), &decision.plan[..]);
    if decision.command == Command::Wait {
        return why_wait(moment, plan);
    }
    let without = with_first(Command::Wait, plan);
    match (moment.doom(&without), moment.doom(plan)) {
        (Some(doom), Some(anyway)) if doom.turn >= anyway.turn => {
            "Indy would live no shorter without it.".to_owned()
        }
        (Some(doom), _) => {
            let alone = State { rocks: Rocks::new(), ..state.clone() };
            let alone = Moment { state: &alone, ..moment };
            let is_needed_anyway = doom.culprit.is_some() && alone.doom(plan).is_none();
            let anyway = alone.doom(&without).filter(|_| is_needed_anyway);
            let anyway = anyway.map(|doom| format!(" Even with no rocks, {}.", fate(doom)));
            format!("Without it, {}.{}", fate(doom), anyway.unwrap_or_default())
        }
        (None, _) => match moment.danger(plan, subject(decision.purpose)) {
            Some(Danger { arrival, doom, is_hopeless }) => format!(
                "Without it, if a new rock entered at {} on turn {}, {}{}.",
                arrival.rock.pos,
                arrival.turn,
                fate_by(doom, "that rock"),
                if is_hopeless {
                    "; once that rock was in view, nothing could save him"
                } else {
                    ", unless the plan were changed in time"
                }
            ),
            None => "It matters only if new rocks come: otherwise the plan wins without it too."
                .to_owned(),
        },
    }
}

fn why_wait(moment: Moment, plan: &[Command]) -> String {
    let Some((wait, pos)) =
        plan.iter().enumerate().find_map(|(wait, command)| Some((wait, command.room()?)))
    else {
        return "The plan has no more rotations.".to_owned();
    };
    let mut sooner = Plan::from(plan);
    sooner.swap(0, wait);
    let obstacle = match (moment.state.refusal(pos), moment.doom(&sooner)) {
        (Some(refusal), _) => format!("That room {refusal} now, so it cannot be turned yet."),
        (None, Some(doom)) if moment.doom(plan).is_none_or(|anyway| doom.turn < anyway.turn) => {
            format!("If it were played now, {}.", fate(doom))
        }
        (None, _) => "That is soon enough.".to_owned(),
    };
    format!(
        "The next rotation, {}, is planned for turn {}. {obstacle}",
        plan[wait],
        moment.turn + wait
    )
}

/// How a plan would lose, as a clause.
pub fn fate(doom: Doom) -> String {
    match doom.culprit {
        Some(Culprit::Later(arrival)) => fate_by(
            doom,
            &format!("the rock that enters at {} on turn {}", arrival.rock.pos, arrival.turn),
        ),
        _ => fate_by(doom, "a rock"),
    }
}

/// `unseen` names the culprit if that is not in view.
fn fate_by(Doom { turn, loss, culprit }: Doom, unseen: &str) -> String {
    let rock = match culprit {
        Some(Culprit::InView(pos)) => format!("the rock now at {pos}"),
        _ => unseen.to_owned(),
    };
    match loss {
        Loss::HitWall(pos) => format!("Indy would hit a wall at {pos} on turn {turn}"),
        Loss::Stuck(pos) => format!("Indy would get stuck at {pos} on turn {turn}"),
        Loss::LeftGrid(pos) => format!("Indy would fall out of the grid from {pos} on turn {turn}"),
        Loss::Crushed(pos) => format!("{rock} would hit Indy at {pos} on turn {turn}"),
        Loss::MetHeadOn(pos) => format!("{rock} would hit Indy head-on at {pos} on turn {turn}"),
        Loss::IllegalRotation(pos, refusal) => {
            let holder = if refusal == Refusal::HoldsRock { &rock } else { "Indy" };
            format!(
                "{holder} would be in room {pos} on turn {turn}, just when that room has to be \
                 turned"
            )
        }
    }
}

/// What is known of the plan.
pub fn prospects(decision: &Decision) -> String {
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
            format!("The bot has proved that Indy can no longer reach the exit. {life}")
        }
        Outlook::NoWinFound => {
            format!("The bot's search ended before it found a way to the exit for Indy. {life}")
        }
    };
    prospects + if decision.out_of_time { " The clock cut its thinking short." } else { "" }
}

/// What the rocks that are new on this turn did to our bot's plan.
pub fn news(game: &Game, turn: usize) -> Option<String> {
    let (before, now) = (game.turns[turn.checked_sub(1)?].decision.as_ref()?, &game.turns[turn]);
    let (old, plan) = (before.plan.get(1..)?, &now.decision.as_ref()?.plan[..]);
    let rocks = game.level.rocks_new_on(turn);
    let places = places(&rocks);
    let (appeared, them) = match rocks.len() {
        0 => return None,
        1 => (format!("A new rock has appeared at {places}"), "it"),
        _ => (format!("New rocks have appeared at {places}"), "them"),
    };
    let was_winning = matches!(before.outlook, Outlook::Safe { .. } | Outlook::Win(_));
    Some(match Moment::in_view(&now.state, turn).doom(old) {
        _ if old == plan => format!("{appeared}, and the plan stays as it was."),
        Some(doom) if was_winning => {
            format!("{appeared}, so the plan has changed. Under the old one, {}.", fate(doom))
        }
        Some(_) => format!("{appeared}, and the plan has changed."),
        None => {
            format!("{appeared}. The plan has changed, though the old one would beat {them} too.")
        }
    })
}

/// Where the rocks are, as in "(1, 0), (4, 0) and (0, 3)".
pub fn places(rocks: &[Mover]) -> String {
    let mut places = Vec::from_iter(rocks.iter().map(|rock| rock.pos.to_string()));
    let last = places.pop().unwrap_or_default();
    if places.is_empty() { last } else { format!("{} and {last}", places.join(", ")) }
}
