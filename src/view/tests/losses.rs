//! What the terminal prints of a lost game.

use super::Kinds;
use super::reader::{Cast, command, number, parts, room, sentences, way};
use super::run::Run;
use super::table::Table;
use crate::explain::{Account, Group};
use crate::game::{Arrival, Command, Mover, Outcome, Passage, Room, Side};
use crate::referee::{Cause, Game, UNSETTLED, rules_with};
use crate::view::terminal::details;
use anstream::adapter::strip_str;

pub const KINDS: [&str; 18] = [
    "leads to",
    "leads into stone",
    "leads off the grid",
    "dead end",
    "dead end at the exit",
    "was turned",
    "appeared late",
    "took the win",
    "no route",
    "no win",
    "loses to later rocks",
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
    let table = Table::read(account, &text);
    let mut kinds = table.as_ref().map_or(Vec::new(), |table| table.check(account));
    let case = Case { game, cast: Cast::of(level), recorded: Run::recorded(game), table };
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

struct Case<'a> {
    game: &'a Game,
    cast: Cast<'a>,
    recorded: Run,
    table: Option<Table>,
}

impl Case<'_> {
    fn played(&self, turn: usize) -> Command {
        self.game.commands_from(turn)[0]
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
            let (is_exit, pos) =
                pos.strip_prefix("the exit at ").map_or((false, pos), |pos| (true, pos));
            let (state, room_type) =
                (&recorded.states[last], recorded.state().grid.room(room(pos)));
            let indy = state.grid.next(state.indy).unwrap_or(state.indy);
            let is_right = (indy.pos, Some(indy.side)) == (room(pos), Side::parse(from))
                && usize::from(room_type.number()) == number(kind)
                && !matches!(room_type.passage(indy.side), Passage::Onward(_));
            let kind = if is_exit { "dead end at the exit" } else { "dead end" };
            (is_right && is_exit == (room(pos) == state.grid.exit())).then_some(kind)
        } else if let Some([turn, played, pos, from, to]) =
            parts("Earlier, on turn _, _ had changed _ from type _ to type _", sentence)
        {
            let (turn, pos) = (number(turn), room(pos));
            let types = [turn, turn + 1].map(|it| recorded.states[it].grid.room(pos).number());
            let is_right = types.map(usize::from) == [from, to].map(number) && from != to;
            (is_right && self.played(turn) == command(played)).then_some("was turned")
        } else if let Some([rocks, turn]) = parts(
            "Rock _ appeared on turn _, and then no commands could beat the rocks in view",
            sentence,
        ) {
            let rocks = rocks.split(" and rock ").flat_map(|it| it.split(", rock "));
            let (rocks, turn) = (Vec::from_iter(rocks.map(|it| cast.rock(it))), number(turn));
            let new = game.level.rocks_new_on(turn);
            // Of the new rocks, those that are named suffice, and none of them can be left out.
            let can_win = |with: &dyn Fn(&Mover) -> bool| {
                Run::before(game, turn)
                    .keeping_rocks(|it| !new.contains(&it) || with(&it))
                    .win(&[])
                    .is_some()
            };
            let is_named = |rock: &Mover| rocks.iter().any(|it| it.rock == *rock);
            let is_needed =
                |one: &Arrival| one.turn == turn && can_win(&|it| is_named(it) && *it != one.rock);
            (!can_win(&|_| true) && rocks.iter().all(is_needed)).then_some("took the win")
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
            let [turn] = parts(
                "This level brings more rocks after turn _, and the commands shown lose to them",
                sentence,
            )?;
            (self.table.as_ref()?.rocks_until == Some(number(turn)))
                .then_some("loses to later rocks")
        }
    }
}
