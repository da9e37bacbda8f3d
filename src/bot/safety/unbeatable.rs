//! A ghost is unbeatable if even a player who knew of it now could not win. A safe plan does not
//! have to survive those.

use crate::bot::analysis::{Analysis, Ghost, Ghosts, Line};
use crate::bot::search::Verdict;
use crate::game::Command;

/// The node limit for beating one ghost or proving that nothing does, for each turn of the plan.
pub const PROOF_NODES_PER_TURN: u64 = 1000;

#[derive(Default)]
pub struct Unbeatable {
    pub ghosts: Ghosts,
    /// Whether all are proved unbeatable. If the budget ran out first, no plan can be called safe.
    pub is_proved: bool,
}

impl Unbeatable {
    /// Only the threats to `line` need a search, since `line` itself beats all other ghosts.
    pub fn find(here: &mut Analysis, line: &Line) -> Unbeatable {
        let mut found = Unbeatable { ghosts: Ghosts::default(), is_proved: true };
        let mut open = line.threats.clone();
        let nodes = line.nodes(PROOF_NODES_PER_TURN);
        while let Some(refutation) = find_refutation(here, None, &mut open, None, nodes) {
            if here.budget.left() == 0 {
                return Unbeatable { is_proved: false, ..found };
            }
            found.ghosts.insert(refutation.ghost);
            found.is_proved &= refutation.is_proved;
        }
        found
    }
}

/// A ghost against which no win was found.
pub struct Refutation {
    pub ghost: Ghost,
    /// Whether it is proved that no win exists.
    pub is_proved: bool,
}

/// Searches for a win against each ghost in `open`, after the `first` command, and removes the
/// ghost. Stops at one against which none is found. The `likeliest` is tried before the others.
pub fn find_refutation(
    here: &mut Analysis,
    first: Option<Command>,
    open: &mut Ghosts,
    likeliest: Option<Ghost>,
    nodes: u64,
) -> Option<Refutation> {
    let mut likeliest = likeliest.filter(|&ghost| open.contains(ghost));
    loop {
        let ghost = likeliest.take().or_else(|| open.iter().next())?;
        open.remove(ghost);
        match here.solve(first, Some(ghost), nodes) {
            Verdict::Found(_) if open.is_empty() => return None,
            // A plan that beats one ghost usually beats many.
            Verdict::Found(plan) => {
                if let Some(line) = Line::play(here, plan) {
                    *open = open.and(&line.threats);
                }
            }
            verdict => {
                return Some(Refutation { ghost, is_proved: verdict == Verdict::Impossible });
            }
        }
    }
}
