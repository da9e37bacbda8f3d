//! The results of many games, in words.

use super::Note;
use super::account::in_common;
use crate::explain::Group;
use crate::lab::{Comparison, Losses, Score, Timing, Verdict};
use crate::text::count;
use itertools::Itertools;

pub const LETTERS: [&str; 2] = ["A", "B"];
/// How many of the levels that one bot wins alone are named, and shown on the page.
pub const MOST_SHOWN: usize = 10;

/// The end of `play`. The score comes last.
pub fn totals(Score { won, lost, timing, losses, .. }: &Score, errors: usize) -> Vec<Note> {
    let mut line = format!("Won {won} of {}", count(won + lost, "level"));
    if timing.turns > 0 {
        line += &format!("; {}", times(timing));
    }
    if errors > 0 {
        line += &format!("; {} could not be played", count(errors, "file"));
    }
    second_tries(losses, won + lost).into_iter().chain([line]).map(Note::new).collect()
}

/// The end of `compare`. `commands` has `None` for our bot.
pub fn for_terminal(
    comparison: &Comparison,
    commands: [Option<&str>; 2],
    is_saved: bool,
) -> Vec<Note> {
    let mut notes = each_bot(comparison, commands, true);
    if !is_saved && comparison.won_alone.iter().any(|names| !names.is_empty()) {
        notes.push(Note::new("--save DIR keeps the levels that only one bot won."));
    }
    notes.extend([differing(comparison), verdict(comparison)]);
    notes
}

fn each_bot(comparison: &Comparison, commands: [Option<&str>; 2], names_levels: bool) -> Vec<Note> {
    let levels = count(comparison.levels(), "level");
    let note = |bot: usize| {
        let (score, names) = (&comparison.scores[bot], &comparison.won_alone[bot]);
        let mut lines = vec![format!("won {} of {levels}; {}", score.won, times(&score.timing))];
        if score.lost > 0 {
            let counts =
                score.losses.losses_by_group.iter().map(|(it, games)| format!("{it} {games}"));
            lines.push(format!("losses by group: {}", counts.format(", ")));
        }
        if names_levels && !names.is_empty() {
            let more = if names.len() > MOST_SHOWN { ", ..." } else { "" };
            let shown = names[..names.len().min(MOST_SHOWN)].join(", ");
            lines.push(format!("won {} that the other lost: {shown}{more}", names.len()));
        }
        lines.extend(second_tries(&score.losses, comparison.levels()));
        Note::with(format!("{}: {}", LETTERS[bot], commands[bot].unwrap_or("our bot")), lines)
    };
    vec![note(0), note(1)]
}

fn differing(comparison: &Comparison) -> Note {
    let levels = count(comparison.levels(), "level");
    Note::new(match comparison.played_differently {
        0 => format!(
            "The bots played alike on all {levels}, so these levels cannot tell them apart."
        ),
        some => format!("The bots played differently on {some} of {levels}."),
    })
}

fn verdict(comparison: &Comparison) -> Note {
    let verdict = match comparison.verdict() {
        Verdict::Better => "A is better than B",
        Verdict::Worse => "A is worse than B",
        Verdict::NoDifferenceShown => "no difference shown",
    };
    Note::new(match comparison.p_value() {
        p if p < 0.0001 => format!("Verdict: {verdict} (p < 0.0001)."),
        p => format!("Verdict: {verdict} (p = {p:.4})."),
    })
}

/// A page also says what the verdict means, and why its levels are there.
pub fn for_page(comparison: &Comparison, commands: [Option<&str>; 2]) -> Vec<Note> {
    let [a, b] = comparison.won_alone.each_ref().map(Vec::len);
    let shown = match a + b {
        0 => "No level was won by one bot and lost by the other, so this page shows the first \
              level as a sample."
            .to_owned(),
        all => format!(
            "This page shows levels that one bot won and the other lost, at most {MOST_SHOWN} for \
             each: {} of {all}. The menu has both bots' games of each.",
            a.min(MOST_SHOWN) + b.min(MOST_SHOWN)
        ),
    };
    let mut notes = each_bot(comparison, commands, false);
    notes.extend([
        differing(comparison),
        verdict(comparison),
        Note::new("p is the chance that two equal bots would differ so much by luck."),
        Note::new(shown),
    ]);
    notes
}

fn times(timing: &Timing) -> String {
    let [first, later] = timing.slowest();
    format!(
        "mean turn {:.3} ms, slowest first turn {first}, slowest later turn {later}",
        timing.mean_ms
    )
}

/// What came of playing games again.
pub fn second_tries(losses: &Losses, all_games: usize) -> Vec<String> {
    let Losses { played_again, failed_at_random, .. } = losses;
    let again = format!(
        "We played {} a second time, to tell the bot's own errors from those of a busy machine.",
        count(*played_again, "game")
    );
    let at_random = failed_at_random.iter().map(|(&cause, &games)| {
        let (what, games) = (Group::of_error(cause).map_or("", in_common), count(games, "game"));
        format!("Now and then, at random, {what}: in {games} here, counted as lost.")
    });
    (*played_again > 0)
        .then_some(again)
        .into_iter()
        .chain(at_random)
        .chain(not_counted(losses, all_games))
        .collect()
}

/// The errors that did not come back in any game that was played alone.
pub fn not_counted(losses: &Losses, all_games: usize) -> impl Iterator<Item = String> {
    losses.not_counted.iter().map(move |(&cause, &games)| {
        let (what, games) = (Group::of_error(cause).map_or("", in_common), count(games, "game"));
        if all_games == 1 {
            return format!("On the first try only, {what}, so the second counts.");
        }
        format!(
            "Only beside other games, as far as was seen, {what}: in {games} here, whose \
             second tries count. The games may share a file or overload the machine: --jobs 1 \
             plays one at a time."
        )
    })
}
