//! What a player is sent and what it answers. This is all that differs between episode 1 and the
//! later ones, for the referee and its tools.

use super::ending::Ending;
use crate::bot::search::{Verdict, solve};
use crate::game::{Arrival, Command, Episode, Grid, Mover, Playout, Pos, State, next_room};
use crate::text::{parse_command, parse_pos};
use std::fmt::{self, Write};

/// One line of a player's output, as the referee reads it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// Episodes 2 and 3: a command, legal or not.
    Command(Command),
    /// Episode 1: the room that Indy enters next.
    Room(Pos),
    /// A line that the episode's protocol does not allow.
    Malformed(String),
}

impl Answer {
    /// The command, if that is legal in `state`.
    pub(crate) fn legal_command(&self, state: &State) -> Option<Command> {
        match *self {
            Answer::Command(command) if state.allows(command) => Some(command),
            _ => None,
        }
    }

    /// Whether both answers have the same effect, as `LEFT` and `RIGHT` do on a room of type 2.
    pub(crate) fn is_like(&self, other: &Answer, state: &State) -> bool {
        let grid_after = |answer: &Answer| -> Option<Grid> {
            let mut grid = state.grid.clone();
            grid.apply(answer.legal_command(state)?);
            Some(grid)
        };
        self == other || grid_after(self).is_some_and(|grid| Some(grid) == grid_after(other))
    }
}

/// The protocol's line.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Answer::Command(command) => command.fmt(f),
            Answer::Room(pos) => f.write_str(&pos.answer()),
            Answer::Malformed(line) => f.write_str(line),
        }
    }
}

impl Episode {
    /// As in JSON reports, where 2 stands for episode 3 too.
    pub(crate) fn number(self) -> u8 {
        match self {
            Episode::One => 1,
            Episode::TwoOrThree => 2,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Episode::One => "episode 1",
            Episode::TwoOrThree => "episode 2 or 3",
        }
    }

    /// Whether rocks come and rooms turn.
    pub(crate) fn has_commands(self) -> bool {
        self == Episode::TwoOrThree
    }

    /// The text that a program is sent on this turn.
    pub(crate) fn input(self, state: &State, turn: usize) -> String {
        let mut text = if turn == 0 { state.grid.to_string() } else { String::new() };
        let _ = writeln!(text, "{}", state.indy);
        if self.has_commands() {
            let _ = writeln!(text, "{}", state.rocks.len());
            text.extend(state.rocks.iter().map(|rock| format!("{rock}\n")));
        }
        text
    }

    pub(crate) fn read_answer(self, line: &str) -> Answer {
        let answer = match self {
            Episode::One => parse_pos(line).map(Answer::Room),
            Episode::TwoOrThree => parse_command(line).map(Answer::Command),
        };
        answer.unwrap_or_else(|| Answer::Malformed(line.to_owned()))
    }

    /// Whether this may be the first part of a right answer, in a text that is cut off there.
    pub(crate) fn may_continue(self, line: &str, state: &State) -> bool {
        if let Some(right) = self.only_answer(state).map(|right| right.to_string()) {
            return right != line && right.starts_with(line);
        }
        let is_command = |rest| parse_command(&(line.to_ascii_uppercase() + rest)).is_some();
        let endings = ["WAIT", " 0 LEFT", " RIGHT"].into_iter();
        let mut rests = endings.flat_map(|ending| (0..ending.len()).map(|from| &ending[from..]));
        !is_command("") && rests.any(is_command)
    }

    /// In episode 1, the right answer. Later episodes have no single one.
    pub(crate) fn only_answer(self, state: &State) -> Option<Answer> {
        (self == Episode::One).then(|| Answer::Room(next_room(&state.grid, state.indy)))
    }

    /// The command to play for this answer, or the ending if the answer itself loses the game.
    pub(crate) fn command(self, answer: &Answer, state: &State) -> Result<Command, Ending> {
        match (self, answer) {
            (Episode::TwoOrThree, &Answer::Command(command)) => Ok(command),
            (Episode::One, &Answer::Room(answered)) => match state.grid.next(state.indy) {
                Some(Mover { pos: right, .. }) if right != answered => {
                    Err(Ending::WrongRoom { answered, right })
                }
                _ => Ok(Command::Wait),
            },
            _ => Err(Ending::Malformed(answer.to_string())),
        }
    }

    /// Like `bot::search::solve`. In episode 1 the only plan is to let Indy fall.
    pub(crate) fn solve(self, state: &State, arrivals: &[Arrival], nodes: u64) -> Verdict {
        if self.has_commands() {
            return solve(state, arrivals, nodes);
        }
        let mut fall = Playout::new(state, &[], &[]);
        let plan = fall.by_ref().map(|_| Command::Wait).collect();
        if fall.wins() { Verdict::Found(plan) } else { Verdict::Impossible }
    }

    /// The answer that carries out a command of a plan from `solve`.
    pub(crate) fn answer(self, command: Command, state: &State) -> Answer {
        self.only_answer(state).unwrap_or(Answer::Command(command))
    }
}
