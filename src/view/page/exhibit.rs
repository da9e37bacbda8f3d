//! One game as the page's script needs it. The script draws these values and knows no rules.

use super::frame::{Frame, Rotation, frames};
use super::pointers::{Place, Pointers, place};
use crate::explain::{Advice, Chance};
use crate::game::{Loss, Outcome};
use crate::referee::{Answer, Ending};
use crate::replay::Difference;
use crate::text::printable;
use crate::view::prose::{Account, Note, instead, words};
use serde::Serialize;

#[derive(Serialize)]
pub struct Exhibit {
    title: String,
    facts: String,
    pub summary: String,
    /// The gist of what a bot that fell silent said last.
    last_words: Vec<String>,
    result: &'static str,
    /// Whether rocks come and rooms turn.
    has_commands: bool,
    pub notes: Vec<Note>,
    pub marks: Vec<Mark>,
    /// The turn of the last chance, if the next exhibit wins from there.
    pub winning_line: Option<usize>,
    lost_at: Option<Place>,
    is_head_on: bool,
    /// Episode 1: the room that a wrong answer should have named.
    right_room: Option<Place>,
    width: i16,
    height: i16,
    exit: i16,
    /// Row by row before turn 0: the room type, and whether it can be turned.
    rooms: Vec<(u8, bool)>,
    frames: Vec<Frame>,
}

/// Something to point out on one turn.
#[derive(Serialize)]
pub struct Mark {
    turn: usize,
    kind: MarkKind,
    /// For the list of turns.
    label: &'static str,
    /// For the turn itself.
    sentence: String,
    /// The rotation that would have been better.
    better: Option<Rotation>,
    pointers: Pointers,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum MarkKind {
    Lost,
    Chance,
    Differs,
    Disagrees,
}

impl Mark {
    pub fn new(turn: usize, kind: MarkKind, label: &'static str, sentence: &str) -> Mark {
        Mark {
            turn,
            kind,
            label,
            sentence: printable(sentence),
            better: None,
            pointers: Pointers::default(),
        }
    }

    pub fn difference(difference: &Difference, label: &'static str, who: &str) -> Mark {
        let sentence = format!("{who}: {}.", instead(difference));
        Mark::new(difference.turn, MarkKind::Differs, label, &sentence)
    }

    fn chance(chance: &Chance, label: &'static str, would: &str, account: Account) -> Mark {
        let mark = |sentence: &str| Mark::new(chance.turn, MarkKind::Chance, label, sentence);
        let better = match chance.answer {
            _ if chance.was_played => {
                return mark("This command was sound, as far as could be seen.");
            }
            Answer::Command(command) => Rotation::of(command),
            _ => None,
        };
        Mark {
            better,
            pointers: Pointers::of_lesson(&chance.lesson),
            ..mark(
                format!(
                    "Here {} {would}. {}",
                    words::better(chance),
                    account.lesson(chance).join(" ")
                )
                .trim_end(),
            )
        }
    }
}

impl Exhibit {
    pub fn new(title: &str, account: Account) -> Exhibit {
        let game = account.game;
        let grid = &game.level.grid;
        let has_commands = game.episode.has_commands();
        let mut marks = chances(account);
        if game.ending.is_loss() {
            marks.push(Mark::new(
                game.last_turn,
                MarkKind::Lost,
                "lost here",
                &format!("Lost here: {}.", game.ending),
            ));
        }
        Exhibit {
            title: printable(title),
            facts: words::facts(game, account.level),
            summary: words::summary(game),
            last_words: words::parting_words(game),
            result: game.ending.result(),
            has_commands,
            notes: account.notes(),
            marks,
            winning_line: None,
            lost_at: game.ending.place().map(place),
            is_head_on: matches!(game.ending, Ending::Played(Outcome::Lost(Loss::MetHeadOn(_)))),
            right_room: match game.ending {
                Ending::WrongRoom { right, .. } => Some(place(right)),
                _ => None,
            },
            width: grid.width(),
            height: grid.height(),
            exit: grid.exit().x,
            rooms: grid
                .positions()
                .map(|pos| (grid.room(pos).number(), has_commands && grid.is_rotatable(pos)))
                .collect(),
            frames: frames(game),
        }
    }
}

fn chances(account: Account) -> Vec<Mark> {
    let Some(Advice { in_view, hindsight, .. }) = account.advice() else { return Vec::new() };
    let label = if hindsight.is_certain { "last chance" } else { "still winnable" };
    let winning = hindsight.chance.as_ref();
    let is_other = |chance: &&Chance| {
        in_view.is_certain && winning.is_none_or(|winning| winning.turn != chance.turn)
    };
    let beating = in_view.chance.as_ref().filter(is_other);
    let marks = [
        winning.map(|chance| Mark::chance(chance, label, "would have won", account)),
        beating.map(|chance| {
            Mark::chance(
                chance,
                "last chance in view",
                "would have beaten the rocks in view",
                account,
            )
        }),
    ];
    marks.into_iter().flatten().collect()
}
