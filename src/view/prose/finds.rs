//! What a hunt found, in words.

use super::note::{Note, plain};
use super::phrases::listed;
use super::reasons;
use super::words::{self, Account};
use crate::explain::{Advice, Reason};
use crate::lab::{Find, Like, Report};
use crate::text::{count, printable};

pub fn size(Find { level, .. }: &Find) -> String {
    let rocks = (!level.arrivals.is_empty())
        .then(|| format!(" and {}", count(level.arrivals.len(), "rock")));
    format!("{} x {} rooms{}", level.grid.width(), level.grid.height(), rocks.unwrap_or_default())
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
    let doubtful = format!(
        "This find is doubtful: it rests on a rule that is not settled. On \
         CodinGame it may go otherwise, if {}.",
        listed(&find.doubts)
    );
    let cut_short = "Shrinking was cut short, so a smaller level may show the same. \
        --seconds gives it more time.";
    let random = format!(
        "Your bot fails at random: this fault was {}, but not on every try of the same level. \
         So this level is only an example, and is not shrunk.",
        how_often(find, report)
    );
    let caveats = [
        (find.is_doubtful, doubtful),
        (find.is_random, random),
        (!find.is_smallest && !find.is_random, cut_short.to_owned()),
    ];
    caveats.into_iter().filter_map(|(applies, caveat)| applies.then_some(caveat)).collect()
}

/// How our bot wins the level.
pub fn our_win(find: &Find) -> Note {
    let ours = &find.ours;
    let knowing = match (find.level.arrivals.is_empty(), find.is_won_safely()) {
        (true, _) => ".",
        (false, true) => ", knowing only the rocks in view.",
        (false, false) => {
            ", knowing only the rocks in view. On some turn a new rock might have beaten it, \
             so it may have been lucky."
        }
    };
    let rotations = ours.turns.iter().filter_map(|turn| {
        let decision =
            turn.decision.as_ref().filter(|decision| decision.command.room().is_some())?;
        let purpose = reasons::purpose(decision, &Reason::of(&turn.state, decision));
        Some(format!("Turn {}: {purpose}", decision.turn))
    });
    Note::with(format!("Our bot {}{knowing}", ours.summary()), rotations)
}

/// How the suspect loses the level, and why.
fn their_loss(Find { level, theirs, .. }: &Find) -> Vec<Note> {
    let mut notes = vec![Note::new(format!("Your bot {}.", words::summary(theirs)))];
    notes.extend(Account::new(theirs, level, Advice::of(theirs, level).as_ref()).notes());
    notes
}

/// The find that matters most, explained under its `picture`.
pub fn account(find: &Find, report: &Report, name: &str, picture: &str) -> String {
    let mut notes = their_loss(find);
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
        let mut notes = vec![Note::new(format!("The fault: {}.", find.fault))];
        // The first has been told in full.
        if !std::ptr::eq(find, &report.finds[0]) {
            notes.extend(caveats(find, report).into_iter().map(Note::new).chain(their_loss(find)));
        }
        Note::with(heading, notes)
    };
    let entries = Vec::from_iter(report.finds.iter().zip(saved).map(entry));
    format!(
        "\nSaved {faults}, beginning with the one that matters most:\n{}",
        plain(&entries, "  ")
    )
}
