//! One game as the page's script needs it. The script draws these values and knows no rules.

use super::frame::{frames, highlights, place, rotation};
use crate::explain::{Account, CrashError};
use crate::game::{Loss, Outcome};
use crate::referee::Ending;
use crate::text::{Phrase, printable};
use crate::view::prose::{
    LossInWords, Note, facts, headline, parting_words, proviso, site_and_rules, unknown_rocks,
};
use itertools::Itertools;
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value, json};

#[derive(Serialize)]
pub struct Exhibit {
    /// The board, the turns and the diagnostic. As text they take less memory than as a `Value`.
    game: Box<RawValue>,
    pub result: &'static str,
    pub notes: Vec<Note>,
    pins: Vec<Value>,
    /// The game that the diagnostic's win makes of this one.
    win: Option<Box<Exhibit>>,
}

/// What a pin on the slider points out.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Pin {
    Lost,
    Better,
    Differs,
    Disagrees,
}

impl Exhibit {
    pub fn new(title: &str, account @ Account { game, level, .. }: &Account) -> Exhibit {
        let (grid, has_commands) = (&game.level.grid, game.episode.has_commands());
        let loss = LossInWords::of(account).map(|LossInWords { board, table, facts, rule }| {
            let better = account.win().map(|win| (win.start.turn, rotation(win.plan[0])));
            let board = board.as_ref().map(highlights);
            let (facts, proviso) = (Phrase::joined(facts, " "), account.win().map(proviso));
            json!({ "board": board, "table": table, "better": better, "proviso": proviso, "facts": facts, "rule": rule })
        });
        let room = |pos| (grid.room(pos).number(), has_commands && grid.is_rotatable(pos));
        let headline = headline(game);
        // A recording's headline may have the error of its crash already.
        let is_told = CrashError::of(game)
            .is_some_and(|it| it.is_reported && headline.to_string().contains(&it.text));
        let shown = json!({
            "title": printable(title),
            "facts": facts(game, level),
            "headline": headline,
            "last_words": parting_words(game).filter(|_| !is_told),
            "has_commands": has_commands,
            "loss": loss,
            "lost_at": game.ending.place().map(place),
            "is_head_on": matches!(game.ending, Ending::Played(Outcome::Lost(Loss::MetHeadOn(_)))),
            "right_room": if let Ending::WrongRoom { right, .. } = game.ending { Some(place(right)) } else { None },
            "width": grid.width(),
            "height": grid.height(),
            "exit": grid.exit().x,
            "rooms": grid.positions().map(room).collect_vec(),
            "frames": frames(account),
        });
        let (shown, result) = (to_raw_value(&shown).expect("plain values"), game.ending.result());
        let notes = site_and_rules(account).chain(unknown_rocks(account)).collect();
        let mut exhibit = Exhibit { game: shown, result, notes, pins: Vec::new(), win: None };
        if let Some(win) = account.win()
            && let Some(won) = win.game(game, level)
        {
            let level = won.level.clone();
            let mut won = Account::undiagnosed(won, &level);
            won.rocks_known_to = account.rocks_known_to;
            let mut won = Exhibit::new(&format!("{title}, changed to a win{}", proviso(win)), &won);
            let sentence =
                "Nobody played this game. From this turn on, a search gives its commands.";
            won.pin(win.start.turn, Pin::Better, "the win begins", sentence);
            exhibit.pin(win.start.turn, Pin::Better, &format!("the win has {}", win.plan[0]), "");
            exhibit.win = Some(Box::new(won));
        }
        if game.ending.is_loss() {
            exhibit.pin(game.last_turn, Pin::Lost, "lost here", "");
        }
        exhibit
    }

    /// The `label` is for the list of turns, and the `sentence`, if any, for the turn itself.
    pub fn pin(&mut self, turn: usize, kind: Pin, label: &str, sentence: &str) {
        let sentence = printable(sentence);
        self.pins.push(json!({ "turn": turn, "kind": kind, "label": label, "sentence": sentence }));
    }
}
