//! One game in words: its headline, the diagnostic of a loss, and any caveats.

use super::claims::sentences;
use super::note::Note;
use super::silence::{hint, last_words};
use crate::explain::{Diagnostic, Rock, Scope, Win, rock_at_the_end};
use crate::game::Command;
use crate::referee::{Answer, Game, Level, Turn};
use crate::text::{count, printable};
use crate::view::marks::Marks;
use std::cmp::Ordering;

/// The most turns of a win that are set beside the game.
const MOST_COLUMNS: usize = 6;

/// A game, and what is known about it.
pub struct Account<'a> {
    pub game: &'a Game,
    /// It may have more rocks than the game lived to see.
    pub level: &'a Level,
    pub diagnostic: Option<Diagnostic>,
    /// For the level of a recording, the last turn whose rocks are known.
    pub rocks_known_to: Option<usize>,
}

/// A diagnostic after its headline, as both the terminal and the page show it.
pub struct Lesson<'a> {
    pub board: Option<Marks<'a>>,
    /// The turns, what was played and what wins, each after its label. Empty if there is no win.
    pub table: Vec<Vec<String>>,
    pub cause: String,
    pub help: String,
}

impl<'a> Account<'a> {
    pub fn new(game: &'a Game, level: &'a Level) -> Account<'a> {
        Account { game, level, diagnostic: Diagnostic::of(game, level), rocks_known_to: None }
    }

    pub fn win(&self) -> Option<&Win> {
        self.diagnostic.as_ref()?.win.as_ref()
    }

    pub fn lesson(&self) -> Option<Lesson<'_>> {
        let Diagnostic { technique, cause: claims, board, .. } = self.diagnostic.as_ref()?;
        let (cause, better) =
            (sentences(claims), self.win().map_or(Command::Wait, |win| win.plan[0]));
        let words = format!("{} {cause} {better}", headline(self.game));
        Some(Lesson {
            board: board.as_ref().map(|board| Marks::of(&words, claims, board, self.level)),
            table: self.win().map_or(Vec::new(), |win| self.table(win)),
            cause,
            help: format!("help: {} ({technique})", technique.help()),
        })
    }

    /// It leaves out the turns on which both wait. Of the turns before the win starts, which both
    /// have in common, it shows those on which the bot turned the same room as then.
    fn table(&self, Win { start, plan, scope, .. }: &Win) -> Vec<Vec<String>> {
        let played = |turn| self.game.played_turns().get(turn).and_then(Turn::command);
        let wins = |turn: usize| {
            turn.checked_sub(start.turn).map_or(played(turn), |at| plan.get(at).copied())
        };
        let room = |command: Option<Command>| command.and_then(Command::room);
        let is_shown = |&turn: &usize| match turn.cmp(&start.turn) {
            Ordering::Less => {
                room(played(turn)).is_some_and(|it| Some(it) == room(played(start.turn)))
            }
            Ordering::Equal => true,
            Ordering::Greater => room(played(turn)).or(room(wins(turn))).is_some(),
        };
        let first = start.turn.saturating_sub(MOST_COLUMNS / 2);
        let mut turns = (first..=self.game.last_turn.max(start.turn + plan.len())).filter(is_shown);
        let mut rows = ["turn", "played", wins_label(*scope)].map(|label| vec![label.to_owned()]);
        for turn in turns.by_ref().take(MOST_COLUMNS) {
            rows[0].push(turn.to_string());
            rows[1].push(played(turn).map_or(String::new(), |command| command.to_string()));
            rows[2].push(wins(turn).map_or(String::new(), |command| command.to_string()));
        }
        rows[2].extend(turns.any(|turn| room(wins(turn)).is_some()).then(|| "...".to_owned()));
        rows.into()
    }

    /// The bot's last words, and what may be otherwise on CodinGame.
    pub fn notes(&self) -> Vec<Note> {
        let mut notes = last_words(self.game);
        if self.game.ends_by_unsettled_rule() {
            notes.push(Note::new(
                "CodinGame may have judged the last move the other way: it is not known whether \
                 Indy dies when he trades rooms with a rock, or enters the exit with one.",
            ));
        }
        let win = self.win().filter(|win| win.scope == Scope::AllRocks);
        let won_on = win.map(|win| win.start.turn + win.plan.len() - 1);
        let won_on = won_on.or(self.game.is_won().then_some(self.game.last_turn));
        if let Some(known) = self.rocks_known_to
            && won_on.is_some_and(|turn| turn > known && self.game.episode.has_commands())
        {
            let warning = "The real level may bring more.";
            notes
                .push(Note::new(format!("The rocks are known only up to turn {known}. {warning}")));
        }
        notes
    }
}

pub fn wins_label(scope: Scope) -> &'static str {
    match scope {
        Scope::AllRocks => "wins",
        Scope::NoRocks => "wins with no rocks",
        Scope::Until(_) => "wins with no later rocks",
    }
}

/// The outcome and how it came about.
pub fn headline(game: &Game) -> String {
    let summary = printable(&game.summary()) + &hint(game);
    let named = |rock: Rock| summary.replacen("a rock", &format!("rock {rock}"), 1);
    rock_at_the_end(game).map(named).unwrap_or(summary)
}

/// A turn's answer, as a heading or a row of a list.
pub fn answer(turn: &Turn) -> String {
    match &turn.answer {
        Some(Answer::Room(pos)) => format!("predicts {pos}"),
        Some(answer) => printable(&answer.to_string()),
        None => "(no answer)".to_owned(),
    }
}

/// The kind and size of a game of this level.
pub fn facts(game: &Game, level: &Level) -> String {
    let (episode, grid) = (game.episode.name(), &level.grid);
    let rocks = format!(", {}", count(level.arrivals.len(), "rock"));
    let rocks = if game.episode.has_commands() { &rocks } else { "" };
    format!("{episode}, {} x {} rooms{rocks}", grid.width(), grid.height())
}
