//! The last turn on which a lost game could still be won.

use crate::bot::{Verdict, next_room, solve};
use crate::game::{Arrival, Command, Episode, Outcome, Rules, State};
use crate::referee::{Game, Turn};

/// The search nodes for one game, shared evenly by its turns.
const NODES: u64 = 16_000_000;

#[derive(Clone, Copy)]
pub enum Knowledge {
    /// The rocks listed on that turn.
    InView,
    /// Those, and all that the recording shows arriving later.
    Hindsight,
}

pub struct LastWinnable {
    /// The last turn on which a win was found.
    pub chance: Option<Chance>,
    /// Whether the search proved every later turn lost. If not, the true answer is unknown.
    pub is_certain: bool,
}

pub struct Chance {
    pub turn: usize,
    /// An answer that keeps the win.
    pub answer: String,
    /// Whether that is the recorded answer, so that only a rock not yet seen can have beaten it.
    pub was_played: bool,
}

pub fn last_winnable(game: &Game, knowledge: Knowledge) -> LastWinnable {
    let turns = game.played_turns();
    let nodes = NODES / turns.len() as u64;
    let mut is_certain = true;
    let chance = turns.iter().enumerate().rev().find_map(|(turn, played)| {
        let arrivals = match knowledge {
            Knowledge::InView => Vec::new(),
            Knowledge::Hindsight => game.level.arrivals_after(turn),
        };
        let state = &played.state;
        let (answer, was_played) = match game.episode {
            Episode::One => {
                (falls_to_exit(state).then(|| next_room(&state.grid, state.indy).answer())?, false)
            }
            Episode::TwoOrThree => {
                let verdict = solve(state, &arrivals, nodes);
                is_certain &= verdict != Verdict::Unknown;
                let found = verdict.plan()?[0];
                let sound = sound_command(played, &arrivals, nodes);
                (sound.unwrap_or(found).to_string(), sound.is_some())
            }
        };
        Some(Chance { turn, answer, was_played })
    });
    LastWinnable { chance, is_certain }
}

/// The recorded command, if it kept the win as far as could be known.
fn sound_command(played: &Turn, arrivals: &[Arrival], nodes: u64) -> Option<Command> {
    // With every arrival known, a sound command would have made the next turn winnable too.
    if !arrivals.is_empty() {
        return None;
    }
    let command = Command::parse(played.answer.as_ref()?)?;
    let mut state = played.state.clone();
    let keeps_win = match state.play(command, &[], Rules::default()) {
        Some(outcome) => outcome == Outcome::Won,
        None => solve(&state, &[], nodes).plan().is_some(),
    };
    keeps_win.then_some(command)
}

fn falls_to_exit(state: &State) -> bool {
    let mut state = state.clone();
    loop {
        if let Some(outcome) = state.play(Command::Wait, &[], Rules::default()) {
            return outcome == Outcome::Won;
        }
    }
}
