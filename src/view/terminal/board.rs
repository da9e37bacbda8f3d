//! Draws one position in box-drawing characters, five wide and two high for each room.

use crate::explain::Position;
use crate::game::{Command, Grid, Letter, Mover, Pos, Rock, Side};
use crate::text::Phrase;
use crate::view::marks::Marks;
use crate::view::shape::SHAPES;
use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use std::ops::RangeInclusive;

const INDY: Style = AnsiColor::BrightYellow.on_default().bold();
const ROCK: Style = AnsiColor::BrightRed.on_default().bold();
const ABSENT: Style = AnsiColor::BrightMagenta.on_default().italic();
const MARKED: Style = AnsiColor::BrightCyan.on_default().bold();
const EXIT: Style = AnsiColor::BrightGreen.on_default().bold();
const FAINT: Style = Style::new().dimmed();

const SINGLE_LINES: &str = "│─┘└┌┐┴├┬┤┼";
const DOUBLE_LINES: &str = "║═╝╚╔╗╩╠╦╣╬";

/// A cropped picture keeps all columns, or all rows, if there are no more than this many.
const SMALL: i16 = 6;

type Sketch = [[(char, Style); 5]; 2];

pub struct Picture<'a> {
    pub marks: Marks<'a>,
    /// It is drawn as carried out.
    pub command: Command,
    pub shows_locks: bool,
}

impl Picture<'_> {
    pub fn whole(&self) -> String {
        let grid = &self.marks.position.state.grid;
        self.drawn(0..=grid.width() - 1, 0..=grid.height() - 1)
    }

    /// The smallest box that holds Indy, the rocks and the marks, with a margin of one room.
    pub fn cropped(&self) -> String {
        let Marks { position: Position { state, .. }, rooms, rocks } = &self.marks;
        let movers = rocks.iter().map(|(_, at)| at).chain(&state.rocks).chain([&state.indy]);
        let wanted = movers.map(|at| at.pos).chain(rooms.clone()).collect_vec();
        let kept =
            |size: i16, of: fn(&Pos) -> i16| match wanted.iter().map(of).minmax().into_option() {
                Some((first, last)) if size > SMALL => {
                    (first - 1).max(0)..=(last + 1).min(size - 1)
                }
                _ => 0..=size - 1,
            };
        self.drawn(kept(state.grid.width(), |pos| pos.x), kept(state.grid.height(), |pos| pos.y))
    }

    fn drawn(&self, columns: RangeInclusive<i16>, rows: RangeInclusive<i16>) -> String {
        let mut grid = self.marks.position.state.grid.clone();
        grid.apply(self.command);
        let numbers = String::from_iter(columns.clone().map(|x| format!("{x:>3}  ")));
        let mut text = format!("   {FAINT}{}{FAINT:#}\n", numbers.trim_end());
        for y in rows.clone() {
            let rooms = columns.clone().map(|x| self.sketch(&grid, Pos { x, y })).collect_vec();
            let half = |half: usize| rooms.iter().flat_map(|room| room[half]).collect_vec();
            text += &line("", &half(0), "");
            text += &line(&y.to_string(), &half(1), &self.labels(y));
        }
        if rows.contains(&grid.exit().y) && columns.contains(&grid.exit().x) {
            let indent = " ".repeat(4 + 5 * (grid.exit().x - columns.start()) as usize);
            text += &format!("{indent}{EXIT}EXIT{EXIT:#}\n");
        }
        text
    }

    /// What a row's letters do not tell of its named rocks.
    fn labels(&self, y: i16) -> String {
        let position = self.marks.position;
        let movers = || position.state.rocks.iter().chain([&position.state.indy]);
        let label = |rock: Rock, at: Mover| {
            let is_in_view = position.place_of(rock).is_some();
            let state = match rock.letter {
                _ if is_in_view => position.new_rocks().contains(&rock).then(|| "new".to_owned()),
                Letter::Imagined(_) => Some("imagined".to_owned()),
                _ if rock.arrival.turn > position.turn => {
                    Some(format!("not in view until turn {}", rock.arrival.turn))
                }
                _ => Some("gone".to_owned()),
            };
            let others = movers().filter(|&&other| other == at).count() - usize::from(is_in_view);
            // Where letters stand on each other, only one of them can be read.
            let place = (others > 0)
                .then(|| format!("{} {}", if is_in_view { "in" } else { "enters at" }, at.pos));
            Some(state.into_iter().chain(place).join(", and ")).filter(|it| !it.is_empty())
        };
        let in_row = self.marks.rocks.iter().filter(|(_, at)| at.pos.y == y);
        let labelled = in_row.filter_map(|&(rock, at)| Some((label(rock, at)?, rock.to_string())));
        let clause = |(label, letters): (String, Vec<String>)| {
            let verb = if letters.len() == 1 { "is" } else { "are" };
            format!("{} {verb} {label}", Phrase::listed(letters.into_iter().sorted()))
        };
        labelled.into_group_map().into_iter().sorted().map(clause).join("; ")
    }

    fn sketch(&self, grid: &Grid, pos: Pos) -> Sketch {
        let (tunnels, rows) = SHAPES[grid.room(pos).number() as usize];
        let brackets = match () {
            _ if self.command.room() == Some(pos) => Some(['*', ' ']),
            _ => self.marks.rooms.contains(&pos).then_some(['[', ']']),
        };
        let style = match () {
            _ if brackets.is_some() => MARKED,
            _ if pos == grid.exit() => EXIT,
            _ if tunnels.is_empty() => FAINT,
            _ => Style::new(),
        };
        let is_single = grid.is_rotatable(pos) || !self.shows_locks;
        let mut sketch = rows.map(|row| {
            let mut row = row.chars().map(|line| if is_single { line } else { doubled(line) });
            [(); 5].map(|()| (row.next().unwrap_or(' '), style))
        });
        if let Some([open, close]) = brackets {
            (sketch[0][0].0, sketch[0][4].0) = (open, close);
        }

        // A mover stands at the side by which it came, and leaves the room's shape in sight.
        let mut put = |mover: Mover, name: &str, style| {
            let (row, first) = match mover.side {
                Side::Top => (0, 2 - name.len() / 3),
                Side::Left => (1, 0),
                Side::Right => (1, 5_usize.saturating_sub(name.len())),
            };
            let cells = sketch[row].iter_mut().skip(first).filter(|_| mover.pos == pos);
            cells.zip(name.chars()).for_each(|(cell, letter)| *cell = (letter, style));
        };
        let position @ Position { state, .. } = self.marks.position;
        self.marks.absent_rocks().rev().for_each(|&(rock, at)| put(at, &rock.to_string(), ABSENT));
        position.rocks().for_each(|(rock, at)| put(at, &rock.to_string(), ROCK));
        let hides_a_rock = state.rocks.contains(&state.indy);
        put(state.indy, if hides_a_rock { "#" } else { "@" }, INDY);
        sketch
    }
}

/// One line of the picture, between its row's number and its label.
fn line(number: &str, cells: &[(char, Style)], label: &str) -> String {
    let last = cells.iter().rposition(|&(c, _)| c != ' ' || !label.is_empty());
    let runs = cells[..last.map_or(0, |last| last + 1)].chunk_by(|a, b| a.1 == b.1);
    let run = |run: &[(char, Style)]| {
        format!("{0}{1}{0:#}", run[0].1, String::from_iter(run.iter().map(|it| it.0)))
    };
    let rest = format!(" {}   {label}", runs.map(run).join(""));
    match (number, rest.trim_end()) {
        ("", "") => "\n".to_owned(),
        (_, rest) => format!("{FAINT}{number:>2}{FAINT:#}{rest}\n"),
    }
}

fn doubled(line: char) -> char {
    let mut pairs = SINGLE_LINES.chars().zip(DOUBLE_LINES.chars());
    pairs.find(|&(single, _)| single == line).map_or(line, |(_, double)| double)
}
