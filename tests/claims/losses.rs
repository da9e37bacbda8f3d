//! What is said of a lost game.

use super::Kinds;
use super::run::{Run, legal_commands};
use crate::explain::{Claim, Diagnostic, Effect, Obstacle, Scope, Technique, rock_at_the_end};
use crate::game::{Arrival, Command, Loss, Outcome, Passage, Pos, Room, Spin};
use crate::referee::{Cause, Game, Level};
use crate::view::Account;
use itertools::Itertools;

pub const KINDS: [&str; 51] = [
    "leads to",
    "dead end: exit",
    "dead end: fixed",
    "dead end: turned",
    "dead end: leads out",
    "only exit",
    "only waited",
    "same without rocks",
    "wins without rocks",
    "wrong way",
    "wrong way, and no turn for a second",
    "spoiled",
    "undoing cost",
    "no spare turn",
    "could have waited",
    "held",
    "did not stop",
    "would have",
    "would have, by a half turn",
    "would have, on a spare turn",
    "would have dodged",
    "no block at",
    "surprise",
    "forced guess",
    "no win",
    "lost earlier",
    "unsettled",
    "no route after",
    "wins",
    "wins with no rocks",
    "wins with no later rocks",
    "do-not-crash",
    "turn-only-free-rooms",
    "follow-the-room-table",
    "find-a-route",
    "enter-the-exit",
    "turn-the-right-way",
    "leave-a-right-room-alone",
    "start-rotations-early",
    "earliest-deadline-first",
    "block-a-rock",
    "mind-head-on-rocks",
    "block-further-on",
    "turn-before-a-rock-holds-it",
    "take-another-route",
    "make-rocks-collide",
    "simulate-rocks-exactly",
    "close-an-entrance",
    "keep-turns-spare",
    "choose-the-safer-route",
    "forced-guess",
];

pub fn check(game: &Game, level: &Level) -> Kinds {
    let Some(diagnostic) = Diagnostic::of(game, level) else {
        assert!(game.is_won());
        return Vec::new();
    };
    let recorded = Run::recorded(game);
    let mut kinds =
        Vec::from_iter(KINDS.into_iter().find(|it| *it == diagnostic.technique.to_string()));
    if game.ending.cause() == Cause::Rock && game.aftermath.is_some() {
        assert!(recorded.is_ended_by(rock_at_the_end(game)));
    }
    let case = Case { game, level, diagnostic: &diagnostic, recorded };
    if let Some(win) = &diagnostic.win {
        assert!(case.better().is_won() && win.game(game, level).is_some());
        assert_ne!(win.plan[0], case.played(win.start.turn), "the win must part from the game");
        kinds.push(match win.scope {
            Scope::AllRocks => "wins",
            Scope::NoRocks => "wins with no rocks",
            Scope::Until(_) => "wins with no later rocks",
        });
        let table = Account::new(game, level).lesson().unwrap().table;
        for (column, turn) in table[0].iter().enumerate().skip(1) {
            let turn: usize = turn.parse().unwrap();
            let played = game.played_turns().get(turn).and_then(|turn| turn.command());
            let cells = [
                played,
                turn.checked_sub(win.start.turn).map_or(played, |at| win.plan.get(at).copied()),
            ];
            let cells = cells.map(|cell| cell.map_or(String::new(), |command| command.to_string()));
            assert_eq!([&table[1][column], &table[2][column]], cells.each_ref());
        }
    }
    // An error is told alone, and only such an error.
    let is_error = diagnostic.technique <= Technique::TurnOnlyFreeRooms;
    assert!(
        !is_error
            || game.ending.cause().is_own_error()
                && diagnostic.cause.is_empty()
                && diagnostic.win.is_none()
    );
    kinds.extend(diagnostic.cause.iter().map(|claim| case.check(claim)));
    kinds
}

struct Case<'a> {
    game: &'a Game,
    level: &'a Level,
    diagnostic: &'a Diagnostic,
    recorded: Run,
}

impl Case<'_> {
    fn played(&self, turn: usize) -> Command {
        self.game.turns[turn].command().unwrap_or(Command::Wait)
    }

    fn rocks_until(&self, last: usize) -> Vec<Arrival> {
        self.level.arrivals.iter().copied().filter(|it| it.turn <= last).collect()
    }

    /// The turn on which the win starts, and its commands.
    fn win(&self) -> (usize, &[Command]) {
        let win = self.diagnostic.win.as_ref().unwrap();
        (win.start.turn, &win.plan)
    }

    /// The game at the start of the win, and the rocks that its label says it beats.
    fn start(&self) -> (Run, Vec<Arrival>) {
        let start = Run::before(self.game, self.win().0);
        match self.diagnostic.win.as_ref().unwrap().scope {
            Scope::NoRocks => (start.keeping_rocks(|_| false), Vec::new()),
            Scope::Until(last) => (start, self.rocks_until(last)),
            Scope::AllRocks => (start, self.level.arrivals.clone()),
        }
    }

    fn with(&self, plan: &[Command]) -> Run {
        let (start, rocks) = self.start();
        start.finished(plan, &rocks)
    }

    fn better(&self) -> Run {
        self.with(self.win().1)
    }

    fn room(&self, pos: Pos, turn: usize) -> Room {
        self.recorded.states[turn].grid.room(pos)
    }

    fn can_win_in_view(&self, turn: usize) -> bool {
        Run::before(self.game, turn).win(&[]).is_some()
    }

    /// Whether the win also wins with the rotation of one turn made on a later one, beside that turn's own.
    fn wins_if_put_off(&self, from: usize, to: usize) -> bool {
        let ((now, plan), (start, rocks)) = (self.win(), self.start());
        let mut plan = plan.to_vec();
        let late = std::mem::replace(&mut plan[from - now], Command::Wait);
        let mut run = start.then(&plan[..to - now], &rocks);
        let is_legal = run.outcome.is_none() && run.state().allows(late);
        run.states.last_mut().unwrap().grid.apply(late);
        is_legal && run.finished(&plan[to - now..], &rocks).is_won()
    }

    fn check(&self, claim: &Claim) -> &'static str {
        let Case { game, recorded, .. } = self;
        let last = game.last_turn;
        match *claim {
            Claim::LeadsTo { room, from, to } => {
                let state = &game.turns[last].state;
                assert!(from == state.indy.side && room == state.grid.room(state.indy.pos));
                assert_eq!(room.passage(from), Passage::Onward(to));
                "leads to"
            }
            Claim::DeadEnd { indy, room, obstacle } => {
                let (grid, pos) = (&recorded.state().grid, indy.pos);
                assert!(game.ending.place() == Some(pos) && grid.room(pos) == room);
                assert!(
                    recorded.states[last].indy == indy
                        || recorded.visit(None, pos, last) == Some((last, indy))
                );
                assert!(grid.next(indy).is_none_or(|next| !grid.contains(next.pos)));
                assert_eq!(grid.next(indy).is_some(), matches!(obstacle, Obstacle::LeadsOut));
                let times =
                    (0..=last).filter(|&turn| self.played(turn).room() == Some(pos)).count();
                match obstacle {
                    Obstacle::Exit if pos == grid.exit() => "dead end: exit",
                    Obstacle::Fixed if grid.is_locked(pos) || room.number() == 0 => {
                        "dead end: fixed"
                    }
                    Obstacle::Turned(said) if said == times && grid.is_rotatable(pos) => {
                        "dead end: turned"
                    }
                    Obstacle::LeadsOut => "dead end: leads out",
                    _ => panic!("{claim:?}"),
                }
            }
            Claim::OnlyExit(exit) => {
                let pos = game.ending.place().unwrap();
                assert!(exit == game.level.grid.exit() && pos != exit && pos.y == exit.y);
                "only exit"
            }
            Claim::OnlyWaited(ref entries) => {
                let states = &self.better().states[self.win().0 + 1..];
                let entered = states.iter().map(|it| (it.grid.room(it.indy.pos), it.indy.side));
                assert_eq!(*entries, entered.unique().collect_vec());
                assert!((0..=last).all(|turn| self.played(turn) == Command::Wait));
                "only waited"
            }
            Claim::SameWithoutRocks => {
                let commands = Vec::from_iter((0..=last).map(|turn| self.played(turn)));
                let calm = Run::before(game, 0).keeping_rocks(|_| false).then(&commands, &[]);
                assert_eq!((calm.outcome, calm.last_turn()), (recorded.outcome, last + 1));
                "same without rocks"
            }
            Claim::WinsWithoutRocks => {
                assert!(game.bot_wins_without_rocks);
                "wins without rocks"
            }
            Claim::WrongWay { command, second_would_do, was_last_turn } => {
                let ((now, plan), Command::Rotate(pos, spin)) = (self.win(), command) else {
                    panic!()
                };
                let other = if spin == Spin::Left { Spin::Right } else { Spin::Left };
                assert!(self.played(now) == command && plan[0] == Command::Rotate(pos, other));
                assert!(!self.with(&[&[command], &plan[1..]].concat()).is_won());
                let (due, indy) = self.better().visit(None, pos, now).unwrap();
                let room = self.room(pos, now);
                let [twice, right] = [room.turned(spin).turned(spin), room.turned(other)]
                    .map(|it| it.passage(indy.side));
                assert_eq!((second_would_do, was_last_turn), (twice == right, due == now));
                if second_would_do && was_last_turn {
                    "wrong way, and no turn for a second"
                } else {
                    "wrong way"
                }
            }
            Claim::Spoiled { command, effect, was_sound } => {
                let ((now, plan), pos) = (self.win(), command.room().unwrap());
                let visit = self.better().shows(effect, pos, now).unwrap();
                assert!(self.played(now) == command && plan[0] == Command::Wait);
                assert_eq!(self.better().states[visit + 1].grid.room(pos), self.room(pos, now));
                assert!(!self.with(&[&[command], &plan[1..]].concat()).is_won());
                assert_eq!(was_sound, matches!(self.diagnostic.cause[0], Claim::Surprise { .. }));
                "spoiled"
            }
            Claim::UndoingCost { turn, rock } => {
                let now = self.win().0;
                let (pos, place) =
                    (self.played(now).room().unwrap(), recorded.place(rock, now).unwrap());
                assert!(
                    self.played(turn).room() == Some(pos)
                        && self.room(pos, turn + 1) == self.room(pos, now)
                );
                let after = |start: Run| start.then(&[self.played(now)], &[]).win(&[]).is_some();
                assert!(
                    !after(Run::before(game, now))
                        && after(Run::before(game, now).keeping_rocks(|it| it != place))
                );
                "undoing cost"
            }
            Claim::NoSpareTurn { rotations, by } => {
                let (now, plan) = self.win();
                assert!(rotations == by + 1 - now && !plan[..rotations].contains(&Command::Wait));
                for from in now..=by {
                    assert!(
                        (by + 1..now + plan.len()).all(|to| !self.wins_if_put_off(from, to)),
                        "{claim:?}"
                    );
                }
                "no spare turn"
            }
            Claim::CouldHaveWaited { played, turn, urgent } => {
                let (now, plan) = self.win();
                let mut own = plan.to_vec();
                own[turn - now] = played;
                assert!(
                    self.played(now) == played
                        && plan[0] == urgent
                        && turn > now
                        && self.with(&own).is_won()
                );
                let (start, rocks) = self.start();
                assert!(start.then(&[played], &rocks).win(&self.rocks_until(now)).is_none());
                "could have waited"
            }
            Claim::Held { rock, pos, turn } => {
                let (now, better) = (self.win().0, self.better());
                assert_eq!(recorded.place(rock, turn).unwrap().pos, pos);
                let (due, _) = better.visit(None, pos, now).unwrap();
                assert_ne!(better.states[due + 1].grid.room(pos), self.room(pos, now));
                "held"
            }
            Claim::DidNotStop { command, room, rock, entry } => {
                let now = self.win().0;
                let (turn, mover) = recorded.visit(Some(rock), entry.pos, now).unwrap();
                assert!(self.played(now) == command && command.room() == Some(entry.pos));
                assert!(mover == entry && recorded.place(rock, turn + 1) == Some(entry));
                assert_eq!([now + 1, turn + 1].map(|turn| self.room(entry.pos, turn)), [room; 2]);
                "did not stop"
            }
            Claim::WouldHave { command, twice, effect, spare, hit } => {
                let ((now, plan), pos) = (self.win(), command.room().unwrap());
                let visit =
                    self.better().shows(effect, pos, now).unwrap_or_else(|| panic!("{claim:?}"));
                let commands = plan[..=visit - now].iter().filter(|it| it.room() == Some(pos));
                assert!(commands.eq(vec![&command; 1 + usize::from(twice)]), "{claim:?}");
                assert!(spare.is_none_or(|turn| self.played(turn) == Command::Wait
                    && plan[turn - now].room() == Some(pos)));
                assert!(
                    hit.is_none()
                        || recorded.is_ended_by(hit) && matches!(effect, Effect::SendsIndy(_))
                );
                match () {
                    _ if hit.is_some() => "would have dodged",
                    _ if twice => "would have, by a half turn",
                    _ if spare.is_some() => "would have, on a spare turn",
                    _ => "would have",
                }
            }
            Claim::NoBlockAt { rock, pos } => {
                let (now, start) = (self.win().0, Run::before(game, self.win().0));
                let grid = &start.state().grid;
                let ahead =
                    std::iter::successors(grid.next(start.place(rock, now).unwrap()), |&it| {
                        grid.next(it)
                    });
                let entry = ahead.into_iter().find(|it| grid.is_rotatable(it.pos)).unwrap();
                assert_eq!(entry.pos, pos);
                for (spin, times) in itertools::iproduct!([Spin::Left, Spin::Right], [1, 2]) {
                    let blocked = start.clone().then(&vec![Command::Rotate(pos, spin); times], &[]);
                    assert!(
                        blocked.state().grid.next(entry).is_some() || blocked.win(&[]).is_none()
                    );
                }
                "no block at"
            }
            Claim::Surprise { ref rocks, on_indy } => {
                let turn = rocks[0].arrival.turn;
                assert!(!on_indy || turn == last + 1);
                assert!(
                    rocks
                        .iter()
                        .all(|rock| recorded.place(*rock, turn).is_some()
                            && rock.arrival.turn == turn)
                );
                assert!(
                    Run::before(game, turn - 1)
                        .then(&[self.played(turn - 1)], &[])
                        .win(&[])
                        .is_some()
                );
                assert!(!self.can_win_in_view(turn));
                "surprise"
            }
            Claim::ForcedGuess { turn, other } => {
                let (start, came) = (
                    Run::before(game, turn),
                    self.rocks_until(self.diagnostic.board.as_ref().unwrap().turn),
                );
                let wins = |command, rocks: &[Arrival]| {
                    start.clone().then(&[command], rocks).win(rocks).is_some()
                };
                assert!(other.is_imagined() && wins(self.played(turn), &[other.arrival]));
                assert!(
                    !legal_commands(start.state())
                        .any(|it| wins(it, &came) && wins(it, &[other.arrival]))
                );
                "forced guess"
            }
            Claim::NoWin { until } => {
                assert!(Run::before(game, 0).win(&self.rocks_until(until)).is_none());
                assert!(until > 0 || self.diagnostic.technique == Technique::Unwinnable);
                "no win"
            }
            Claim::LostEarlier { turn, by } => {
                assert_eq!(by, game.ending.cause());
                assert!(turn < last && self.can_win_in_view(turn));
                assert!(
                    (turn + 1..game.played_turns().len()).all(|later| !self.can_win_in_view(later))
                );
                assert!(!matches!(
                    recorded.outcome,
                    Some(Outcome::Lost(Loss::Crushed(_) | Loss::MetHeadOn(_)))
                ));
                "lost earlier"
            }
            Claim::NoRouteAfter(turn) => {
                let calm = Run::before(game, turn).keeping_rocks(|_| false);
                assert!(
                    calm.win(&[]).is_some()
                        && calm.then(&[self.played(turn)], &[]).win(&[]).is_none()
                );
                "no route after"
            }
            Claim::Unsettled => {
                assert_eq!(self.diagnostic.technique, Technique::Unknown);
                "unsettled"
            }
            _ => panic!("this is no claim of a loss: {claim:?}"),
        }
    }
}
