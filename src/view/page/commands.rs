//! The pages of a recording, of a hunt and of a comparison.

use super::document::Page;
use super::exhibit::{Exhibit, Pin};
use crate::lab::{Pair, Report};
use crate::replay::{Difference, Review, departure};
use crate::text::count;
use crate::view::prose::{Account, LETTERS, Note, finds, post_mortem};

impl Page {
    /// The recorded game and the fresh one.
    pub fn of_review(title: &str, review: &Review) -> Page {
        let mut recorded = Exhibit::new(title, &post_mortem::recorded(review));
        recorded.notes.splice(..0, post_mortem::before(review));
        recorded.notes.extend(post_mortem::after(review));
        for difference in review.differences.iter().filter(|_| review.is_of_our_bot()).flatten() {
            recorded.pin_difference(difference, "today's bot differs", "Today's bot");
        }
        if let Some(first) = review.departure() {
            recorded.pin_difference(&first, "your bot departs", "Your bot");
        }
        if let Some(disagreement) = &review.recording.disagreement {
            let sentence = "This input is not the one that our rules expect.";
            recorded.pin(disagreement.turn, Pin::Disagrees, "disagrees", sentence);
        }
        let title = format!("Afresh by {}: {title}", review.fresh_player());
        let fresh = post_mortem::fresh(review).map(|account| Exhibit::new(&title, &account));
        let mut page = Page::default();
        page.add([recorded].into_iter().chain(fresh).collect());
        page
    }

    /// Both bots' games of each level that was kept, and `saved` under these names.
    pub fn of_hunt(bot: &str, report: &Report, saved: &[String], remarks: Vec<Note>) -> Page {
        let mut page = Page::default();
        let shown = &report.finds[..saved.len().max(1)];
        let faults = match shown.len() {
            1 => "the fault that matters most".to_owned(),
            all => format!("each of the {all} faults that it found"),
        };
        page.overview.push(Note::new(format!(
            "A hunt tried your bot ({bot}) on {}, looking for those that it loses and our bot wins. \
             This page has a small level for {faults}.",
            count(report.levels, "level")
        )));
        page.overview.extend(remarks);
        for (number, find) in shown.iter().enumerate() {
            let file = saved.get(number).map(|name| format!(": {name}")).unwrap_or_default();
            let fault =
                format!("Your bot's fault: {}; {}.", find.fault, finds::how_often(find, report));
            let games = [("Your bot", &find.theirs), ("Our bot", &find.ours)].map(|(bot, game)| {
                let mut exhibit =
                    Exhibit::new(&format!("{bot}{file}"), &Account::new(game, &find.level));
                exhibit.notes.insert(0, Note::with(&fault, finds::caveats(find, report)));
                exhibit
            });
            page.add(games.into());
        }
        page
    }

    /// Adds both bots' games of one level, with a pin on the turn where they part.
    pub fn add_pair(&mut self, title: &str, Pair { level, games, .. }: &Pair) {
        let exhibits = [(0, 1), (1, 0)].map(|(bot, other)| {
            let title = format!("{}: {title}", LETTERS[bot]);
            let mut exhibit = Exhibit::new(&title, &Account::new(&games[bot], level));
            if let Some(first) = departure(&games[bot], &games[other]) {
                exhibit.pin_difference(
                    &first,
                    "A and B part here",
                    &format!("Bot {}", LETTERS[other]),
                );
            }
            exhibit
        });
        self.add(exhibits.into());
    }
}

impl Exhibit {
    fn pin_difference(&mut self, difference: &Difference, label: &'static str, who: &str) {
        let sentence = format!("{who}: {}.", post_mortem::instead(difference));
        self.pin(difference.turn, Pin::Differs, label, &sentence);
    }
}
