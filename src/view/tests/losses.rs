//! What the terminal prints of a lost game.

use super::Kinds;
use super::reader::{Cast, command, number, parts, room, sentences, way};
use super::run::Run;
use crate::explain::{Account, Group};
use crate::game::{Arrival, Command, Outcome, Passage, Room, Side};
use crate::referee::{Answer, Cause, Game, UNSETTLED, rules_with};
use crate::view::terminal::details;
use anstream::adapter::strip_str;
use std::collections::BTreeMap;

pub const KINDS: [&str; 21] = [
    "wins",
    "wins with no later rocks",
    "a table that goes on below",
    "leads to",
    "leads into stone",
    "leads off the grid",
    "dead end",
    "appeared late",
    "no route",
    "no win",
    "would have",
    "would have, by a half turn",
    "left alone",
    "came later",
    "unsettled",
    "crash",
    "illegal-command",
    "wall-or-edge",
    "rock-in-view",
    "unseen-rock",
    "no-win",
];

pub fn check(account: &Account) -> Kinds {
    let Account { game, level, .. } = account;
    let Some(group) = account.group() else {
        assert!(game.is_won());
        return Vec::new();
    };
    let text = strip_str(&details(account)).to_string();
    let table = Table::read(&text);
    let case = Case { game, cast: Cast::of(level), recorded: Run::recorded(game), table };
    let mut kinds = case.check_table();
    case.check_group(group);
    kinds.extend(KINDS.into_iter().find(|kind| *kind == group.to_string()));
    for line in text.lines().filter(|line| line.ends_with('.') && !line.starts_with(' ')) {
        assert!(sentences(line).count() <= 2, "{line}");
        let said = sentences(line).filter(|it| !it.starts_with("This loss rests on a rule"));
        kinds.extend(said.map(|sentence| {
            case.check(sentence).unwrap_or_else(|| panic!("false: {sentence}\n{text}"))
        }));
    }
    kinds
}

/// The cells of the printed rows, by turn.
struct Table {
    label: String,
    columns: BTreeMap<usize, [String; 2]>,
}

impl Table {
    fn read(text: &str) -> Table {
        let mut table = Table { label: String::new(), columns: BTreeMap::new() };
        let lines = Vec::from_iter(text.lines());
        for rows in lines.windows(3).filter(|rows| rows[1].starts_with(" played")) {
            let is_start = |&at: &usize| {
                at > 1 && rows[0][..at].ends_with(' ') && !rows[0][at..].starts_with(' ')
            };
            let starts = Vec::from_iter((0..rows[0].len()).filter(is_start));
            table.label = rows[2].split("   ").next().unwrap().trim().to_owned();
            for (&start, end) in starts.iter().zip(starts[1..].iter().copied().chain([usize::MAX]))
            {
                let cell =
                    |row: &str| row.get(start..end.min(row.len())).unwrap_or("").trim().to_owned();
                table.columns.insert(number(&cell(rows[0])), [cell(rows[1]), cell(rows[2])]);
            }
        }
        table
    }

    fn first_turn(&self) -> usize {
        *self.columns.keys().next().unwrap()
    }

    /// The `wins` row from its first turn on, with a `WAIT` for each turn that is left out.
    fn win(&self) -> Vec<Command> {
        let cell = |turn| self.columns.get(&turn).map(|[_, wins]| wins).filter(|it| !it.is_empty());
        let turns = self.first_turn()..=*self.columns.keys().next_back().unwrap();
        turns.map(|turn| cell(turn).map_or(Command::Wait, |it| command(it))).collect()
    }
}

struct Case<'a> {
    game: &'a Game,
    cast: Cast<'a>,
    recorded: Run,
    table: Table,
}

impl Case<'_> {
    fn played(&self, turn: usize) -> Command {
        self.game.commands_from(turn)[0]
    }

    fn rocks_until(&self, last: usize) -> Vec<Arrival> {
        self.cast.level.arrivals.iter().copied().filter(|it| it.turn <= last).collect()
    }

    /// The game that the `wins` row makes, with the rocks that its label promises to beat.
    fn better(&self) -> Run {
        let last = if self.table.label == "wins" { usize::MAX } else { self.game.turns.len() - 1 };
        Run::before(self.game, self.table.first_turn())
            .finished(&self.table.win(), &self.rocks_until(last))
    }

    fn check_table(&self) -> Kinds {
        if self.table.columns.is_empty() {
            return Vec::new();
        }
        assert!(self.better().is_won());
        for (turn, played) in
            self.game.played_turns().iter().enumerate().skip(self.table.first_turn())
        {
            let cell = self.table.columns.get(&turn).map_or("WAIT", |[played, _]| played);
            match &played.answer {
                Some(Answer::Command(played)) => assert_eq!(command(cell), *played),
                _ => assert!(cell.starts_with('(')),
            }
        }
        let wraps = (self.table.columns.len() > 6).then_some("a table that goes on below");
        KINDS.into_iter().filter(|kind| *kind == self.table.label).chain(wraps).collect()
    }

    fn check_group(&self, group: Group) {
        let (game, cause) = (self.game, self.game.ending.cause());
        let can_win = |&turn: &usize| Run::before(game, turn).win(&[]).is_some();
        let last_chance = || (0..game.played_turns().len()).rev().find(can_win);
        let keeps_the_win =
            |turn| Run::before(game, turn).then(&[self.played(turn)], &[]).win(&[]).is_some();
        let is_winnable = || Run::before(game, 0).win(&self.cast.level.arrivals).is_some();
        let holds = match group {
            Group::WallOrEdge => !keeps_the_win(last_chance().unwrap()),
            Group::RockInView => cause == Cause::Rock && !keeps_the_win(last_chance().unwrap()),
            Group::UnseenRock => last_chance().is_none_or(keeps_the_win) && is_winnable(),
            Group::NoWin => !game.episode.has_commands() || !is_winnable(),
            Group::WrongRoom => cause == Cause::WrongRoom,
            Group::Unknown => false,
            error => Group::of_error(cause) == Some(error),
        };
        assert!(holds, "{group}");
    }

    /// The sentence's kind, if it is true.
    fn check(&self, sentence: &str) -> Option<&'static str> {
        let Case { game, recorded, cast, .. } = self;
        let last = game.last_turn;
        if let Some([pos, from, kind, rest]) =
            parts("Indy entered _ from the _, and type _ leads _", sentence)
        {
            let (state, (to, beyond)) = (&recorded.states[last], rest.split_once(" from there")?);
            let (room_type, next) = (state.grid.room(room(pos)), state.grid.next(state.indy)?.pos);
            let grid = &recorded.state().grid;
            let is_right = (state.indy.pos, Some(state.indy.side))
                == (room(pos), Side::parse(from))
                && usize::from(room_type.number()) == number(kind)
                && room_type.passage(state.indy.side) == way(to);
            match beyond {
                ", off the grid" if !grid.contains(next) => Some("leads off the grid"),
                ", into solid stone" if grid.contains(next) && grid.room(next) == Room::SOLID => {
                    Some("leads into stone")
                }
                "" => Some("leads to"),
                _ => None,
            }
            .filter(|_| is_right)
        } else if let Some([pos, from, kind]) = parts(
            "Indy came to _ from the _ when it was type _, which has no way on from there",
            sentence,
        ) {
            let (state, room_type) =
                (&recorded.states[last], recorded.state().grid.room(room(pos)));
            let indy = state.grid.next(state.indy).unwrap_or(state.indy);
            let is_right = (indy.pos, Some(indy.side)) == (room(pos), Side::parse(from))
                && usize::from(room_type.number()) == number(kind)
                && !matches!(room_type.passage(indy.side), Passage::Onward(_));
            is_right.then_some("dead end")
        } else if let Some([rock, turn]) = parts("Rock _ appeared on turn _", sentence) {
            let is_the_killer =
                game.ending.cause() != Cause::Rock || recorded.is_ended_by(cast.rock(rock));
            (cast.rock(rock).turn == number(turn) && number(turn) <= last && is_the_killer)
                .then_some("appeared late")
        } else if let Some([rock]) =
            parts("Rock _ appeared only as Indy made his last move", sentence)
        {
            (cast.rock(rock).turn == last + 1).then_some("appeared late")
        } else if let Some([turn]) =
            parts("After turn _, Indy had no way to the exit, even without rocks", sentence)
        {
            let calm = Run::before(game, number(turn)).keeping_rocks(|_| false);
            calm.then(&[self.played(number(turn))], &[]).win(&[]).is_none().then_some("no route")
        } else if sentence.starts_with("No commands win") {
            Run::before(game, 0).win(&cast.level.arrivals).is_none().then_some("no win")
        } else if let Some([turn, clauses]) =
            parts("The same commands do not lose on turn _ if _", sentence)
        {
            let reading =
                Vec::from_iter(UNSETTLED.iter().filter(|it| clauses.contains(it.other_reading)));
            let again = Run { rules: rules_with(&reading), ..Run::before(game, 0) };
            let again = again.then(&game.commands_from(0), &game.level.arrivals);
            (number(turn) == last && !matches!(again.outcome, Some(Outcome::Lost(_))))
                .then_some("unsettled")
        } else {
            self.check_of_the_win(sentence)
        }
    }

    fn check_of_the_win(&self, sentence: &str) -> Option<&'static str> {
        let (first, win) = (self.table.first_turn(), self.table.win());
        let turned = |commands: &[Command], pos, last: usize| {
            Vec::from_iter(
                (first..=last)
                    .zip(commands.iter().copied())
                    .filter(|(_, it)| it.room() == Some(pos)),
            )
        };
        // "Would have" also says that it did not happen in the game.
        let would_have = |effect: &str, pos| {
            let did = self.cast.effect(effect, &self.recorded, pos, first);
            let turn =
                self.cast.effect(effect, &self.better(), pos, first).filter(|_| did.is_none())?;
            Some(turned(&win, pos, turn))
        };
        if let Some([played, turn, later]) = parts(
            "The win plays _ on turn _, and the bot turned that room only on turn _",
            sentence,
        ) {
            let (turn, effect) =
                turn.split_once(", which ").map_or((turn, None), |(turn, it)| (turn, Some(it)));
            if let Some(effect) = effect {
                self.cast.effect(effect, &self.better(), command(played).room()?, first)?;
            }
            let own = turned(
                &self.game.commands_from(first),
                command(played).room()?,
                self.game.last_turn,
            );
            ((number(turn), command(played), number(later)) == (first, win[0], own[0].0))
                .then_some("came later")
        } else if let Some([turn, pos, effect]) =
            parts("Left as it stood on turn _, room _ would have _", sentence)
        {
            (number(turn) == first && would_have(effect, room(pos))?.is_empty())
                .then_some("left alone")
        } else {
            let [played, turns, effect] = parts("_ on turn _ would have _", sentence)?;
            let rotations = Vec::from_iter(
                turns.split(" and on turn ").map(|turn| (number(turn), command(played))),
            );
            let kind =
                if rotations.len() == 1 { "would have" } else { "would have, by a half turn" };
            (would_have(effect, command(played).room()?)? == rotations).then_some(kind)
        }
    }
}
