//! The pages of a hunt and of a comparison.

use super::document::Page;
use crate::explain::Advice;
use crate::lab::{Find, Pair, Report};
use crate::text::count;
use crate::view::prose::{Account, LETTERS, Note, finds};

impl Page {
    /// Both bots' games of each level that was kept, and `saved` under these names.
    pub fn of_hunt(bot: &str, report: &Report, saved: &[String], remarks: Vec<Note>) -> Page {
        let mut page = Page::default();
        let shown = &report.finds[..saved.len().max(1)];
        let faults = match shown.len() {
            1 => "the fault that matters most".to_owned(),
            all => format!("each of the {all} faults that it found"),
        };
        page.overview.push(Note::new(format!(
            "A hunt played {} with your bot ({bot}), looking for small levels that it loses and our \
             bot wins. This page has a level for {faults}.",
            count(report.games, "game")
        )));
        page.overview.extend(remarks);
        for (number, find @ Find { level, theirs, ours, .. }) in shown.iter().enumerate() {
            let file = saved.get(number).map(|name| format!(": {name}"));
            let title = |bot: &str| format!("{bot}{}", file.as_deref().unwrap_or_default());
            let fault =
                format!("Your bot's fault: {}; {}.", find.fault, finds::how_often(find, report));
            let advice = Advice::of(theirs, level);
            let games = [
                (title("Your bot"), Account::new(theirs, level, advice.as_ref())),
                (title("Our bot"), Account::new(ours, level, None)),
            ];
            page.add(&games, &[Note::with(fault, finds::caveats(find, report))]);
        }
        page
    }

    /// Adds both bots' games of one level.
    pub fn add_pair(&mut self, title: &str, Pair { level, games, .. }: &Pair) {
        let advice = games.each_ref().map(|game| Advice::of(game, level));
        let game = |bot: usize| {
            (
                format!("{}: {title}", LETTERS[bot]),
                Account::new(&games[bot], level, advice[bot].as_ref()),
            )
        };
        self.add(&[game(0), game(1)], &[]);
    }
}
