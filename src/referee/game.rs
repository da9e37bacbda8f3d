//! A game that was played here or read from a recording.

use super::{Ending, Level};
use crate::game::{Command, Episode, Mover, Pos, Rules, Spin, State};
use crate::text;
use std::fmt::Write;

/// Precedes a malformed answer in a recording, where letter case and quotes are otherwise forgiven.
pub const MALFORMED_MARK: &str = "(malformed) ";

/// One input, and the answer to it if one came.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub state: State,
    pub answer: Option<String>,
}

impl Turn {
    /// The rotation that the answer made, if it was a legal one.
    pub fn rotation(&self) -> Option<(Pos, Spin)> {
        match Command::parse(self.answer.as_ref()?)? {
            Command::Rotate(pos, spin) if self.state.refusal(pos).is_none() => Some((pos, spin)),
            _ => None,
        }
    }

    /// The state once the answer is carried out, and before anyone moves.
    pub fn state_after_rotation(&self) -> State {
        let mut state = self.state.clone();
        if let Some((pos, spin)) = self.rotation() {
            state.grid.apply(Command::Rotate(pos, spin));
        }
        state
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) episode: Episode,
    pub(crate) level: Level,
    /// Every input, so at least one. The last may have been sent after the game was lost.
    pub(crate) turns: Vec<Turn>,
    /// The turn to which the ending belongs.
    pub(crate) last_turn: usize,
    /// The state that the last turn's answer led to, if it was carried out.
    pub(crate) aftermath: Option<State>,
    pub(crate) ending: Ending,
}

impl Game {
    pub fn is_won(&self) -> bool {
        self.ending.is_win()
    }

    /// The outcome and its cause, in plain words.
    pub fn summary(&self) -> String {
        let (ending, turn) = (&self.ending, self.last_turn);
        match ending {
            Ending::Unanswered => format!("no answer on turn {turn}: {ending}"),
            Ending::Unfinished => format!("unfinished after turn {turn}: {ending}"),
            _ if self.is_won() => format!("won in {}", text::count(self.answers(), "turn")),
            _ => format!("lost on turn {turn}: {ending}"),
        }
    }

    /// The game as `[in]` and `[out]` lines.
    pub fn recording(&self) -> String {
        let mut log = String::new();
        for (number, turn) in self.turns.iter().enumerate() {
            for line in input(&turn.state, number, self.episode).lines() {
                let _ = writeln!(log, "[in] {line}");
            }
            if let Some(answer) = &turn.answer {
                let is_well_formed = match self.episode {
                    Episode::One => Pos::parse(answer).is_some(),
                    Episode::TwoOrThree => Command::parse(answer).is_some(),
                };
                let mark = if is_well_formed { "" } else { MALFORMED_MARK };
                let _ = writeln!(log, "[out] {mark}{}", text::printable(answer));
            }
        }
        // The closing line also shows a reader that the last answer was not cut short.
        log + &self.summary() + "\n"
    }

    /// The level, with the rocks that had appeared by the end.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// How many inputs got an answer.
    pub(crate) fn answers(&self) -> usize {
        self.turns.iter().flat_map(|turn| &turn.answer).count()
    }

    /// All that the bot read.
    pub(crate) fn raw_input(&self) -> String {
        let turns = self.turns.iter().enumerate();
        turns.map(|(number, turn)| input(&turn.state, number, self.episode)).collect()
    }

    /// The turns up to the ending, without any input sent after it.
    pub(crate) fn played_turns(&self) -> &[Turn] {
        &self.turns[..self.turns.len().min(self.last_turn + 1)]
    }
}

/// The text that a bot is sent on the given turn.
pub(super) fn input(state: &State, turn: usize, episode: Episode) -> String {
    let mut text = String::new();
    if turn == 0 {
        text = state.grid.to_string();
    }
    let _ = writeln!(text, "{}", state.indy);
    if episode == Episode::TwoOrThree {
        let _ = writeln!(text, "{}", state.rocks.len());
        for rock in &state.rocks {
            let _ = writeln!(text, "{rock}");
        }
    }
    text
}

/// Plays one answer on `state`. Returns the ending if the game is over.
pub fn judge(
    state: &mut State,
    answer: &str,
    new_rocks: &[Mover],
    episode: Episode,
    rules: Rules,
) -> Option<Ending> {
    let command = match episode {
        Episode::TwoOrThree => Command::parse(answer),
        Episode::One => match (Pos::parse(answer), state.grid.next(state.indy)) {
            (Some(answered), Some(Mover { pos: right, .. })) if answered != right => {
                return Some(Ending::WrongRoom { answered, right });
            }
            (answered, _) => answered.map(|_| Command::Wait),
        },
    };
    match command {
        Some(command) => state.play(command, new_rocks, rules).map(Ending::Played),
        None => Some(Ending::Malformed(answer.to_owned())),
    }
}
