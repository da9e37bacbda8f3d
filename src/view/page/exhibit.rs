//! One game as the page's script needs it. The script draws these values and knows no rules.

use super::frame::{frames, highlights, place, rotation};
use crate::explain::Account;
use crate::game::{Loss, Outcome};
use crate::referee::Ending;
use crate::text::printable;
use crate::view::prose::{LossInWords, Note, facts, headline, notes, parting_words, wins_label};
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
            json!({ "board": board, "table": table, "better": better, "facts": facts, "rule": rule })
        });
        let room = |pos| (grid.room(pos).number(), has_commands && grid.is_rotatable(pos));
        let shown = json!({
            "title": printable(title),
            "facts": facts(game, level),
            "headline": headline(game),
            "last_words": parting_words(game),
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
        let mut exhibit =
            Exhibit { game: shown, result, notes: notes(account), pins: Vec::new(), win: None };
        if let Some(win) = account.win()
            && let Some(won) = win.game(game, level)
        {
            let level = won.level.clone();
            let mut won = Account::undiagnosed(won, &level);
            won.rocks_known_to = account.rocks_known_to;
            let mut won = Exhibit::new(&format!("What {}: {title}", wins_label(win)), &won);
            let sentence =
                "Nobody played this game. From this turn on, a search gives its commands.";
            won.pin(win.start.turn, Pin::Better, "the win begins", sentence);
            exhibit.pin(win.start.turn, Pin::Better, "the win begins", "");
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
