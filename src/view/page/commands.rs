//! The pages of a recording, of lessons, of a hunt and of a comparison.

use super::Page;
use super::exhibit::{Exhibit, Pin};
use crate::explain::Account;
use crate::lab::{Attempt, Fault, Pair, Report};
use crate::replay::{Difference, Review};
use crate::text::count;
use crate::view::prose::{LETTERS, Note, answer, finds, lessons, post_mortem};

impl Page {
    /// The recorded game and the fresh one.
    pub fn of_review(title: &str, review: &Review) -> Page {
        let mut recorded = Exhibit::new(title, &review.recorded);
        recorded.notes.splice(..0, post_mortem::before(review));
        recorded.notes.extend(post_mortem::after(review));
        for difference in review.differences.iter().filter(|_| review.is_of_our_bot()).flatten() {
            recorded.pin_difference(difference, "crusade's own bot differs", "Crusade's own bot");
        }
        if let Some(first) = review.departure() {
            recorded.pin_difference(&first, "your bot departs", "Your bot");
        }
        if let Some(disagreement) = &review.recording.disagreement {
            let sentence = "This input is not the one that our rules expect.";
            recorded.pin(disagreement.turn, Pin::Disagrees, "disagrees", sentence);
        }
        let title = format!("Afresh by {}: {title}", review.fresh_player());
        let fresh = review.fresh.iter().map(|account| Exhibit::new(&title, account));
        let mut page = Page::default();
        page.add([recorded].into_iter().chain(fresh).collect());
        page
    }

    /// The games of the first lesson that was failed, beginning with the smallest lost one. If none
    /// was failed, those of the last lesson.
    pub fn of_check(attempts: &[Attempt]) -> Page {
        let mut page = Page { verdict: Some(lessons::verdict(attempts)), ..Page::default() };
        let failed = Attempt::first_failed(attempts);
        let Some(shown) = failed.or(attempts.last()) else { return page };
        let name = &shown.lesson.name;
        page.overview = match failed {
            Some(failed) => lessons::failure(failed).into(),
            None => vec![Note::new(format!("This page has the games of the lesson {name}."))],
        };
        page.overview.extend(lessons::other_failures(attempts));
        for (label, account) in shown.lost_by_size().chain(shown.won()) {
            page.add_game(&format!("{name}: {label}"), account);
        }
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
            let fault = format!(
                "Your bot's fault: {}{}.",
                // The error of a crash stands under the headline.
                finds::fault(&Fault { error: None, ..find.fault }),
                finds::how_often(find, report)
            );
            let mut games = both(&file, ["Your bot", "Our bot"], [&find.theirs, &find.ours]);
            for exhibit in &mut games {
                exhibit.notes.insert(0, Note::with(&*fault, finds::caveats(find)));
            }
            page.add(games);
        }
        page
    }

    pub fn add_pair(&mut self, title: &str, pair: &Pair) {
        let names = LETTERS.map(|letter| format!("Bot {letter}"));
        self.add(both(
            &format!(": {title}"),
            names.each_ref().map(String::as_str),
            pair.accounts.each_ref(),
        ));
    }
}

/// Two bots' games of one level, each with a pin on the turn where they part. A game's title is its
/// bot's name and then the `subject`.
fn both(subject: &str, names: [&str; 2], accounts: [&Account; 2]) -> Vec<Exhibit> {
    let exhibit = |(bot, other): (usize, usize)| {
        let mut exhibit = Exhibit::new(&format!("{}{subject}", names[bot]), accounts[bot]);
        if let Some(turn) = accounts[bot].game.parts_from(&accounts[other].game) {
            let [own, theirs] = [bot, other].map(|it| answer(&accounts[it].game.turns[turn]));
            let sentence = format!("{}: {theirs} instead of {own}.", names[other]);
            exhibit.pin(turn, Pin::Differs, "the bots part here", &sentence);
        }
        exhibit
    };
    [(0, 1), (1, 0)].map(exhibit).into()
}

impl Exhibit {
    fn pin_difference(&mut self, difference: &Difference, label: &'static str, who: &str) {
        let sentence = format!("{who}: {}.", post_mortem::instead(difference));
        self.pin(difference.turn, Pin::Differs, label, &sentence);
    }
}
