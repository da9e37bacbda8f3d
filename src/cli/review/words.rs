//! The review in plain words.

use super::Review;
use crate::game::{Episode, State};
use crate::referee::Ending;
use crate::replay::{Difference, Disagreement, Knowledge, LastWinnable};
use crate::text::{count, printable};

impl Review<'_> {
    pub fn text(&self) -> String {
        let mut lines = vec![self.heading()];
        if self.recording.is_cut {
            let turn = self.recording.game.turns.len();
            lines.push(format!(
                "The paste is cut off in turn {turn}, so only its whole turns are replayed."
            ));
        }
        lines.push(String::new());
        lines.extend(self.outcome());
        if !self.recording.is_bare {
            lines.extend(agreement(self.recording.disagreement.as_ref()));
        }
        for (knowledge, found) in self.winnable.iter().flatten() {
            lines.push(self.winnable_sentence(*knowledge, found));
        }
        lines.extend(self.differences.iter().flat_map(|all| comparison(all)));
        lines.push(match &self.fresh {
            Ok(game) => format!("Played afresh by {}: {}.", self.fresh_player, game.summary()),
            Err(error) => format!("The level cannot be played afresh: {error:#}."),
        });
        lines.iter().map(|line| printable(line) + "\n").collect()
    }

    fn heading(&self) -> String {
        let game = &self.recording.game;
        let episode = match game.episode {
            Episode::One => "episode 1",
            Episode::TwoOrThree => "episode 2 or 3",
        };
        format!(
            "{}: {episode}, {} x {} rooms, {}, {}",
            self.name,
            game.level.grid.width(),
            game.level.grid.height(),
            count(game.turns.len(), "input"),
            count(game.level.arrivals.len(), "rock")
        )
    }

    fn outcome(&self) -> Vec<String> {
        let recording = self.recording;
        let mut lines = Vec::new();
        if recording.is_bare {
            lines.push("This is bare input: it has no commands to check or compare.".to_owned());
        }
        if !recording.is_bare || recording.game.ending != Ending::Unfinished {
            lines.push(format!("Outcome: {}.", recording.game.summary()));
        }
        if !recording.last_words.is_empty() {
            lines.push("After that input the paste says:".to_owned());
            lines.extend(recording.last_words.iter().map(|line| format!("  {line}")));
        }
        lines
    }

    pub(super) fn winnable_sentence(&self, knowledge: Knowledge, found: &LastWinnable) -> String {
        let with = match knowledge {
            Knowledge::InView => "with the rocks in view",
            Knowledge::Hindsight => "with hindsight",
        };
        let answer = match (&found.chance, found.is_certain) {
            (None, true) => "none, as no commands win from the start".to_owned(),
            (None, false) => "unknown, as the search ran out of budget".to_owned(),
            (Some(chance), false) => format!(
                "unknown, as the search ran out of budget; turn {} at least, by {}",
                chance.turn, chance.answer
            ),
            (Some(chance), true) if chance.was_played => format!(
                "{}. The recorded {} was sound, and {} lost the game",
                chance.turn,
                chance.answer,
                self.surprise(chance.turn + 1)
            ),
            (Some(chance), true) => format!("{}, by {}", chance.turn, chance.answer),
        };
        format!("Last winnable turn {with}: {answer}.")
    }

    /// What the input of `turn` brought that the one before could not tell.
    fn surprise(&self, turn: usize) -> String {
        let rocks = self.recording.game.level.rocks_new_on(turn);
        let places = Vec::from_iter(rocks.iter().map(|rock| rock.pos.to_string())).join(" and ");
        if rocks.is_empty() {
            format!("the unexpected input of turn {turn}")
        } else {
            format!("the arrival at {places} on turn {turn}")
        }
    }
}

fn agreement(disagreement: Option<&Disagreement>) -> Vec<String> {
    let Some(Disagreement { turn, expected, seen, fits }) = disagreement else {
        return vec!["The recording agrees with our rules.".to_owned()];
    };
    let expected = match expected {
        Ok(state) => input(state),
        Err(ending) => format!("no more input, since {ending}"),
    };
    let mut lines = vec![
        format!("The recording disagrees with our rules, first in the input of turn {turn}:"),
        format!("  expected: {expected}"),
        format!("  seen:     {}", input(seen)),
    ];
    lines.extend(fits.map(|reading| format!("  It would agree if {reading}.")));
    lines
}

fn input(state: &State) -> String {
    let mut rocks = state.rocks.clone();
    rocks.sort();
    let rocks = Vec::from_iter(rocks.iter().map(ToString::to_string)).join(", ");
    let rocks = if rocks.is_empty() { "none" } else { &rocks };
    format!("Indy {}; rocks {rocks}", state.indy)
}

fn comparison(differences: &[Difference]) -> Vec<String> {
    let heading = match differences.len() {
        0 => "Today's bot gives the same answers.".to_owned(),
        turns => format!("Today's bot would answer differently on {}:", count(turns, "turn")),
    };
    let lines = differences.iter().map(|difference| {
        let Difference { turn, recorded, today, out_of_time } = difference;
        let clock = if *out_of_time { " (the clock had cut its search short)" } else { "" };
        format!("  turn {turn}: {today} instead of {recorded}{clock}")
    });
    [heading].into_iter().chain(lines).collect()
}
