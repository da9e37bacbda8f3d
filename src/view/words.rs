//! Post-mortems in plain words, which the terminal and the page both show.

use crate::bot::Purpose;
use crate::game::{Pos, State};
use crate::referee::{Answer, Ending, Failure, Game, Turn};
use crate::replay::{Advice, Chance, Difference, Disagreement, LastWinnable, Review};
use crate::text::{count, parse_pos, printable};
use serde::Serialize;

/// A sentence, and any lines that it introduces. Both are safe to print.
#[derive(Serialize)]
pub struct Note {
    text: String,
    lines: Vec<String>,
}

impl Note {
    pub fn new(text: impl AsRef<str>) -> Note {
        Note::with(text, [""; 0])
    }

    pub fn with(text: impl AsRef<str>, lines: impl IntoIterator<Item: AsRef<str>>) -> Note {
        let lines = lines.into_iter().map(|line| printable(line.as_ref())).collect();
        Note { text: printable(text.as_ref()), lines }
    }
}

/// The notes for a terminal, each line after `indent`.
pub fn text(notes: &[Note], indent: &str) -> String {
    let paragraph = |Note { text, lines }: &Note| {
        let lines = lines.iter().map(|line| format!("{indent}  {line}\n"));
        format!("{indent}{text}\n{}", String::from_iter(lines))
    };
    notes.iter().map(paragraph).collect()
}

/// A turn's answer, as a heading or a row of a list.
pub fn answer(turn: &Turn) -> String {
    match &turn.answer {
        Some(Answer::Room(pos)) => format!("predicts {pos}"),
        Some(answer) => printable(&answer.to_string()),
        None => "(no answer)".to_owned(),
    }
}

/// The answer of a last chance, as the subject of a sentence.
pub fn better(chance: &Chance) -> String {
    match &chance.answer {
        Answer::Room(pos) => format!("the answer {pos}"),
        answer => answer.to_string(),
    }
}

/// The rock's room or the entrance that a purpose names.
pub fn subject(purpose: Purpose) -> Option<Pos> {
    match purpose {
        Purpose::StopsRock(pos) | Purpose::SteersRock(pos) | Purpose::ClosesLane(pos) => Some(pos),
        Purpose::Route | Purpose::Precaution | Purpose::NothingToDo => None,
    }
}

/// The outcome and its cause, with what usually mends a bot's error of that kind.
pub fn summary(game: &Game) -> String {
    let hint = match (&game.ending, game.turns.get(game.last_turn)) {
        (Ending::Malformed(line), _) if parse_pos(line).is_some() => {
            "; for that, add --episode 1".to_owned()
        }
        (Ending::Failed(Failure::TimedOut(limit)), turn) => {
            format!("; {}", timeout(game, turn, limit.is_some()))
        }
        _ => String::new(),
    };
    printable(&game.summary()) + &hint
}

/// What a timeout can have been. The limit `is_ours` if our referee kept it, and not the site's.
fn timeout(game: &Game, turn: Option<&Turn>, is_ours: bool) -> String {
    let late = turn.filter(|turn| turn.is_late).and_then(|turn| turn.took);
    let cause = match (late, game.last_turn) {
        (Some(took), _) => {
            format!("the answer came after {} ms, so the bot was too slow", took.as_millis())
        }
        (None, 0) => {
            "it was too slow, looped, printed nothing, or did not flush its stdout".to_owned()
        }
        (None, 1) => {
            "it had answered turn 0, so it was too slow, looped, or printed nothing".to_owned()
        }
        (None, turn) => {
            format!(
                "it had answered turns 0 to {}, so it was too slow, looped, or printed nothing",
                turn - 1
            )
        }
    };
    match (is_ours, game.last_turn) {
        (false, _) => cause,
        (true, 0) => cause + " (start-up counts here, and --first-turn-ms gives more time)",
        (true, _) => cause + " (--turn-ms gives more time)",
    }
}

/// What there is to say of any game beyond its summary.
pub fn game(game: &Game, advice: Option<&Advice>) -> Vec<Note> {
    let said = game.last_words();
    let last_words = (!said.is_empty()).then(|| Note::with("The last words were:", said));
    last_words
        .into_iter()
        .chain(advice.into_iter().flat_map(|advice| chances(game, advice)))
        .collect()
}

fn chances(game: &Game, Advice { in_view, hindsight, .. }: &Advice) -> Vec<Note> {
    let gist = |found: &LastWinnable| {
        (found.is_certain, found.chance.as_ref().map(|c| (c.turn, c.was_played)))
    };
    if gist(in_view) == gist(hindsight) {
        return vec![Note::new(chance(game, hindsight, "", "won"))];
    }
    let in_view = chance(game, in_view, " with the rocks in view", "beaten them");
    vec![Note::new(in_view), Note::new(chance(game, hindsight, " with hindsight", "won"))]
}

fn chance(game: &Game, found: &LastWinnable, knowing: &str, won: &str) -> String {
    let unknown = format!("The last chance{knowing} is unknown, as the search ran out of budget.");
    let answer = found.chance.as_ref().map(better).unwrap_or_default();
    match &found.chance {
        None if found.is_certain => format!("Nothing wins{knowing}, even from the start."),
        None => unknown,
        Some(Chance { turn, .. }) if !found.is_certain => {
            format!("{unknown} On turn {turn}, {answer} would still have {won}.")
        }
        Some(Chance { turn, was_played: true, .. }) => {
            let surprise = surprise(game, turn + 1);
            format!("On turn {turn}, {answer} was sound{knowing}, and {surprise} lost the game.")
        }
        Some(Chance { turn, .. }) => {
            format!("The last chance{knowing} was on turn {turn}, when {answer} would have {won}.")
        }
    }
}

/// What the input of `turn` brought that the one before could not tell.
fn surprise(game: &Game, turn: usize) -> String {
    let rocks = game.level.rocks_new_on(turn);
    let places = Vec::from_iter(rocks.iter().map(|rock| rock.pos.to_string())).join(" and ");
    if rocks.is_empty() {
        format!("the unexpected input of turn {turn}")
    } else {
        format!("the arrival at {places} on turn {turn}")
    }
}

/// The game's kind and size.
pub fn facts(game: &Game) -> String {
    let (episode, grid) = (game.episode.name(), &game.level.grid);
    let rocks = format!(", {}", count(game.level.arrivals.len(), "rock"));
    let rocks = if game.episode.has_commands() { &rocks } else { "" };
    format!("{episode}, {} x {} rooms{rocks}", grid.width(), grid.height())
}

/// Everything about a recording but its heading and its outcome.
pub fn review(review: &Review) -> Vec<Note> {
    let recording = &review.recording;
    let mut notes = Vec::from_iter(
        recording.warnings.iter().map(|warning| Note::new(format!("Warning: {warning}."))),
    );
    let mut say = |is_so: bool, text: &str| notes.extend(is_so.then(|| Note::new(text)));
    let turns = recording.game.turns.len();
    say(
        recording.is_cut,
        &format!("The paste is cut off in turn {turns}, so only its whole turns are replayed."),
    );
    say(recording.is_bare, "This is bare input: it has no commands to check or compare.");
    say(
        review.ends_by_unsettled_rule(),
        "CodinGame may have judged the last move the other way: it is not known whether Indy dies \
         when he trades rooms with a rock, or enters the exit with one.",
    );
    notes.extend(recording.is_checked.then(|| agreement(recording.disagreement.as_ref())));
    notes.extend(game(&recording.game, review.advice.as_ref()));
    notes.extend(review.differences.as_deref().map(|all| comparison(all, review.is_by_program)));
    notes.extend(departure(review));
    notes.push(Note::new(match &review.fresh {
        Ok(game) => format!("Played afresh by {}: {}.", review.fresh_player(), game.summary()),
        Err(error) => format!("The level cannot be played afresh: {error:#}."),
    }));
    notes.extend(fresh(review));
    notes
}

/// Everything about the fresh game but its outcome.
pub fn fresh(review: &Review) -> Vec<Note> {
    let mut notes = Vec::from_iter(
        review.fresh.iter().flat_map(|fresh| game(fresh, review.fresh_advice.as_ref())),
    );
    let known = review.recording.last_input();
    let warning =
        format!("The rocks are known only up to turn {known}. The real level may bring more.");
    notes.extend(review.outlasts_recording().then(|| Note::new(warning)));
    notes
}

fn agreement(disagreement: Option<&Disagreement>) -> Note {
    let Some(Disagreement { turn, expected, seen, fits }) = disagreement else {
        return Note::new("The recording agrees with our rules.");
    };
    let expected = expected
        .as_ref()
        .map_or_else(|ending: &Ending| format!("no more input, since {ending}"), input);
    let lines = [format!("expected: {expected}"), format!("seen:     {}", input(seen))];
    let fits = fits.map(|reading| format!("It would agree if {reading}."));
    let text =
        format!("The recording disagrees with our rules, first in the input of turn {turn}:");
    Note::with(text, lines.into_iter().chain(fits))
}

fn input(state: &State) -> String {
    let mut rocks = state.rocks.clone();
    rocks.sort();
    let rocks = Vec::from_iter(rocks.iter().map(ToString::to_string)).join(", ");
    let rocks = if rocks.is_empty() { "none" } else { &rocks };
    format!("Indy {}; rocks {rocks}", state.indy)
}

pub fn instead(Difference { recorded, other, .. }: &Difference) -> String {
    format!(
        "{} instead of {recorded}",
        other.as_ref().map_or("no answer".to_owned(), Answer::to_string)
    )
}

fn comparison(differences: &[Difference], is_beside_program: bool) -> Note {
    let bot = if is_beside_program { "Today's bot (ours, not yours)" } else { "Today's bot" };
    let text = match differences.len() {
        0 => format!("{bot} gives the same answers."),
        turns => format!("{bot} would answer differently on {}:", count(turns, "turn")),
    };
    Note::with(
        text,
        differences
            .iter()
            .map(|difference| format!("turn {}: {}", difference.turn, instead(difference))),
    )
}

fn departure(review: &Review) -> Option<Note> {
    review.comparable()?;
    Some(Note::new(match review.departure() {
        Some(first) => format!(
            "Your bot first departs from the recording on turn {}: {}.",
            first.turn,
            instead(&first)
        ),
        None => "Your bot gives the recorded answers.".to_owned(),
    }))
}
