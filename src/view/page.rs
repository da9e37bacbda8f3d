//! One self-contained web page: some games as JSON, with the script and the style that draw them.

use super::exhibit::{Exhibit, Mark, MarkKind};
use super::shape::tunnels;
use super::words::{self, Note};
use crate::game::Room;
use crate::referee::Game;
use crate::replay::{Advice, Review};

#[derive(Default)]
pub struct Page {
    games: Vec<Exhibit>,
}

impl Page {
    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    /// Adds a game, and after it the line that would have won.
    pub fn add(&mut self, title: &str, game: &Game, advice: Option<&Advice>) -> &mut Exhibit {
        let number = self.games.len();
        self.games.push(Exhibit::new(title, game, advice));
        if let Some(Advice { winning_line: Some(line), hindsight, .. }) = advice
            && let Some(turn) = hindsight.chance.as_ref().map(|chance| chance.turn)
        {
            let mut winning = Exhibit::new(&format!("What would have won: {title}"), line, None);
            let sentence =
                format!("From turn {turn} on, these are the answers of a player with hindsight.");
            winning.marks.push(Mark::new(turn, MarkKind::Chance, "better from here", &sentence));
            winning.notes.push(Note::new(sentence));
            self.games[number].winning_line = Some((number + 1, turn));
            self.games.push(winning);
        }
        &mut self.games[number]
    }

    /// The recorded game and the fresh one.
    pub fn of_review(title: &str, review: &Review) -> Page {
        let mut page = Page::default();
        let recorded = page.add(title, &review.recording.game, review.advice.as_ref());
        recorded.notes = words::review(review);
        let differs =
            |difference| Mark::difference(difference, "today's bot differs", "Today's bot");
        recorded.marks.extend(review.differences.iter().flatten().map(differs));
        recorded.marks.extend(
            review
                .departure()
                .map(|first| Mark::difference(&first, "your bot departs", "Your bot")),
        );
        if let Some(disagreement) = &review.recording.disagreement {
            let sentence = "This input is not the one that our rules expect.";
            recorded.marks.push(Mark::new(
                disagreement.turn,
                MarkKind::Disagrees,
                "disagrees",
                sentence,
            ));
        }
        if let Ok(fresh) = &review.fresh {
            let title = format!("Afresh by {}: {title}", review.fresh_player());
            page.add(&title, fresh, review.fresh_advice.as_ref()).notes = words::fresh(review);
        }
        page
    }

    pub fn html(&self) -> String {
        let shapes: Vec<_> = (0..).map_while(Room::new).map(tunnels).collect();
        let [shapes, games] = [serde_json::to_string(&shapes), serde_json::to_string(&self.games)]
            .map(|json| json.expect("plain values"));
        // Without `<`, no file name or pasted text can close the element that holds it.
        let data = format!("{{\"shapes\":{shapes},\"games\":{games}}}").replace('<', "\\u003c");
        let script = [
            include_str!("page/board.js"),
            include_str!("page/overlay.js"),
            include_str!("page/panel.js"),
            include_str!("page/player.js"),
        ];
        include_str!("page/page.html")
            .replace("/*STYLE*/", include_str!("page/page.css"))
            .replace("/*SCRIPT*/", &script.join("\n"))
            .replace("/*DATA*/", &data)
    }
}
