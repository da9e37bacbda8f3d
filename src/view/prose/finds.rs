//! What a hunt found, in words.

use super::note::{Note, plain};
use super::reasons::{deed, reason};
use super::words::{self, Account};
use crate::explain::Advice;
use crate::lab::{Find, Like, Report};
use crate::text::{count, printable};

pub fn size(Find { level, .. }: &Find) -> String {
    let (grid, rocks) = (&level.grid, count(level.arrivals.len(), "rock"));
    format!("{} x {} rooms and {rocks}", grid.width(), grid.height())
}

/// What came of the level `name` itself, in a hunt for levels like it.
pub fn like(like: Like, name: &str) -> String {
    match like {
        Like::Lost => {
            format!("Your bot loses {name} itself, so that level was shrunk, keeping its fault.")
        }
        Like::Won => format!("Your bot wins {name} itself, so variants of it were tried."),
        Like::LostAtTimes => {
            format!("Your bot loses {name} itself only at times, so variants of it were tried too.")
        }
        Like::LostByBoth => {
            format!("Your bot loses {name} itself, but so does ours, so variants of it were tried.")
        }
    }
}

/// How often the hunt saw the find's fault.
pub fn how_often(find: &Find, report: &Report) -> String {
    format!("seen in {} of the search's {}", find.times_seen, count(report.levels, "game"))
}

/// Why the find may not be a loss on the site, or on the next try.
pub fn caveats(find: &Find, report: &Report) -> Vec<String> {
    let doubtful = "This find is doubtful: the result may depend on a rule that is not settled, such as \
        whether a rock kills Indy head-on or in the exit. CodinGame may count it as won.";
    let random = format!(
        "Your bot fails at random: this fault was {}, but not on every try of the same level. \
         So this level is only an example, and is not shrunk.",
        how_often(find, report)
    );
    find.is_doubtful
        .then(|| doubtful.to_owned())
        .into_iter()
        .chain(find.is_random.then_some(random))
        .collect()
}

/// How our bot wins the level.
pub fn our_win(find: &Find) -> Note {
    let ours = &find.ours;
    let luck = if find.is_won_safely() {
        ""
    } else {
        " On some turn a new rock might have beaten it, so it may have been lucky."
    };
    let rotations = ours.turns.iter().filter_map(|turn| {
        let decision =
            turn.decision.as_ref().filter(|decision| decision.command.room().is_some())?;
        let (command, reason) = (decision.command, reason(&turn.state, decision));
        Some(format!("Turn {}: {command} {}. {reason}", decision.turn, deed(command)))
    });
    Note::with(
        format!("Our bot {}, knowing only the rocks in view.{luck}", ours.summary()),
        rotations,
    )
}

/// The find that matters most, explained under its `picture`.
pub fn account(find: &Find, report: &Report, name: &str, picture: &str) -> String {
    let mut notes = vec![Note::new(format!("Your bot {}.", words::summary(&find.theirs)))];
    notes.extend(
        Account::new(&find.theirs, &find.level, Advice::of(&find.theirs, &find.level).as_ref())
            .notes(),
    );
    notes.push(our_win(find));
    format!(
        "Found a level of {} in {}, and saved it as {}.\nThe fault: {}.\n{}\n{}\n{}",
        size(find),
        count(report.games, "game"),
        name,
        printable(&find.fault.to_string()),
        String::from_iter(caveats(find, report).iter().map(|caveat| format!("{caveat}\n"))),
        picture,
        plain(&notes, "")
    )
}

/// Each fault and its file, or else how to get those.
pub fn list(report: &Report, saved: &[String]) -> String {
    let faults = count(report.finds.len(), "fault");
    if saved.is_empty() {
        let hint = format!("\nThe hunt saw {faults}. --save DIR keeps a level for each.\n");
        return if report.finds.len() > 1 { hint } else { String::new() };
    }
    let entry = |(find, name): (&Find, &String)| {
        let heading = format!("{}: {}; {}", name, size(find), how_often(find, report));
        let doubt =
            find.is_doubtful.then_some("doubtful: it may depend on a rule that is not settled");
        let chance = find.is_random.then_some("at random: the bot does not lose it every time");
        Note::with(
            heading,
            [&find.fault.to_string()[..]].into_iter().chain(doubt).chain(chance).map(Note::new),
        )
    };
    let entries = Vec::from_iter(report.finds.iter().zip(saved).map(entry));
    format!(
        "\nSaved {faults}, beginning with the one that matters most:\n{}",
        plain(&entries, "  ")
    )
}
