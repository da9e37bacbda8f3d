//! Reads the words of an explanation as a user does, with no help from the types behind them.

use super::run::Run;
use crate::game::{Arrival, Command, Loss, Mover, Outcome, Passage, Pos, Refusal, Side};
use crate::referee::Level;
use crate::text::parse_command;
use regex_lite::Regex;
use std::cell::RefCell;
use std::collections::HashMap;

/// The parts of the text that stand for the `_` of the pattern, if it has that form.
pub fn parts<'a, const N: usize>(pattern: &'static str, text: &'a str) -> Option<[&'a str; N]> {
    thread_local!(static KNOWN: RefCell<HashMap<&'static str, Regex>> = RefCell::default());
    let compiled =
        || Regex::new(&format!("^{}$", regex_lite::escape(pattern).replace('_', "(.+?)"))).unwrap();
    KNOWN.with_borrow_mut(|known| {
        Some(known.entry(pattern).or_insert_with(compiled).captures(text)?.extract().1)
    })
}

/// Each sentence of a line, without its full stop.
pub fn sentences(line: &str) -> impl Iterator<Item = &str> {
    line.strip_suffix('.').unwrap().split(". ")
}

pub fn number(text: &str) -> usize {
    text.parse().unwrap()
}

pub fn room(text: &str) -> Pos {
    let [x, y] = parts("(_, _)", text).unwrap().map(|it| it.parse().unwrap());
    Pos { x, y }
}

pub fn command(text: &str) -> Command {
    parse_command(text).unwrap_or_else(|| panic!("no command: {text}"))
}

/// The passage of a mover that goes this way.
pub fn way(text: &str) -> Passage {
    let ways = [("down", Side::Top), ("right", Side::Left), ("left", Side::Right)];
    Passage::Onward(ways.into_iter().find(|&(word, _)| word == text).unwrap().1)
}

/// The rocks that letters stand for.
#[derive(Clone)]
pub struct Cast<'a> {
    pub level: &'a Level,
    pub imagined: Vec<(&'a str, Arrival)>,
}

impl<'a> Cast<'a> {
    pub fn of(level: &'a Level) -> Cast<'a> {
        Cast { level, imagined: Vec::new() }
    }

    /// With one more imagined rock. The words give no side, so a corner room has a cast for each.
    pub fn supposing(&self, words: &'a str) -> Vec<Cast<'a>> {
        let [letter, pos, turn] = parts("_ enters at _ on turn _", words).unwrap();
        let entrances = room(pos).movers().into_iter().filter(|&it| self.level.grid.rolls_in(it));
        let with = |rock: Mover| {
            let mut cast = self.clone();
            cast.imagined.push((letter, Arrival { turn: number(turn), rock }));
            cast
        };
        entrances.map(with).collect()
    }

    pub fn unseen(&self) -> Vec<Arrival> {
        self.imagined.iter().map(|&(_, rock)| rock).collect()
    }

    pub fn rock(&self, letters: &str) -> Arrival {
        let real = || {
            self.level.arrivals
                [letters.bytes().fold(0, |sum, it| 26 * sum + usize::from(it - b'@')) - 1]
        };
        self.imagined.iter().find(|(it, _)| *it == letters).map_or_else(real, |&(_, rock)| rock)
    }

    /// If the run shows the room doing what the words say, from turn `from` on: the turn of that move.
    pub fn effect(&self, words: &str, run: &Run, pos: Pos, from: usize) -> Option<usize> {
        let visit = |who: Option<&str>, holds: &dyn Fn(Passage) -> bool| {
            let (turn, mover) = run.visit(who.map(|it| self.rock(it)), pos, from)?;
            holds(run.states[turn + 1].grid.room(pos).passage(mover.side)).then_some(turn)
        };
        if let Some([to]) = parts("sends Indy _", words) {
            visit(None, &|passage| passage == way(to))
        } else if words == "lets Indy pass" {
            visit(None, &|passage| matches!(passage, Passage::Onward(_)))
        } else if let Some([rock, other, at]) = parts("sends rock _ into rock _ at _", words) {
            visit(Some(rock), &|_| run.collides(self.rock(rock), self.rock(other), room(at)))
        } else if let Some([rock, to]) = parts("sends rock _ _", words) {
            visit(Some(rock), &|passage| passage == way(to))
        } else if let Some([rock]) = parts("keeps rock _ out", words) {
            visit(Some(rock), &|passage| passage == Passage::Wall)
        } else {
            let [rock] =
                parts("stops rock _", words).unwrap_or_else(|| panic!("no effect: {words}"));
            visit(Some(rock), &|passage| !matches!(passage, Passage::Onward(_)))
        }
    }

    /// Whether the run ends as the words say that it would.
    pub fn fate(&self, words: &str, run: &Run) -> bool {
        let Some(Outcome::Lost(loss)) = run.outcome else { return false };
        let is_on = |turn: &str| number(turn) + 1 == run.last_turn();
        let is_by = |rock: &str| run.is_ended_by(self.rock(rock));
        if let Some([rock, at, turn]) = parts("rock _ would kill Indy at _ on turn _", words) {
            let is_after_its_cause = self.rock(rock).turn <= number(turn);
            [Loss::Crushed(room(at)), Loss::MetHeadOn(room(at))].contains(&loss)
                && is_by(rock)
                && is_on(turn)
                && is_after_its_cause
        } else if let Some([at, rock]) =
            parts("Indy would be in _ just as rock _ appears there", words)
        {
            loss == Loss::Crushed(room(at))
                && is_by(rock)
                && self.rock(rock).turn == run.last_turn()
        } else if let Some([at, turn, who]) =
            parts("_ could not be turned on turn _, as _ would be in it", words)
        {
            let rock = who.strip_prefix("rock ");
            let refusal = if rock.is_some() { Refusal::HoldsRock } else { Refusal::HoldsIndy };
            loss == Loss::IllegalRotation(room(at), refusal)
                && is_on(turn)
                && rock.is_none_or(is_by)
        } else {
            let [what, turn] = parts("Indy would _ on turn _", words)
                .unwrap_or_else(|| panic!("no fate: {words}"));
            let happens = match loss {
                Loss::HitWall(pos) => format!("hit a wall of {pos}"),
                Loss::Stuck(pos) => format!("get stuck in {pos}"),
                Loss::LeftGrid(pos) => format!("fall out of the grid from {pos}"),
                _ => return false,
            };
            what == happens && is_on(turn)
        }
    }
}
