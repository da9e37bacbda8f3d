//! Reads a paste as one game, of whichever episode.

use super::lines::{Paste, Placing, Silence, TestRun, notes, silence};
use super::sequence::{ADVICE, PastedTurns, bare, first_gap, read_turns};
use crate::explain::CrashError;
use crate::game::{Arrival, Episode, Grid, InputError, Reader, Rules, TextLine, quote};
use crate::referee::{Ending, Failure, Game, Level, Turn};
use crate::replay::agreement::{Disagreement, first_disagreement};
use crate::text::{Data, count, is_data, parse_pos, size_hint};
use anyhow::{Context, Error, Result};
use std::str::FromStr;

/// A game as it was recorded, checked against our rules.
pub struct Recording {
    pub(crate) game: Game,
    /// Whether it holds inputs only, so that nothing is known of the commands.
    pub(crate) is_bare: bool,
    /// Whether it stops in the middle of a turn's input, which is left out.
    pub(crate) is_cut: bool,
    /// Whether its turns can be checked and searched: it has commands, and lacks none.
    pub(crate) is_checked: bool,
    pub(crate) disagreement: Option<Disagreement>,
    pub(crate) warnings: Vec<String>,
}

impl Recording {
    /// The game, as far as the recording shows it.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether each input is the one that our rules predict from the turn before.
    pub fn agrees_with_rules(&self) -> bool {
        self.disagreement.is_none()
    }

    /// The last turn whose rocks are known.
    pub(crate) fn last_input(&self) -> usize {
        self.game.turns.len() - 1
    }
}

impl FromStr for Recording {
    type Err = Error;

    fn from_str(text: &str) -> Result<Recording> {
        match TestRun::read(text)? {
            Some(run) => read(&run.text, Some(&run)).with_context(|| match &run.silence {
                Some(silence) => format!(
                    "{}; in the stderr of its frames",
                    Ending::Failed(silence.failure.clone())
                ),
                None => "in the stderr of its frames".to_owned(),
            }),
            None => read(text, None),
        }
    }
}

/// Whether the text is meant as a recording, even if it cannot be read as one.
pub fn has_tags(text: &str) -> bool {
    Paste::of_tags(text, Placing::Opening).is_some()
}

fn read(text: &str, run: Option<&TestRun>) -> Result<Recording> {
    let read_tagged = |paste: Paste, placing| {
        let silence =
            run.map_or_else(|| silence::in_paste(text, &paste, placing), |run| run.silence.clone());
        let verdict = silence.as_ref().and_then(|silence| silence.line);
        read_paste(paste, silence, |first_lines, turns| {
            notes::attach(text, placing, first_lines, turns, verdict)
        })
    };
    let by_tags = |placing| {
        let mut paste = Paste::of_tags(text, placing)?;
        let error = match paste.with_console_answers(text).map(|paste| read_tagged(paste, placing))
        {
            Some(Err(error)) => error,
            read => return read.or_else(|| Some(read_tagged(paste, placing))),
        };
        paste.warnings.push(format!("the console's answers are ignored: {error}"));
        Some(read_tagged(paste, placing).map_err(|_| error))
    };
    match by_tags(Placing::Anywhere) {
        Some(Ok(recording)) => Ok(recording),
        // A debug line may mention a tag.
        Some(Err(error)) => by_tags(Placing::Opening).unwrap_or(Err(error)),
        None => read_paste(Paste::of_bare_input(text)?, None, |_, _| {}),
    }
}

fn read_paste(
    paste: Paste,
    silence: Option<Silence>,
    attach_notes: impl FnOnce(&[usize], &mut [Turn]),
) -> Result<Recording> {
    check_one_grid(&paste)?;
    let mut reader = Reader::new(paste.inputs.iter().cloned());
    let grid = reader.grid().map_err(|error| grid_error(&paste, error, reader.last_number()))?;
    let episode = episode(&paste, &grid, reader.last_number());
    let PastedTurns { whole: mut turns, first_lines, cut, restored } =
        read_turns(&paste, &mut reader, grid, episode)?;
    attach_notes(&first_lines, &mut turns);

    // One tagged input alone is a first turn that got no answer.
    let is_bare =
        paste.answers.is_empty() && (!paste.is_tagged || turns.len() > 1 || cut.is_some());
    if is_bare {
        bare::fit_rooms(&mut turns);
    }
    let silence = match silence {
        // Without commands, nothing tells a late answer from none.
        Some(Silence { failure, voids_answer, .. }) if !(is_bare && cut.is_some()) => {
            if let Some(last) = turns.last_mut().filter(|_| voids_answer && cut.is_none()) {
                last.answer = None;
            }
            Ending::Failed(failure)
        }
        _ if is_bare => Ending::Unfinished,
        _ => Ending::Unanswered,
    };
    // The site prints its timeout line for a crash too.
    let is_open = matches!(silence, Ending::Failed(Failure::TimedOut(None)) | Ending::Unanswered);
    let is_silent =
        |last: &&Turn| is_open && (silence != Ending::Unanswered || last.answer.is_none());
    let crash =
        turns.last().filter(is_silent).and_then(|last| CrashError::reported_in(&last.stderr));
    let silence = crash.map_or(silence, |error| Ending::Failed(Failure::Crashed(error.text)));
    let level = level(&turns, &first_lines, &paste.new_rocks);
    let mut game = Game::concluded(episode, Rules::default(), level, turns, silence);
    if let Some((turn, message)) = first_gap(&game) {
        return Err(InputError { line: first_lines[turn], message }.into());
    }
    let last = game.turns.len() - 1;
    if game.turns[last].stderr.last().is_some_and(|line| game.is_closed_by(line)) {
        game.turns[last].stderr.pop();
    }

    let mut warnings = paste.warnings;
    warnings.extend(cut.as_ref().filter(|_| !paste.is_tagged).map(Data::warning));
    if let Some(&first) = restored.first() {
        let turns = count(restored.len(), "turn");
        warnings.push(format!(
            "line {}: the IDE cut the input of {turns}, first here, so that was worked out by the \
             rules",
            first_lines[first]
        ));
    }
    let mut disagreement = first_disagreement(&game);
    let mut is_checked = !is_bare;
    if !game.level.grid.is_from_outside(game.level.start) {
        warnings.push(format!(
            "line {}: Indy starts inside the grid, so the first turns are probably missing. \
             If so, the turn numbers are too low, and the rooms and the outcome may be wrong",
            first_lines[0]
        ));
        // The missing commands would explain it as well as another rule.
        is_checked &= disagreement.take().is_none();
    }
    Ok(Recording { game, is_bare, is_cut: cut.is_some(), is_checked, disagreement, warnings })
}

/// Adds the likely cause to an error in the grid, of which the lines up to `last_read` were read.
fn grid_error(paste: &Paste, mut error: InputError, last_read: usize) -> InputError {
    if paste.is_console
        && paste
            .answers
            .first()
            .is_some_and(|answer| answer.number < error.line || last_read < error.line)
    {
        error.message = format!("the IDE cut the grid, which cannot be known. {ADVICE}");
    } else if error.line == paste.inputs[0].number {
        error.message += &size_hint(&paste.inputs);
    }
    error
}

/// A rock that has moved cannot be at an outer side, so those are the new ones, and any that our
/// referee has `marked`.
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

/// Checks that the paste begins with a grid, and that no other follows a turn.
fn check_one_grid(paste: &Paste) -> Result<(), InputError> {
    let is_mover = |line: &TextLine| line.text.ends_with(char::is_alphabetic);
    let lines = paste.inputs.iter().chain(&paste.answers);
    let first = lines.min_by_key(|line| line.number).expect("a line");
    let is_answer = paste.answers.first().is_some_and(|a| a.number == first.number);
    if is_answer || parse_pos(&first.text).is_none() {
        return Err(first.error(format!(
            "the recording lacks the grid: it begins with {}, not with the size as W H. \
             The grid is sent only once, so copy from the first turn on{}",
            quote(&first.text),
            size_hint(&paste.inputs)
        )));
    }
    let turns_begin = paste.inputs.iter().position(is_mover);
    let turn_lines = &paste.inputs[turns_begin.unwrap_or(paste.inputs.len())..];
    let begins_grid = |pair: &&[TextLine]| {
        let width = parse_pos(&pair[0].text).map(|size| size.x as usize);
        width == Some(word_count(&pair[1])) && !is_mover(&pair[1])
    };
    match turn_lines.windows(2).find(begins_grid) {
        Some(pair) => Err(pair[0].error(
            "the paste holds two games, and the second begins here. Keep only one".to_owned(),
        )),
        None => Ok(()),
    }
}

/// After episode 1, a count of rocks follows Indy's line.
fn episode(paste: &Paste, grid: &Grid, grid_ends: usize) -> Episode {
    let after_indy = paste.inputs.iter().filter(|l| l.number > grid_ends).nth(1);
    let answer = paste.answers.first();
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
