//! What a trace shows of one rock or one loss. A trace counts its turns from `now`, and these have
//! the game's own numbers.

use crate::bot::{Plan, Verdict, solve};
use crate::explain::trace::{Trace, Trail};
use crate::game::{Arrival, Command, Loss, Outcome, Playout, Pos, State};

/// One rock of one line.
#[derive(Clone, Debug)]
pub struct Rock {
    /// Where it is when the line begins, or else where and when it appears.
    pub start: Arrival,
    pub is_in_view: bool,
    pub trail: Trail,
}

impl Rock {
    pub fn of(trail: &Trail, now: usize) -> Rock {
        let start = Arrival { turn: now + trail.since, rock: trail.way[0] };
        Rock { start, is_in_view: trail.since == 0, trail: trail.clone() }
    }
}

/// How a line loses.
#[derive(Clone, Debug)]
pub struct Doom {
    pub turn: usize,
    pub loss: Loss,
    /// The rock that kills Indy, or that holds a room which the line turns.
    pub culprit: Option<Rock>,
}

impl Doom {
    /// `None` if it wins.
    pub fn of(line: &Trace, now: usize) -> Option<Doom> {
        let Outcome::Lost(loss) = line.outcome else { return None };
        let culprit =
            line.rocks.iter().find(|rock| line.is_culprit(rock)).map(|rock| Rock::of(rock, now));
        Some(Doom { turn: now + line.turns.saturating_sub(1), loss, culprit })
    }
}

/// Where one rock destroys another.
#[derive(Clone, Debug)]
pub struct Collision {
    pub pos: Pos,
    pub victim: Rock,
}

impl Collision {
    /// The end of the line's rock with this number, if it joins another or trades rooms with one.
    pub fn of(line: &Trace, rock: usize, now: usize) -> Option<Collision> {
        let Trail { since, way, barred } = &line.rocks[rock];
        let (turn, last) = (since + way.len() - 1, way.last()?.pos);
        let pos = barred.map_or(last, |to| to.pos);
        let meets = |other: &Trail| {
            let is_oncoming =
                other.on(turn + 1).is_none() && other.barred.is_some_and(|to| to.pos == last);
            other.on(turn).is_some_and(|other| other.pos == pos)
                && (barred.is_none() || is_oncoming)
        };
        let (_, victim) =
            line.rocks.iter().enumerate().find(|&(other, trail)| other != rock && meets(trail))?;
        Some(Collision { pos, victim: Rock::of(victim, now) })
    }
}

/// The search for a win that begins with these commands. The `arrivals` count from `state`.
pub fn win_after(state: &State, commands: &[Command], arrivals: &[Arrival], nodes: u64) -> Verdict {
    let mut game = Playout::new(state, commands, arrivals);
    let turns = game.by_ref().take(commands.len()).count();
    let later = arrivals.iter().filter(|arrival| arrival.turn > turns);
    let later =
        Vec::from_iter(later.map(|&Arrival { turn, rock }| Arrival { turn: turn - turns, rock }));
    let rest = match game.outcome {
        Some(Outcome::Won) => Verdict::Found(Plan::new()),
        Some(Outcome::Lost(_)) => Verdict::Impossible,
        None => solve(&game.state, &later, nodes),
    };
    let Verdict::Found(rest) = rest else { return rest };
    Verdict::Found(commands[..turns].iter().copied().chain(rest).collect())
}
