//! As much of one turn's stderr as is kept: its start and its end, where errors are.

use crate::text::{count, printable};
use std::collections::VecDeque;

/// The bytes kept at each end. With these, the longest game's recording stays within the size limit.
const HALF: usize = 4000;
/// What a line costs in a recording beyond its text.
const LINE_OVERHEAD: usize = 8;
/// The bytes reserved for the line that says how many are left out.
const NOTE: usize = 50;
/// Marks a line that was shortened.
const CUT: &str = " [line cut]";

#[derive(Default)]
pub struct Excerpt {
    head: Vec<String>,
    tail: VecDeque<String>,
    head_bytes: usize,
    tail_bytes: usize,
    left_out: usize,
}

fn cost(line: &str) -> usize {
    printable(line).len() + LINE_OVERHEAD
}

impl Excerpt {
    /// The most characters that are kept of a line.
    pub const LINE: usize = 500;

    pub fn push(&mut self, line: &str) {
        if line.trim().is_empty() {
            return;
        }
        let mut chars = line.trim_end().chars();
        let mut line = String::from_iter(chars.by_ref().take(Excerpt::LINE));
        line.extend(chars.next().map(|_| CUT));
        let bytes = cost(&line);
        if self.tail.is_empty() && self.head_bytes + bytes <= HALF {
            self.head_bytes += bytes;
            return self.head.push(line);
        }
        self.tail_bytes += bytes;
        self.tail.push_back(line);
        self.shorten_tail_to(HALF);
    }

    fn shorten_tail_to(&mut self, bytes: usize) {
        while self.tail_bytes > bytes && self.tail.len() > 1 {
            self.tail_bytes -= self.tail.pop_front().map_or(0, |line| cost(&line));
            self.left_out += 1;
        }
    }

    pub fn into_lines(mut self) -> Vec<String> {
        if self.left_out > 0 {
            self.shorten_tail_to(HALF - NOTE);
            self.head.push(format!("({} left out)", count(self.left_out, "line")));
        }
        self.head.extend(self.tail);
        self.head
    }
}
