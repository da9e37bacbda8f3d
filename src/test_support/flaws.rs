//! Small bots, each with one mistake that players report.

use crate::bot::search::solve;
use crate::explain::Bot;
use crate::game::{Command, Pos, Refusal, Spin, State};
use crate::referee::{Failure, Level, Reply};

pub const FLAWS: [&str; 6] = [
    "ignores-rocks-behind",
    "late-half-turn",
    "wrong-table-entry",
    "turns-occupied-room",
    "any-bottom-exit",
    "only-reacts",
];

/// One of the `FLAWS`, and after each `+` an error of the bot's own.
pub fn faulty(names: &str) -> impl FnMut(&State) -> Reply + use<'_> {
    let mut bot = flawed(names.split('+').next().unwrap_or_default());
    let crash = |error: String| {
        let mut reply = Reply::from(Failure::Crashed("exit status: 1".into()));
        reply.stderr = vec![error];
        reply
    };
    move |state| {
        let (rocks, pos) = (state.rocks.len(), state.indy.pos);
        let error = names.split('+').skip(1).find_map(|name| match name {
            "crashes-at-three-rocks" => {
                (rocks >= 3).then(|| crash(format!("IndexError: no rock {rocks}")))
            }
            "crashes-in-row-four" => (pos.y == 4).then(|| crash(format!("KeyError: {pos}"))),
            "turns-the-exit" => {
                (pos.x == 6).then(|| Command::Rotate(state.grid.exit(), Spin::Left).into())
            }
            _ => panic!("no error is called {name}"),
        });
        error.unwrap_or_else(|| bot(state).into())
    }
}

/// The bot for one game.
pub fn flawed(flaw: &str) -> impl FnMut(&State) -> Command + use<'_> {
    let mut ours = Bot::default();
    move |state| match flaw {
        "ignores-rocks-behind" => {
            let mut seen = state.clone();
            seen.rocks.retain(|rock| rock.pos.y >= state.indy.pos.y);
            legal_or_wait(ours.decide(&seen).command, state)
        }
        "late-half-turn" => {
            let decision = ours.decide(state);
            let is_half_turn =
                decision.plan.iter().filter(|&&later| later == decision.command).count() > 1;
            let is_near =
                |pos: Pos| (pos.x - state.indy.pos.x).abs() + (pos.y - state.indy.pos.y).abs() == 1;
            if is_half_turn && !decision.command.room().is_some_and(is_near) {
                Command::Wait
            } else {
                decision.command
            }
        }
        // It takes the top of a locked type 8 for open, which makes that a type 1.
        "wrong-table-entry" => {
            let mistaken =
                believed(state, state.grid.exit().x, |room| if room == -8 { -1 } else { room });
            ours.decide(&mistaken).command
        }
        "turns-occupied-room" => {
            let hasty = reaction(&State { rocks: Default::default(), ..state.clone() });
            let holds_rock = |pos| state.refusal(pos) == Some(Refusal::HoldsRock);
            let careful = ours.decide(state).command;
            hasty.filter(|command| command.room().is_some_and(holds_rock)).unwrap_or(careful)
        }
        "any-bottom-exit" => {
            let first =
                (0..state.grid.width()).find_map(|x| reaction(&believed(state, x, |room| room)));
            legal_or_wait(first.unwrap_or(Command::Wait), state)
        }
        "only-reacts" => reaction(state).unwrap_or(Command::Wait),
        _ => panic!("the flaws are {FLAWS:?}"),
    }
}

fn reaction(state: &State) -> Option<Command> {
    Some(solve(state, &[], 200_000).plan()?[0])
}

fn legal_or_wait(command: Command, state: &State) -> Command {
    if command.room().is_some_and(|pos| state.refusal(pos).is_some()) {
        Command::Wait
    } else {
        command
    }
}

/// The state with another exit, and with each room's signed type changed.
fn believed(state: &State, exit: i16, change: impl Fn(i8) -> i8) -> State {
    let grid = &state.grid;
    let signed = |pos| grid.room(pos).number() as i8 * if grid.is_locked(pos) { -1 } else { 1 };
    let rooms = Vec::from_iter(grid.positions().map(signed).map(change));
    let rows = Vec::from_iter(rooms.chunks(grid.width() as usize));
    let level = Level::builder(&rows).unwrap().exit(exit).build().unwrap();
    State { grid: level.opening().grid, ..state.clone() }
}
