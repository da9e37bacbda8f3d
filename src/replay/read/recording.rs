//! Reads a text as one game, of whichever episode.

use super::console::attach_messages;
use super::cuts::CUT_ADVICE;
use super::gaps::{first_gap, fit_rooms};
use super::protocol::{HOW_TO_RECORD, ProtocolLines};
use super::silence::{Silence, find_silence};
use super::tags::Placing;
use super::test_run::TestRun;
use super::turns::{Turns, read_turns};
use crate::explain::CrashError;
use crate::game::{Arrival, Episode, Grid, InputError, Reader, Rules, TextLine, quote};
use crate::referee::{Ending, Failure, Game, Level, Turn, summary_opening};
use crate::replay::agreement::{Disagreement, first_disagreement};
use crate::text::{Data, count, is_data, parse_pos, size_hint};
use anyhow::{Context, Error, Result, ensure};
use std::str::FromStr;

/// A game as it was recorded, checked against our rules.
pub struct Recording {
    pub game: Game,
    /// Whether it holds inputs only, so that nothing is known of the commands.
    pub is_bare: bool,
    /// Whether it stops in the middle of a turn's input, which is left out.
    pub is_cut: bool,
    /// Whether its turns can be checked and searched, which needs all the commands from turn 0 on.
    pub is_checked: bool,
    pub disagreement: Option<Disagreement>,
    pub warnings: Vec<String>,
}

impl Recording {
    /// Whether each input is the one that our rules predict from the turn before.
    pub fn agrees_with_rules(&self) -> bool {
        self.disagreement.is_none()
    }

    /// The last turn whose rocks are known.
    pub fn last_input(&self) -> usize {
        self.game.turns.len() - 1
    }
}

impl FromStr for Recording {
    type Err = Error;

    fn from_str(text: &str) -> Result<Recording> {
        let Some(run) = TestRun::read(text)? else { return read(text, None) };
        let failure = run.silence.as_ref().map(|silence| Ending::Failed(silence.failure.clone()));
        let failure = failure.map_or(String::new(), |failure| format!("{failure}; "));
        read(&run.text, Some(&run)).context(failure + "in the stderr of its frames")
    }
}

/// Whether the text is meant as a recording, even if it cannot be read as one.
pub fn has_tags(text: &str) -> bool {
    ProtocolLines::by_tags(text, Placing::Opening).is_some()
}

/// Tries the ways to find the protocol's lines, beginning with the one that finds the most.
fn read(text: &str, run: Option<&TestRun>) -> Result<Recording> {
    let by_tags = |placing| {
        let mut protocol = ProtocolLines::by_tags(text, placing)?;
        let error = match protocol.with_console_answers(text).map(|all| read_game(text, all, run)) {
            None => return Some(read_game(text, protocol, run)),
            Some(Ok(recording)) => return Some(Ok(recording)),
            Some(Err(error)) => error,
        };
        protocol.warnings.push(format!("the console's answers are ignored: {error}"));
        Some(read_game(text, protocol, run).map_err(|_| error))
    };
    match by_tags(Placing::Anywhere) {
        Some(Ok(recording)) => Ok(recording),
        // A debug line may mention a tag.
        Some(Err(error)) => by_tags(Placing::Opening).unwrap_or(Err(error)),
        None => read_game(text, ProtocolLines::of_bare_input(text)?, None),
    }
}

fn read_game(text: &str, protocol: ProtocolLines, run: Option<&TestRun>) -> Result<Recording> {
    ensure!(!protocol.inputs.is_empty(), "not a recording: it has no [in] lines. {HOW_TO_RECORD}");
    check_one_grid(&protocol)?;
    let mut reader = Reader::new(protocol.inputs.iter().cloned());
    let grid = reader.grid().map_err(|error| grid_error(&protocol, error, reader.last_number()))?;
    let episode = episode(&protocol, &grid, reader.last_number());
    let Turns { whole: mut turns, first_lines, cut, restored } =
        read_turns(&protocol, &mut reader, grid, episode)?;
    let silence = run.map_or_else(|| find_silence(text, &protocol), |run| run.silence.clone());
    if let Some(placing) = protocol.placing {
        let timeout_line = silence.as_ref().and_then(|silence| silence.line);
        attach_messages(text, placing, &first_lines, timeout_line, &mut turns);
    }

    // One tagged input alone is not bare input, but a first turn that got no answer.
    let is_bare =
        protocol.answers.is_empty() && (!protocol.is_tagged() || turns.len() > 1 || cut.is_some());
    if is_bare {
        fit_rooms(&mut turns);
    }
    let last = turns.last_mut().expect("a whole turn");
    let summary = last.stderr.pop_if(|line| summary_opening(line).is_some());
    let last_event = last_event(last, silence, is_bare, cut.is_some());
    let level = level(&turns, &first_lines, &protocol.new_rocks);
    let mut game = Game::concluded(episode, Rules::default(), level, turns, last_event);
    // In the oldest recordings only the summary tells of a timeout, so one that adds to ours is kept.
    let summary = summary.filter(|line| summary_opening(line) != summary_opening(&game.summary()));
    game.turns.last_mut().expect("a whole turn").stderr.extend(summary);
    if let Some((turn, message)) = first_gap(&game) {
        return Err(InputError { line: first_lines[turn], message }.into());
    }

    let ignored = cut.as_ref().filter(|_| !protocol.is_tagged()).map(Data::warning);
    let warnings = protocol.warnings.into_iter().chain(ignored).chain(filled_in(&restored));
    Ok(checked(game, first_lines[0], is_bare, cut.is_some(), warnings.collect()))
}

/// Why the text has no turn after the `last`. An answer that came too late is taken from that turn.
fn last_event(last: &mut Turn, silence: Option<Silence>, is_bare: bool, is_cut: bool) -> Ending {
    let stated = match silence {
        // Bare input that stops in mid-turn does not show to which turn the failure belongs.
        Some(Silence { failure, voids_answer, .. }) if !(is_bare && is_cut) => {
            last.answer.take_if(|_| voids_answer && !is_cut);
            Ending::Failed(failure)
        }
        _ if is_bare => Ending::Unfinished,
        _ => Ending::Unanswered,
    };
    // The site prints its timeout message for a crash too, so only the stderr can show one.
    let may_be_crash = stated == Ending::Failed(Failure::TimedOut(None))
        || stated == Ending::Unanswered && last.answer.is_none();
    let crash = may_be_crash.then(|| CrashError::reported_in(&last.stderr)).flatten();
    crash.map_or(stated, |error| Ending::Failed(Failure::Crashed(error.text.into())))
}

/// The warning for the turns that begin on these lines, whose input the IDE cut.
fn filled_in(lines: &[usize]) -> Option<String> {
    let (first, turns) = (lines.first()?, count(lines.len(), "turn"));
    Some(format!(
        "line {first}: the IDE cut the input of {turns}, first here, so the rules filled it in"
    ))
}

/// Compares the game with our rules, unless it lacks commands that this needs.
fn checked(
    game: Game,
    first_line: usize,
    is_bare: bool,
    is_cut: bool,
    mut warnings: Vec<String>,
) -> Recording {
    let mut disagreement = first_disagreement(&game);
    let mut is_checked = !is_bare;
    if !game.level.grid.is_from_outside(game.level.start) {
        warnings.push(format!(
            "line {first_line}: Indy starts inside the grid, so the first turns are probably missing. \
             If so, the turn numbers are too low, and the rooms and the outcome may be wrong"
        ));
        // A disagreement may then come from the missing commands, so it is not reported.
        is_checked &= disagreement.take().is_none();
    }
    Recording { game, is_bare, is_cut, is_checked, disagreement, warnings }
}

/// Adds the likely cause to an error in the grid, of which the lines up to `last_read` were read.
fn grid_error(protocol: &ProtocolLines, mut error: InputError, last_read: usize) -> InputError {
    let comes_first = |answer: &TextLine| answer.number < error.line || last_read < error.line;
    if protocol.is_console && protocol.answers.first().is_some_and(comes_first) {
        error.message = format!("the IDE cut the grid, which cannot be known. {CUT_ADVICE}");
    } else if error.line == protocol.inputs[0].number {
        error.message += &size_hint(&protocol.inputs);
    }
    error
}

/// The level that the turns show. A rock that enters from outside the grid must be new. Those that
/// appear inside are known only if our referee `marked` them with `[new-rock]`.
fn level(turns: &[Turn], first_lines: &[usize], marked: &[TextLine]) -> Level {
    let opening = &turns[0].state;
    let mut marked = marked.iter().peekable();
    let mut arrivals = Vec::new();
    for (turn, Turn { state, .. }) in turns.iter().enumerate() {
        let is_in_turn =
            |line: &&TextLine| first_lines.get(turn + 1).is_none_or(|&next| line.number < next);
        let marks = std::iter::from_fn(|| marked.next_if(is_in_turn));
        let mut inside = Vec::from_iter(
            marks.filter_map(|line| line.mover(&line.words(3, "").ok()?, &state.grid).ok()),
        );
        // A new rock is listed after any old one in the same place.
        let first = arrivals.len();
        for &rock in state.rocks.iter().rev() {
            let mark = inside.iter().position(|&marked| marked == rock).map(|at| inside.remove(at));
            if turn == 0 || mark.is_some() || state.grid.is_from_outside(rock) {
                arrivals.insert(first, Arrival { turn, rock });
            }
        }
    }
    Level { grid: opening.grid.clone(), start: opening.indy, arrivals }
}

fn word_count(line: &TextLine) -> usize {
    line.text.split_whitespace().count()
}

/// Checks that the text begins with a grid, and that no other follows a turn.
fn check_one_grid(protocol: &ProtocolLines) -> Result<(), InputError> {
    let is_mover = |line: &TextLine| line.text.ends_with(char::is_alphabetic);
    let answer =
        protocol.answers.first().filter(|answer| answer.number < protocol.inputs[0].number);
    let first = answer.unwrap_or(&protocol.inputs[0]);
    if answer.is_some() || parse_pos(&first.text).is_none() {
        return Err(first.error(format!(
            "the recording lacks the grid: it begins with {}, not with the size as W H. \
             The grid is sent only once, so copy from the first turn on{}",
            quote(&first.text),
            size_hint(&protocol.inputs)
        )));
    }
    let turns_begin = protocol.inputs.iter().position(is_mover);
    let turn_lines = &protocol.inputs[turns_begin.unwrap_or(protocol.inputs.len())..];
    let begins_grid = |pair: &&[TextLine]| {
        let width = parse_pos(&pair[0].text).map(|size| size.x as usize);
        width == Some(word_count(&pair[1])) && !is_mover(&pair[1])
    };
    match turn_lines.windows(2).find(begins_grid) {
        Some(pair) => Err(pair[0].error(
            "the text holds two games, and the second begins here. Keep only one".to_owned(),
        )),
        None => Ok(()),
    }
}

/// Episodes 2 and 3 have a count of rocks after Indy's line, and episode 1 does not.
fn episode(protocol: &ProtocolLines, grid: &Grid, grid_ends: usize) -> Episode {
    let after_indy = protocol.inputs.iter().filter(|l| l.number > grid_ends).nth(1);
    let answer = protocol.answers.first();
    let has_count = match (after_indy, answer) {
        (Some(line), Some(answer)) => line.number < answer.number,
        (Some(line), None) if word_count(line) == 1 => true,
        (Some(line), None) if word_count(line) == 3 && is_data(&line.text) => false,
        (None, Some(_)) => false,
        // It stops too early to tell, but episode 1 locks no rooms.
        (_, None) => grid.positions().any(|pos| grid.is_locked(pos)),
    };
    if has_count { Episode::TwoOrThree } else { Episode::One }
}
