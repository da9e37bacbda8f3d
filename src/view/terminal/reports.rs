//! What `play`, `replay` and `hunt` print around their diagnostics.

use super::game::lesson;
use crate::explain::Technique;
use crate::lab::{Find, Report};
use crate::replay::Review;
use crate::text::{count, printable};
use crate::view::prose::{Account, facts, finds, headline, plain, post_mortem};
use std::collections::BTreeMap;

const WHERE_TO_READ_ON: &str =
    "docs/techniques.md explains the technique that ends each help line.";

/// The lines to print for the losses of many levels.
#[derive(Default)]
pub struct LossesByTechnique(BTreeMap<Technique, Vec<String>>);

impl LossesByTechnique {
    /// Each loss gets its `line`, and the first of its technique gets its lesson too.
    pub fn add(&mut self, technique: Technique, line: String, account: &Account) {
        let lines = self.0.entry(technique).or_default();
        lines.push(match lines.len() {
            0 => line + &lesson(account),
            1 => format!("\nOthers of this kind:\n{line}"),
            _ => line,
        });
    }

    pub fn text(&self) -> String {
        let group = |(technique, lines): (&Technique, &Vec<String>)| {
            format!("\n== {technique}: {} ==\n{}", count(lines.len(), "game"), lines.concat())
        };
        let end = (!self.0.is_empty()).then(|| format!("\n{WHERE_TO_READ_ON}\n"));
        self.0.iter().map(group).chain(end).collect()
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
    let recorded = lesson(&post_mortem::recorded(review));
    text += &format!("{recorded}\n{}", plain(&post_mortem::after(review), ""));
    let fresh = post_mortem::fresh(review).map(|fresh| lesson(&fresh));
    text + &fresh.filter(|fresh| !recorded.contains(fresh)).unwrap_or_default()
}

/// The diagnostic of each find that was saved, under its file's name.
pub fn hunt(report: &Report, saved: &[String]) -> String {
    let entry = |(find, name): (&Find, &String)| {
        format!(
            "Found a level of {}, and saved it as {name}.\nThe fault: {}; {}.\n{}Your bot {}.\n{}{}\n\n",
            finds::size(find),
            printable(&find.fault.to_string()),
            finds::how_often(find, report),
            String::from_iter(finds::caveats(find, report).iter().map(|it| format!("{it}\n"))),
            headline(&find.theirs),
            lesson(&Account::new(&find.theirs, &find.level)),
            finds::our_win(find),
        )
    };
    let faults = count(report.finds.len(), "fault");
    let end = match saved.len() {
        1 if report.finds.len() > 1 => {
            format!(
                "Your bot showed {faults}, which may all come from one bug. --save DIR keeps a level for each.\n"
            )
        }
        1 => String::new(),
        _ => format!("Saved {faults}, beginning with the one that matters most.\n"),
    };
    report.finds.iter().zip(saved).map(entry).chain([end]).collect::<String>()
        + WHERE_TO_READ_ON
        + "\n"
}
