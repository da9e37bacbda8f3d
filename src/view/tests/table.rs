//! The table of a lost game's commands beside a win, in the terminal, on the page and in the JSON.

use super::Kinds;
use super::marks::{on_the_page, read};
use super::moves::{Turn, read_without};
use super::reader::{Cast, command, number, parts};
use super::run::Run;
use crate::explain::Account;
use crate::game::{Arrival, Command};
use crate::referee::Answer;
use crate::view::json;
use itertools::Itertools;
use std::collections::BTreeMap;

pub const KINDS: [&str; 12] = [
    "wins the level",
    "wins with a proviso",
    "a shortened table",
    "a wrapped row",
    "row: does",
    "row: serves both",
    "row: spares Indy",
    "row: begins a half turn",
    "row: ends the half turn",
    "row: without it",
    "row: without the half turn",
    "row: without it and its undoing",
];

/// By turn: what was played, what wins, and why.
type Rows = BTreeMap<usize, [String; 3]>;

pub struct Table {
    /// The last turn whose rocks the win claims to beat, if not all.
    pub rocks_until: Option<usize>,
    rows: Rows,
    layout: Kinds,
}

impl Table {
    /// The page has every row. The terminal's `text` must have the same, or say how many it lacks.
    pub fn read(account: &Account, text: &str) -> Option<Table> {
        let mut lines = text.lines().skip_while(|line| !line.starts_with(" turn   played"));
        let labels = lines.next()?;
        let lines = lines.take_while(|line| !line.is_empty()).collect_vec();
        assert!(lines.iter().all(|line| line.len() <= 100));
        let (printed, left_out) = printed_rows(labels, &lines);

        let page = &on_the_page(account)["loss"]["table"];
        let cells =
            |row: &serde_json::Value| [0, 1, 2, 3].map(|at| read(&row[at]).trim().to_owned());
        let rows = page.as_array().unwrap()[1..].iter().map(cells);
        let rows = Rows::from_iter(rows.map(|[turn, cells @ ..]| (number(&turn), cells)));
        assert_eq!(printed.len() + left_out, rows.len());
        for (turn, row) in &rows {
            assert!(printed.get(turn).map_or(!row[2].contains("rock"), |it| it == row), "{row:?}");
        }
        let rock_rows = rows.values().filter(|row| row[2].contains("rock")).count();
        assert!(printed.len() <= 14 + 2 * rock_rows);

        let until =
            labels.split_once("if no rock appears after turn ").map(|(_, turn)| number(turn));
        let is_wrapped = lines.iter().any(|line| line.starts_with("    "));
        let layout = [(left_out > 0, "a shortened table"), (is_wrapped, "a wrapped row")];
        let layout = layout.into_iter().filter(|it| it.0).map(|it| it.1).collect();
        Some(Table { rocks_until: until, rows, layout })
    }

    pub fn check(&self, account @ Account { game, level, .. }: &Account) -> Kinds {
        let (&now, &last) = self.rows.keys().minmax().into_option().unwrap();
        let cell = |turn, column: usize| self.rows.get(&turn).map_or("WAIT", |row| &row[column]);
        for (turn, played) in game.played_turns().iter().enumerate().skip(now) {
            match &played.answer {
                Some(Answer::Command(played)) => assert_eq!(command(cell(turn, 0)), *played),
                _ => assert!(cell(turn, 0).starts_with('(')),
            }
        }

        let wins =
            |turn| Some(cell(turn, 1)).filter(|it| !it.is_empty()).map_or(Command::Wait, command);
        let plan = (now..=last).map(wins).collect_vec();
        let is_beaten = |rock: &Arrival| self.rocks_until.is_none_or(|until| rock.turn <= until);
        let later = level.arrivals.iter().copied().filter(is_beaten).collect_vec();
        let (win, cast) = (Turn { game, now, plan: &plan, later: &later }, Cast::of(level));
        assert!(win.run(&plan, &cast).is_won());
        let mut kinds = self.layout.clone();
        kinds.push(self.rocks_until.map_or("wins the level", |_| {
            let begun = Run::before(game, now).then(&plan[..1], &level.arrivals);
            assert!(begun.win(&level.arrivals).is_none(), "the whole level can be won");
            "wins with a proviso"
        }));

        let report = json::level("", account, &[]);
        let sentences = report["diagnostic"]["cause"].as_str().unwrap_or("").to_lowercase();
        for (&turn, [_, _, why]) in
            self.rows.iter().filter(|(turn, _)| wins(**turn) != Command::Wait)
        {
            kinds.extend(
                check_row(&win, turn, why, &cast).unwrap_or_else(|| panic!("false: {why}")),
            );
            let in_full = format!("on turn {turn} of the win, {} {why}", wins(turn)).to_lowercase();
            let in_full = in_full.replace("; ", ". ");
            assert!(in_full.split("ends the half turn").all(|part| sentences.contains(part)));
        }
        kinds
    }
}

/// The rows in the terminal, and the number that it says are left out.
fn printed_rows(labels: &str, lines: &[&str]) -> (Rows, usize) {
    let [played, wins] = ["played", "wins"].map(|label| labels.find(label).unwrap());
    let (mut rows, mut left_out) = (Rows::new(), 0);
    for line in lines {
        if let Some([more]) = parts("..._ more rows; --html shows them all", line.trim()) {
            left_out += number(more.trim());
        } else if line.starts_with("    ") {
            rows.last_entry().unwrap().get_mut()[2] += &format!(" {}", line.trim());
        } else {
            let (start, rest) = line.split_at(wins.min(line.len()));
            let (better, why) = rest.split_once("   ").unwrap_or((rest, ""));
            let cells = [&start[played..], better, why].map(|cell| cell.trim().to_owned());
            rows.insert(number(start[..played].trim()), cells);
        }
    }
    (rows, left_out)
}

/// The kinds of claim in a row's reason, if they are true.
fn check_row(win: &Turn, turn: usize, why: &str, cast: &Cast) -> Option<Kinds> {
    let rotation = win.plan[turn - win.now];
    let (does, without) = why.split_once("; without ").map_or((why, None), |(a, b)| (a, Some(b)));
    let kind = if does == "ends the half turn" {
        let before = win.plan[..turn - win.now].iter().rfind(|it| it.room() == rotation.room());
        (before == Some(&rotation)).then_some("row: ends the half turn")?
    } else {
        match win.does(&format!("{rotation} {does}"), turn, cast)? {
            "serves both" => "row: serves both",
            "spares Indy" => "row: spares Indy",
            "begins a half turn" => "row: begins a half turn",
            "turns a room" => "row: only turns a room",
            _ => "row: does",
        }
    };
    let Some(without) = without else {
        // A row is silent on this only if no rock would end the game.
        let is_alone = win.plan.iter().filter(|it| it.room() == rotation.room()).count() == 1;
        let worse = win.run(&win.without([turn]), cast);
        let is_by_rock = cast.level.arrivals.iter().any(|&rock| worse.is_ended_by(rock));
        return (!(is_alone && is_by_rock)).then(|| vec![kind]);
    };
    if let Some(fate) = without.strip_prefix("the half turn, ") {
        let second = (turn + 1..).find(|later| win.plan[later - win.now] == rotation)?;
        let worse = win.run(&win.without([turn, second]), cast);
        return cast.fate(fate, &worse).then(|| vec![kind, "row: without the half turn"]);
    }
    let (back, fate) = read_without(without.strip_prefix("it")?)?;
    let worse = win.run(&win.without([turn].into_iter().chain(back)), cast);
    let needed = back.map_or("row: without it", |_| "row: without it and its undoing");
    cast.fate(fate, &worse).then(|| vec![kind, needed])
}
