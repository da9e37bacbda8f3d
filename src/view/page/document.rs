//! One self-contained web page: some games as JSON, with the script and the style that draw them.

use super::exhibit::{Exhibit, Mark, MarkKind};
use crate::explain::Advice;
use crate::game::Room;
use crate::replay::Review;
use crate::text::count;
use crate::view::prose::{Account, Note, better, post_mortem};
use crate::view::shape::tunnels;
use itertools::Itertools;
use serde::Serialize;

/// Winning lines do not count. With many more, a page is slow to open and its menu of no use.
const MOST_GAMES: usize = 100;

#[derive(Default)]
pub struct Page {
    /// What holds for all its games.
    pub overview: Vec<Note>,
    levels: Vec<Shelf>,
    left_out: LeftOut,
}

/// The games of one level, each followed by any line that would have won it.
#[derive(Default, Serialize)]
#[serde(transparent)]
struct Shelf {
    exhibits: Vec<Exhibit>,
    #[serde(skip)]
    games: usize,
    #[serde(skip)]
    lost: usize,
}

#[derive(Default)]
struct LeftOut {
    games: usize,
    lost: usize,
}

#[derive(Serialize)]
struct Contents<'a> {
    shapes: Vec<Vec<String>>,
    overview: Vec<Note>,
    levels: &'a [Shelf],
}

impl Shelf {
    fn add(&mut self, title: &str, account: Account) -> &mut Exhibit {
        let number = self.exhibits.len();
        self.exhibits.push(Exhibit::new(title, account));
        self.games += 1;
        self.lost += usize::from(!account.game.is_won());
        if let Some(Advice { winning_line: Some(line), hindsight, .. }) = account.advice()
            && let Some(chance) = &hindsight.chance
        {
            // Nobody took any time over these answers.
            let mut line = line.clone();
            line.turns[chance.turn..].iter_mut().for_each(|turn| turn.took = None);
            let mut winning = Exhibit::new(
                &format!("What would have won: {title}"),
                Account::new(&line, account.level, None),
            );
            let why = account.lesson(chance).join(" ");
            let sentence = format!(
                "The winning line parts from the game here, with {}. {why}",
                better(chance)
            );
            winning.marks.push(Mark::new(
                chance.turn,
                MarkKind::Chance,
                "better from here",
                sentence.trim_end(),
            ));
            winning.notes.push(Note::new(format!(
                "Nobody played this game. From turn {} on, it has the answers of a player who \
                 knows the later rocks.",
                chance.turn
            )));
            if let Some(warning) = account.unknown_rocks(&line) {
                winning.summary += ", if no more rocks come";
                winning.notes.push(Note::new(warning));
            }
            self.exhibits[number].winning_line = Some(chance.turn);
            self.exhibits.push(winning);
        }
        &mut self.exhibits[number]
    }
}

impl Page {
    pub fn is_empty(&self) -> bool {
        self.levels.is_empty()
    }

    /// Adds the games of one level, under their titles, and gives each the same `preface`. On a
    /// full page, lost games take the place of won ones.
    pub fn add(&mut self, games: &[(String, Account)], preface: &[Note]) {
        let lost = games.iter().filter(|(_, account)| !account.game.is_won()).count();
        if self.levels.iter().map(|shelf| shelf.games).sum::<usize>() + games.len() > MOST_GAMES {
            let Some(won) = self.levels.iter().rposition(|shelf| lost > 0 && shelf.lost == 0)
            else {
                self.left_out.games += games.len();
                self.left_out.lost += lost;
                return;
            };
            self.left_out.games += self.levels.remove(won).games;
        }
        let mut shelf = Shelf::default();
        for (title, account) in games {
            shelf.add(title, *account).notes.splice(..0, preface.iter().cloned());
        }
        self.levels.push(shelf);
    }

    /// What did not fit, if anything.
    pub fn left_out(&self) -> Option<String> {
        let LeftOut { games, lost } = self.left_out;
        (games > 0).then(|| {
            format!(
                "A page holds {MOST_GAMES} games, and lost ones first, so this one leaves out {}: \
                 {} won and {lost} lost.",
                count(games, "game"),
                games - lost
            )
        })
    }

    /// The recorded game and the fresh one.
    pub fn of_review(title: &str, review: &Review) -> Page {
        let mut shelf = Shelf::default();
        let recorded = shelf.add(
            title,
            post_mortem::account(review, &review.recording.game, review.advice.as_ref()),
        );
        recorded.notes = post_mortem::notes(review);
        let differs =
            |difference| Mark::difference(difference, "today's bot differs", "Today's bot");
        recorded.marks.extend(
            review.differences.iter().filter(|_| review.is_of_our_bot()).flatten().map(differs),
        );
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
            let account = post_mortem::account(review, fresh, review.fresh_advice.as_ref());
            shelf.add(&title, account).notes = post_mortem::fresh(review, fresh);
        }
        Page { levels: vec![shelf], ..Page::default() }
    }

    pub fn html(&self) -> String {
        let shapes = (0..).map_while(Room::new).map(tunnels).collect_vec();
        let overview = self.overview.iter().cloned().chain(self.left_out().map(Note::new));
        let data = Contents { shapes, overview: overview.collect(), levels: &self.levels };
        // Without `<`, no file name or pasted text can close the element that holds it.
        let data = serde_json::to_string(&data).expect("plain values").replace('<', "\\u003c");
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
