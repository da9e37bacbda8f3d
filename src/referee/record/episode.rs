//! All that differs between episode 1 and the later ones, for the referee and its tools.

use super::answer::Answer;
use super::ending::Ending;
use crate::bot::search::{Verdict, solve};
use crate::game::{Arrival, Command, Episode, Mover, Playout, State, next_room};
use crate::text::{parse_command, parse_pos};
use std::fmt::Write;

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

    /// Like `bot::solve`. In episode 1 the only plan is to let Indy fall.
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
