//! What `crusade replay` reports about a recording: in words, as JSON and on the page.

mod json;
mod words;

use crate::game::Rules;
use crate::referee::{Contestant, Game, play_with};
use crate::replay::{Difference, Knowledge, LastWinnable, Recording, differences, last_winnable};
use crate::view::Exhibit;
use anyhow::Result;

pub struct Review<'a> {
    name: String,
    recording: &'a Recording,
    /// For a lost game: with the rocks in view, and with hindsight.
    winnable: Option<[(Knowledge, LastWinnable); 2]>,
    differences: Option<Vec<Difference>>,
    /// The recorded level, played afresh.
    fresh: Result<Game>,
    fresh_player: &'static str,
}

impl<'a> Review<'a> {
    pub fn of(name: String, recording: &'a Recording, contestant: Contestant) -> Review<'a> {
        let game = &recording.game;
        let has_commands = !recording.is_bare;
        let winnable =
            || [Knowledge::InView, Knowledge::Hindsight].map(|k| (k, last_winnable(game, k)));
        let fresh = play_with(&game.level, game.episode, Rules::default(), contestant);
        Review {
            name,
            recording,
            winnable: (has_commands && game.ending.is_loss()).then(winnable),
            differences: has_commands.then(|| differences(game)),
            fresh: fresh.map(|(game, _)| game),
            fresh_player: match contestant {
                Contestant::Program(_) => "your bot",
                _ => "today's bot",
            },
        }
    }

    /// The game to draw. Bare input does not say how its rooms were turned.
    pub fn main_game(&self) -> &Game {
        match &self.fresh {
            Ok(fresh) if self.recording.is_bare => fresh,
            _ => &self.recording.game,
        }
    }

    /// The recorded game if its commands are known, then the fresh one.
    pub fn exhibits(&self, title: &str) -> Vec<Exhibit> {
        let mut recorded = Exhibit::new(title.to_owned(), &self.recording.game);
        for (knowledge, found) in self.winnable.iter().flatten() {
            recorded.notes.push(self.winnable_sentence(*knowledge, found));
            let label = match knowledge {
                Knowledge::InView => "last chance in view",
                Knowledge::Hindsight => "last chance in hindsight",
            };
            let chance = found.chance.as_ref().filter(|_| found.is_certain);
            recorded.marks.extend(chance.map(|chance| (chance.turn, label.to_owned())));
        }
        if let Some(disagreement) = &self.recording.disagreement {
            let label = "disagrees with our rules".to_owned();
            recorded.marks.push((disagreement.turn, label));
        }
        let title = format!("Afresh by {}: {title}", self.fresh_player);
        match self.fresh.as_ref().map(|game| Exhibit::new(title, game)) {
            Ok(fresh) if self.recording.is_bare => vec![fresh],
            Ok(fresh) => vec![recorded, fresh],
            Err(_) => vec![recorded],
        }
    }
}
