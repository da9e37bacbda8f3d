//! Futures: guesses at several rocks to come, which settle what a safe line leaves open.
//!
//! A future is a few bursts of rocks, and there are three kinds in equal numbers. Levels have their
//! rocks in order to beat the obvious plan, so one kind is aimed at the first plan that the bot
//! found. One is aimed at the routes open to Indy now, and one is not aimed at all.

use super::*;

// Searches in random order that look for other routes than the plan's.
const ROUTE_PROBES: usize = 4;
const FUTURES: usize = 192;
// These two keep the drawing quick in a very long game.
const MOST_AIMS: usize = 200;
const MOST_TURNS: usize = 100;
const MOST_AIMED_BURSTS: usize = 4;
const MOST_RANDOM_BURSTS: usize = 6;
const LONGEST_BURST: usize = 6;

// Sorted by turn.
pub type Future = Vec<Ghost>;

pub fn futures(bot: &Bot, here: &mut Position, line: &Line, nodes: u64) -> Vec<Future> {
    let unfair = &bot.unfair.ghosts;
    let lines = other_routes(here, line, nodes);
    let aims = |threats: &Ghosts| Vec::from_iter(threats.without(unfair).iter().take(MOST_AIMS));
    let (obvious, routes) =
        (aims(&bot.obvious), Vec::from_iter(lines.iter().map(|line| aims(&line.threats))));
    let turns = lines.iter().map(|line| line.plan.len()).fold(1, usize::max).min(MOST_TURNS);
    let rng = &mut here.search.rng;
    let mut futures = Vec::new();
    // The first turn has more time, and often decides the route.
    for number in 0..FUTURES * if bot.turn == 0 { 2 } else { 1 } {
        let (aims, most_bursts) = match number % 3 {
            0 => (&obvious[..], 1),
            1 => (&routes[rng.below(routes.len())][..], MOST_AIMED_BURSTS),
            _ => (&[][..], MOST_RANDOM_BURSTS),
        };
        let mut future = Ghosts::default();
        for _ in 0..=rng.below(most_bursts) {
            let aim = if aims.is_empty() {
                let (turn, entrance) = (1 + rng.below(turns), rng.below(here.entrances.len()));
                Ghost { turn, entrance }
            } else {
                aims[rng.below(aims.len())]
            };
            // Rocks ahead of the aimed one are dangerous too: they keep rooms from being turned.
            let length = 1 + rng.below(LONGEST_BURST).min(rng.below(LONGEST_BURST));
            let first = aim.turn.saturating_sub(rng.below(length + 1)).max(1);
            (first..first + length).for_each(|turn| future.add(Ghost { turn, ..aim }));
        }
        futures.push(future.without(unfair).iter().collect());
    }
    futures
}

fn other_routes(here: &mut Position, line: &Line, nodes: u64) -> Vec<Line> {
    let mut lines = vec![line.clone()];
    let wander = Order { wander: true, ..Order::default() };
    for _ in 0..ROUTE_PROBES {
        let plan = here.search.dfs(Query::default(), wander, nodes).plan();
        let found = plan.and_then(|plan| Line::play(here, plan));
        lines.extend(found.filter(|new| lines.iter().all(|line| line.route != new.route)));
    }
    lines
}
