//! What `play`, `replay` and `hunt` print around their diagnostics.

use super::details;
use crate::explain::{Account, Group};
use crate::lab::{Find, Report};
use crate::replay::Review;
use crate::text::count;
use crate::view::prose::{facts, finds, headline, in_common, plain, post_mortem, unknown_rocks};
use std::collections::BTreeMap;

/// The losses of many levels. Each group has the diagnostic of its first, and the names of the others.
#[derive(Default)]
pub struct LossesByGroup(BTreeMap<Group, (String, Vec<String>)>);

impl LossesByGroup {
    pub fn add(&mut self, name: &str, account: &Account) {
        let Some(group) = account.group() else { return };
        let first =
            || (format!("{name}: {}\n{}", headline(&account.game), details(account)), Vec::new());
        self.0
            .entry(group)
            .and_modify(|(_, others)| others.push(format!("  {name}\n")))
            .or_insert_with(first);
    }

    pub fn text(&self) -> String {
        let section = |(&group, (first, others)): (&Group, &(String, Vec<String>))| {
            let (games, heading) = (
                count(others.len() + 1, "game"),
                others.first().map(|_| "\nOthers of this kind:\n"),
            );
            let others = heading.unwrap_or_default().to_owned() + &others.concat();
            format!("\n== {group}, {games}: {} ==\n{first}{others}", in_common(group))
        };
        self.0
            .iter()
            .map(section)
            .chain(self.0.first_key_value().map(|_| "\n".to_owned()))
            .collect()
    }
}

/// All that a terminal is told of the recording `name`.
pub fn review(name: &str, review: &Review) -> String {
    let game = &review.recording.game;
    let mut text =
        format!("{name}: {}, {}\n\n", facts(game, &game.level), count(game.turns.len(), "input"));
    text += &plain(&post_mortem::before(review), "");
    if !review.recording.is_bare || game.is_won() || game.ending.is_loss() {
        text += &format!("Outcome: {}.\n", headline(game));
    }
    text += &format!("{}\n{}", details(&review.recorded), plain(&post_mortem::after(review), ""));
    let fresh = review.fresh.iter().filter(|fresh| {
        let says_the_same = fresh.game.last_words() == game.last_words();
        fresh.game.played_turns() != game.played_turns() || !says_the_same
    });
    text.extend(fresh.map(details));
    let unknown = [&review.recorded].into_iter().chain(&review.fresh).find_map(unknown_rocks);
    text + &plain(unknown.as_slice(), "")
}

/// The diagnostic of each find that was saved, under its file's name.
pub fn hunt(report: &Report, saved: &[String]) -> String {
    let entry = |(find, name): (&Find, &String)| {
        format!(
            "Found a level of {}, and saved it as {name}.\nThe fault: {}{}.\n{}Your bot {}.\n{}{}\n\n",
            finds::size(find),
            finds::fault(&find.fault),
            finds::how_often(find, report),
            String::from_iter(finds::caveats(find).iter().map(|it| format!("{it}\n"))),
            headline(&find.theirs.game),
            details(&find.theirs),
            finds::our_win(find),
        )
    };
    let faults = count(report.finds.len(), "fault");
    let end = match saved.len() {
        1 if report.finds.len() > 1 => {
            format!("Your bot showed {faults} in all. --save DIR keeps a level for each.\n")
        }
        1 => String::new(),
        _ => format!("Saved {faults}, beginning with the one that matters most.\n"),
    };
    report.finds.iter().zip(saved).map(entry).chain([end]).collect()
}
