//! A ghost is unbeatable if not even a player who knew of it now could win. No line is asked to
//! survive those.

use super::analysis::Analysis;
use super::ghosts::{Ghost, Ghosts};
use super::line::Line;
use crate::bot::search::Verdict;
use crate::game::Command;

/// The nodes for beating one ghost, or for proving that nothing does, by turn of the line.
pub const PROOF_NODES_PER_TURN: u64 = 1000;

#[derive(Default)]
pub struct Unbeatable {
    pub ghosts: Ghosts,
    /// Whether each is proved so. If the budget ran out, no line can be called safe.
    pub is_proved: bool,
}

impl Unbeatable {
    /// Only a threat to `line` can be unbeatable.
    pub fn find(here: &mut Analysis, line: &Line) -> Unbeatable {
        let mut found = Unbeatable { ghosts: Ghosts::default(), is_proved: true };
        let mut open = line.threats.clone();
        let nodes = line.nodes(PROOF_NODES_PER_TURN);
        while let Some(unbeaten) = next_unbeaten(here, None, &mut open, None, nodes) {
            if here.budget.left() == 0 {
                return Unbeatable { is_proved: false, ..found };
            }
            found.ghosts.insert(unbeaten.ghost);
            found.is_proved &= unbeaten.is_proved;
        }
        found
    }
}

/// A ghost against which no win was found.
pub struct Unbeaten {
    pub ghost: Ghost,
    /// Whether none exists.
    pub is_proved: bool,
}

/// Takes ghosts out of `open`, `suspect` first, until one is not beaten after the `first` command.
pub fn next_unbeaten(
    here: &mut Analysis,
    first: Option<Command>,
    open: &mut Ghosts,
    suspect: Option<Ghost>,
    nodes: u64,
) -> Option<Unbeaten> {
    let mut suspect = suspect.filter(|&ghost| open.contains(ghost));
    loop {
        let ghost = suspect.take().or_else(|| open.iter().next())?;
        open.remove(ghost);
        match here.solve(first, Some(ghost), nodes) {
            Verdict::Found(_) if open.is_empty() => return None,
            // A plan that beats one ghost usually beats many.
            Verdict::Found(plan) => {
                if let Some(line) = Line::play(here, plan) {
                    *open = open.and(&line.threats);
                }
            }
            verdict => return Some(Unbeaten { ghost, is_proved: verdict == Verdict::Impossible }),
        }
    }
}
