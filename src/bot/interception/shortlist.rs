//! The commands that are worth scoring on this turn, each with a win that begins with it.

use super::blocks::blocks;
use crate::bot::analysis::{Analysis, Candidates, Line};
use crate::game::Command;

pub struct Shortlist<'a> {
    /// The win that the planner has found.
    line: &'a Line,
    candidates: Candidates<'a>,
    /// Commands that win a future which the first candidate loses.
    rescues: Vec<Command>,
    /// The node limit of each search.
    nodes: u64,
}

impl<'a> Shortlist<'a> {
    pub fn new(here: &Analysis<'a>, line: &'a Line, nodes: u64) -> Shortlist<'a> {
        let candidates = Candidates::new(here.state, blocks(here, line), &line.plan);
        Shortlist { line, candidates, rescues: Vec::new(), nodes }
    }

    /// These are the likeliest to score better, so they are tried next.
    pub fn add_rescues(&mut self, rescues: Vec<Command>) {
        self.candidates.add_first(&rescues);
        self.rescues = rescues;
    }

    /// The win of the next candidate that has one, until the candidates or the budget run out.
    pub fn next_win(&mut self, here: &mut Analysis) -> Option<Line> {
        while here.budget.left() > 0 {
            let command = self.candidates.pop()?;
            if let Some(win) = self.win_with(command, here) {
                return Some(win);
            }
        }
        None
    }

    /// `None` if the command gives up the win, or is of no use.
    fn win_with(&self, command: Command, here: &mut Analysis) -> Option<Line> {
        let win = self.line.starting_with(command, here, self.nodes)?;
        let Some(without_it) = win.without_needless_start(here) else { return Some(win) };
        // The plan wins as well without this rotation, so it is of no use unless it is a rescue.
        if self.rescues.contains(&command) {
            return Some(win);
        }
        // The planner's own win must stay on the list, so we keep it, minus that rotation.
        (command == self.line.plan[0]).then_some(without_it)
    }
}
