//! How is it drawn in a browser? A `Page` is one self-contained file: some games as JSON, with the
//! scripts and the style in `assets` that draw them.
//!
//! An `exhibit` is one game and a `frame` one turn, as the scripts need them. `commands` has the
//! pages of `replay`, `check`, `hunt` and `compare`.

mod commands;
mod exhibit;
mod frame;

use crate::explain::Account;
use crate::text::count;
use crate::view::prose::Note;
use crate::view::shape::SHAPES;
use exhibit::Exhibit;
use itertools::Itertools;
use serde_json::json;

/// With many more, a page is slow to open and its menu of no use.
const MOST_GAMES: usize = 100;

#[derive(Default)]
pub struct Page {
    /// One sentence above all else. Without it, a page of many games has their score there.
    verdict: Option<String>,
    /// What holds for all its games.
    pub overview: Vec<Note>,
    /// The games of each level.
    levels: Vec<Vec<Exhibit>>,
    /// All that were offered, whether or not they fit.
    games: usize,
    lost: usize,
}

fn lost(games: &[Exhibit]) -> usize {
    games.iter().filter(|game| game.result == "lost").count()
}

impl Page {
    pub fn is_empty(&self) -> bool {
        self.levels.is_empty()
    }

    /// Adds a level of `play` or `check`.
    pub fn add_game(&mut self, title: &str, account: &Account) {
        if self.shown() < MOST_GAMES || !account.game.is_won() {
            self.add(vec![Exhibit::new(title, account)]);
        } else {
            self.games += 1;
        }
    }

    /// Adds the games of one level. On a full page, lost games take the place of won ones.
    fn add(&mut self, games: Vec<Exhibit>) {
        self.games += games.len();
        self.lost += lost(&games);
        if self.shown() + games.len() > MOST_GAMES {
            let won = self.levels.iter().rposition(|level| lost(&games) > 0 && lost(level) == 0);
            let Some(won) = won else { return };
            self.levels.remove(won);
        }
        self.levels.push(games);
    }

    fn shown(&self) -> usize {
        self.levels.iter().map(Vec::len).sum()
    }

    /// What did not fit, if anything.
    pub fn left_out(&self) -> Option<String> {
        let games = self.games - self.shown();
        let lost = self.lost - self.levels.iter().map(|level| lost(level)).sum::<usize>();
        (games > 0).then(|| {
            format!(
                "A page holds {MOST_GAMES} games, and lost ones first, so this one leaves out {}: \
                 {} won and {lost} lost.",
                count(games, "game"),
                games - lost
            )
        })
    }

    pub fn html(&self) -> String {
        let shapes = SHAPES.map(|(tunnels, _)| tunnels);
        // The pages of a hunt and of a comparison count their games in their own overview.
        let score = (self.levels.len() > 1 && self.overview.is_empty())
            .then(|| format!("Won {} of {}.", self.games - self.lost, count(self.games, "game")));
        let score = self.verdict.clone().or(score);
        let overview = self.overview.iter().cloned().chain(self.left_out().map(Note::new));
        let head = json!({ "shapes": shapes, "score": score, "overview": overview.collect_vec() });
        // Without `<`, no file name or pasted text can close the element that holds it.
        let data = serde_json::to_string(&(head, &self.levels))
            .expect("plain values")
            .replace('<', "\\u003c");
        let script = [
            include_str!("assets/board.js"),
            include_str!("assets/overlay.js"),
            include_str!("assets/panel.js"),
            include_str!("assets/address.js"),
            include_str!("assets/player.js"),
        ];
        include_str!("assets/page.html")
            .replace("/*STYLE*/", include_str!("assets/page.css"))
            .replace("/*SCRIPT*/", &script.join("\n"))
            .replace("/*DATA*/", &data)
    }
}
