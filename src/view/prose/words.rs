//! One game in plain words: how it ended, and what would have won.

use super::lessons;
use super::note::Note;
use super::phrases::listed;
use super::silence::last_words;
pub use super::silence::{parting_words, summary};
use crate::explain::{Advice, Chance, LastWinnable};
use crate::game::Command;
use crate::referee::{Answer, Ending, Game, Level, Turn};
use crate::text::{count, printable};

const MOST_ROTATIONS: usize = 40;

/// A game, and what is known about it.
#[derive(Clone, Copy)]
pub struct Account<'a> {
    pub game: &'a Game,
    /// It may have more rocks than the game lived to see.
    pub level: &'a Level,
    advice: Option<&'a Advice>,
    /// For the level of a recording, the last turn whose rocks are known.
    pub rocks_known_to: Option<usize>,
}

impl<'a> Account<'a> {
    pub fn new(game: &'a Game, level: &'a Level, advice: Option<&'a Advice>) -> Account<'a> {
        Account { game, level, advice, rocks_known_to: None }
    }

    /// There is none for a bot whose moves were not the trouble, as it merely stopped answering.
    pub fn advice(self) -> Option<&'a Advice> {
        let Account { game, advice, .. } = self;
        let was_winning = |advice: &Advice| {
            advice.hindsight.chance.as_ref().is_some_and(|chance| chance.turn == game.last_turn)
        };
        let is_silent = matches!(game.ending, Ending::Failed(_));
        advice.filter(|advice| !(is_silent && (game.last_turn == 0 || was_winning(advice))))
    }

    /// What there is to say beyond the summary.
    pub fn notes(self) -> Vec<Note> {
        let Account { game, .. } = self;
        let mut notes = last_words(game);
        notes.extend(game.ends_by_unsettled_rule().then(|| {
            Note::new(
                "CodinGame may have judged the last move the other way: it is not known whether \
                 Indy dies when he trades rooms with a rock, or enters the exit with one.",
            )
        }));
        let Some(Advice { in_view, hindsight, mishap, oversight, .. }) = self.advice() else {
            let was_winning = self.advice.is_some() && game.last_turn > 0;
            notes.extend(
                was_winning
                    .then(|| Note::new("The game could still be won when the bot fell silent.")),
            );
            return notes;
        };
        notes.splice(
            ..0,
            mishap.iter().map(|mishap| Note::new(lessons::what_happened(mishap, game))),
        );
        let is_earlier = |found: &LastWinnable| {
            found.chance.as_ref().is_none_or(|chance| chance.turn < game.last_turn)
        };
        if game.ending.cause().is_own_error() && is_earlier(hindsight) {
            let error = game.ending.cause().name();
            notes.push(Note::new(format!(
                "The {error} is a fault of its own, but it came only after the game was lost."
            )));
        }
        let gist = |found: &LastWinnable| {
            (found.is_certain, found.chance.as_ref().map(|c| (c.turn, c.was_played)))
        };
        if gist(in_view) == gist(hindsight) {
            notes.push(self.last_chance(hindsight, Knowledge::Either));
        } else {
            notes.extend([
                self.last_chance(in_view, Knowledge::InView),
                self.last_chance(hindsight, Knowledge::Hindsight),
            ]);
        }
        let guard = oversight.as_ref().zip(hindsight.chance.as_ref());
        notes.extend(guard.map(|(oversight, chance)| lessons::foresight(oversight, chance)));
        notes.extend(self.winning_line());
        notes
    }

    fn last_chance(self, found: &LastWinnable, knowledge: Knowledge) -> Note {
        let (knowing, won) = match knowledge {
            Knowledge::Either => ("", "won"),
            Knowledge::InView => (" with the rocks in view", "beaten them"),
            Knowledge::Hindsight => (" with hindsight", "won"),
        };
        let unknown = format!("The last chance{knowing} is unknown, as our search gave up.");
        let Some(chance @ Chance { turn, .. }) = &found.chance else {
            return Note::new(if found.is_certain {
                format!("Nothing wins{knowing}, even from the start.")
            } else {
                unknown
            });
        };
        let answer = better(chance);
        let played = self.game.turns[*turn].command();
        let text = match (found.is_certain, chance.was_played) {
            (false, _) => format!("{unknown} On turn {turn}, {answer} would still have {won}."),
            (true, true) => {
                let rocks = self.game.level.rocks_new_on(turn + 1);
                let surprise = match rocks.len() {
                    0 => format!("the unexpected input of turn {}", turn + 1),
                    _ => format!(
                        "the arrival at {} on turn {}",
                        listed(rocks.iter().map(|rock| rock.pos)),
                        turn + 1
                    ),
                };
                let harm = if self.game.ending.cause().is_own_error() {
                    "left no way to win"
                } else {
                    "lost the game"
                };
                format!("On turn {turn}, {answer} was sound{knowing}, and {surprise} {harm}.")
            }
            (true, false) => {
                let played = played.filter(|_| self.game.episode.has_commands());
                let played = played
                    .map(|played| format!(" After {played}, which was played, nothing could."));
                format!(
                    "The last chance{knowing} was on turn {turn}, when {answer} would have {won}.{}",
                    played.unwrap_or_default()
                )
            }
        };
        let term = (knowledge == Knowledge::Hindsight)
            .then(|| "Hindsight means knowing the rocks that had not appeared yet.".to_owned());
        Note::with(text, self.lesson(chance).into_iter().chain(term))
    }

    /// What the better command does that the player's did not, and why it had to be then.
    pub fn lesson(self, chance: &Chance) -> Vec<String> {
        lessons::sentences(chance, self.game.turns[chance.turn].command())
    }

    fn winning_line(self) -> Option<Note> {
        let Advice {
            winning_line: Some(line),
            hindsight: LastWinnable { chance: Some(chance), .. },
            ..
        } = self.advice()?
        else {
            return None;
        };
        let commands = (chance.turn..).zip(&chance.plan).filter(|_| line.episode.has_commands());
        let rotations = commands.filter(|&(_, &command)| command != Command::Wait);
        let mut rotations =
            Vec::from_iter(rotations.map(|(turn, command)| format!("{command} on turn {turn}")));
        if rotations.len() > MOST_ROTATIONS {
            let more = rotations.split_off(MOST_ROTATIONS).len();
            rotations.push(count(more, "more rotation"));
        }
        let commands = match rotations.len() {
            0 => "WAIT on every turn".to_owned(),
            turns if turns == chance.plan.len() => rotations.join(", "),
            _ => rotations.join(", ") + ", and otherwise WAIT",
        };
        let text = format!("The winning line from turn {} is: {commands}.", chance.turn);
        line.episode.has_commands().then(|| Note::with(text, self.unknown_rocks(line)))
    }

    /// A warning, if a game of this level goes on past the rocks that are known.
    pub fn unknown_rocks(self, game: &Game) -> Option<String> {
        let known = self
            .rocks_known_to
            .filter(|&known| game.episode.has_commands() && game.last_turn > known)?;
        Some(format!("The rocks are known only up to turn {known}. The real level may bring more."))
    }
}

/// Which rocks a player is taken to know.
#[derive(Clone, Copy, PartialEq)]
enum Knowledge {
    InView,
    Hindsight,
    /// It makes no difference.
    Either,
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

/// The kind and size of a game of this level.
pub fn facts(game: &Game, level: &Level) -> String {
    let (episode, grid) = (game.episode.name(), &level.grid);
    let rocks = format!(", {}", count(level.arrivals.len(), "rock"));
    let rocks = if game.episode.has_commands() { &rocks } else { "" };
    format!("{episode}, {} x {} rooms{rocks}", grid.width(), grid.height())
}
