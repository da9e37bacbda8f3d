//! What a hunt found, in words.

use super::account::{in_common, other_readings};
use crate::lab::{Fault, Find, Like, Report};
use crate::text::{count, printable};

/// As in "the bot crashes (KeyError: 7)".
pub fn fault(Fault { group, refusal, error }: &Fault) -> String {
    match (refusal, error) {
        (Some(refusal), _) => format!("the bot turns a room that {refusal}"),
        (_, Some(error)) => format!("{} ({})", in_common(*group), printable(&error.with_place())),
        _ => format!("{} ({group})", in_common(*group)),
    }
}

pub fn size(find: &Find) -> String {
    let level = find.level();
    let rocks = (!level.arrivals.is_empty())
        .then(|| format!(" and {}", count(level.arrivals.len(), "rock")));
    format!("{} x {} rooms{}", level.grid.width(), level.grid.height(), rocks.unwrap_or_default())
}

/// What came of the level `name` itself, in a hunt for levels like it.
pub fn like(like: Like, name: &str) -> String {
    match like {
        Like::Lost => {
            format!("Your bot loses {name} itself, so that level was shrunk.")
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

/// How often the hunt saw the find's fault, as a clause that follows it.
pub fn how_often(find: &Find, report: &Report) -> String {
    match report.levels {
        1 => String::new(),
        tried => format!("; seen on {} of {} tried", find.times_seen, count(tried, "level")),
    }
}

/// Why the find may not be a loss on the site, or on the next try.
pub fn caveats(find: &Find) -> Vec<String> {
    let doubtful = format!(
        "This find is doubtful: it rests on a rule that is not settled. On \
         CodinGame it may go otherwise, if {}.",
        other_readings(&find.doubts)
    );
    let cut_short = "Shrinking was cut short, so a smaller level may show the same. \
        --seconds gives it more time.";
    let random = "Your bot fails at random: it did not lose this level on every try. So the level is only an \
         example, and is not shrunk.";
    let caveats = [
        (!find.doubts.is_empty(), doubtful),
        (find.is_random, random.to_owned()),
        (!find.is_smallest && !find.is_random, cut_short.to_owned()),
    ];
    caveats.into_iter().filter_map(|(applies, caveat)| applies.then_some(caveat)).collect()
}

/// That our bot wins the level, and how surely.
pub fn our_win(find: &Find) -> String {
    let knowing = match (find.level().arrivals_after(0).is_empty(), find.rank().may_be_luck) {
        (true, _) => "",
        (false, false) => ", knowing only the rocks in view",
        (false, true) => {
            ", but on some turn a new rock might have beaten it, so it may have been lucky"
        }
    };
    format!("Crusade's own bot {}{knowing}.", find.ours.game.summary())
}
